"""Statements back to text that parses to the same statements."""

from fractions import Fraction

from .limits import MAX_DIGITS
from .statements import Bar, Brace, Draft, Group, Link, Statement


def decimal_places(value: Fraction) -> int | None:
    """How many decimals write the value exactly, or None if they never end."""
    return next((n for n in range(value.denominator.bit_length()) if 10**n % value.denominator == 0), None)


def format_number(value: Fraction) -> str:
    """A decimal where one is exact, or else a fraction."""
    places = decimal_places(value)
    if not places:
        return str(value)
    digits = str(abs(value.numerator) * 10**places // value.denominator).zfill(places + 1)
    if len(digits) > MAX_DIGITS:
        return str(value)
    return f"{'-' * (value < 0)}{digits[:-places]}.{digits[-places:]}"


def format_statement(statement: Statement) -> str:
    match statement:
        case Bar(name, row, lengths):
            return f"HL {quote(name)} {row} {' '.join(map(format_number, lengths))}"
        case Brace(label, side, row, start, end):
            return f"HB {quote(label)} {side} {row} {format_number(start)} {format_number(end)}"
        case Link(x, first_row, last_row):
            return f"VL {format_number(x)} {first_row} {last_row}"
        case Group(label, place, first_row, last_row):
            return f"VB {quote(label)} {format_number(place)} {first_row} {last_row}"


def format_draft(draft: Draft) -> str:
    return "".join(f"{format_statement(s)}\n" for s in draft.statements)


def quote(label: str) -> str:
    return '"' + label.replace('"', '\\"') + '"'
