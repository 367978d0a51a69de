"""Statements back to text that parses to the same statements."""

from bisect import bisect_left
from dataclasses import replace

from .limits import MAX_DIGITS
from .numbers import Number, magnitude
from .statements import Bar, Brace, Draft, Group, Link, Macro, Name, Numeral, Problem, Statement


def decimal_places(value: Number) -> int | None:
    """How many decimals write the value exactly, or None if they never end."""
    denominator = value.denominator
    # A denominator has no more twos or fives than it has bits.
    counts = range(denominator.bit_length())
    places = bisect_left(counts, True, key=lambda count: pow(10, count, denominator) == 0)
    return places if places in counts else None


def format_number(value: Number) -> str:
    """A decimal where one is exact, or else a fraction."""
    if value.denominator == 1 or not (places := decimal_places(value)):
        return str(value)
    digits = str(abs(value.numerator) * 10**places // value.denominator).zfill(places + 1)
    if len(digits) > MAX_DIGITS:
        return str(value)
    return f"{'-' * (value < 0)}{digits[:-places]}.{digits[-places:]}"


def format_numeral(numeral: Numeral) -> str:
    """Returns the number as it was written, without a sign. `1/4 more` is a share, and `0.25 more` an amount."""
    if numeral.digits:
        return numeral.digits
    value = magnitude(numeral.value)
    if numeral.form == "percent":
        return f"{format_number(100 * value)}%"
    return f"{value.numerator}/{value.denominator}" if numeral.form == "fraction" else format_number(value)


def _format_macro(macro: Macro) -> str:
    words = [
        "AFTER " * argument.after + quote(argument.text) if isinstance(argument, Name) else format_numeral(argument)
        for argument in macro.arguments
    ]
    if macro.keyword == "RATIO":
        terms = len(macro.numerals)
        words[:terms] = [":".join(words[:terms])]
    elif macro.keyword == "TIMES" and len(macro.numerals) == 2:
        words[-1] = "+-"[macro.numerals[1].value < 0] + words[-1]
    return " ".join([macro.keyword, *words])


def format_statement(statement: Statement | Macro | Problem) -> str:
    match statement:
        case Macro():
            return _format_macro(statement)
        case Problem(text):
            return f"PROBLEM {quote(text)}"
        case Bar(name, row, lengths):
            return f"HL {quote(name)} {row} {' '.join(map(format_number, lengths))}"
        case Brace(label, side, row, start, end):
            return f"HB {quote(label)} {side} {row} {format_number(start)} {format_number(end)}"
        case Link(x, first_row, last_row):
            return f"VL {format_number(x)} {first_row} {last_row}"
        case Group(label, place, first_row, last_row):
            return f"VB {quote(label)} {format_number(place)} {first_row} {last_row}"


def format_draft(draft: Draft) -> str:
    statements: list[Statement | Macro | Problem] = [*draft.problems, *draft.macros, *draft.statements]
    return "".join(f"{format_statement(s)}\n" for s in statements)


def format_without_problem(draft: Draft) -> str:
    return format_draft(replace(draft, problems=()))


def quote(label: str) -> str:
    return '"' + label.replace('"', '\\"') + '"'
