"""Turns the grammar's tokens into exact values, and refuses those that make no sense."""

import unicodedata
from collections.abc import Callable
from fractions import Fraction

from textx import TextXSemanticError

from .limits import MAX_DIGITS, MAX_LABEL_CHARACTERS, MAX_NAME_CHARACTERS, MAX_PROBLEM_CHARACTERS
from .numbers import Number, exact
from .statements import Numeral

# textX joins the tokens of plain statements, so each is written out in one form, with marks that no token holds.
FIELD, STATEMENT = "\n", "\r"
_MINUS_SIGNS = str.maketrans("−–", "--")


def exact_value(numeral: str) -> Number:
    return int(numeral) if numeral.removeprefix("-").isdecimal() else exact(Fraction(numeral))


def _number(token: str) -> Number:
    if len(token) > MAX_DIGITS and sum(map(str.isdigit, token)) > MAX_DIGITS:
        raise TextXSemanticError(f"a number may have at most {MAX_DIGITS} digits", err_type="too-large")
    try:
        return exact_value(unicodedata.normalize("NFKC", token).translate(_MINUS_SIGNS))
    except ZeroDivisionError:
        raise TextXSemanticError(f"{token} divides by zero", err_type="bad-number") from None
    except ValueError:
        raise TextXSemanticError(f"{token} mixes a decimal and a fraction", err_type="bad-number") from None


def _position(token: str) -> str:
    return f"{FIELD}{int(token) if len(token) <= MAX_DIGITS and token.isdecimal() else _number(token)}"


def _row(token: str) -> str:
    if "/" in (row := _position(token)):
        raise TextXSemanticError(f"a row is a whole number, not {token}; is the row missing?", err_type="bad-row")
    return row


def _length(token: str) -> str:
    if (length := _position(token)) == f"{FIELD}0":
        raise TextXSemanticError("a segment cannot have zero length; leave it out", err_type="zero-length")
    return length


def _numeral(token: str) -> Numeral:
    text = "".join(unicodedata.normalize("NFKC", token).split())
    if text.endswith("%"):
        return Numeral(Fraction(_number(text[:-1]), 100), "percent")
    return Numeral(Fraction(_number(text)), "fraction" if "/" in text else "decimal")


def _name(token: str) -> str:
    if not (name := " ".join(_quoted(token, "name", MAX_NAME_CHARACTERS).split())):
        raise TextXSemanticError("a name cannot be empty", err_type="bad-name")
    return name


def _quoted(token: str, kind: str = "label", longest: int = MAX_LABEL_CHARACTERS) -> str:
    if len(token) - 2 > longest:
        raise TextXSemanticError(f"a {kind} may have at most {longest:,} characters", err_type="too-large")
    if not token.isprintable() and any(unicodedata.category(c) == "Cs" for c in token):
        raise TextXSemanticError(f"this {kind} holds half of a UTF-16 pair, which is not text", err_type="bad-label")
    return token[1:-1].replace('\\"', '"')


PROCESSORS: dict[str, Callable[[str], object]] = {
    "Plain": lambda joined: f"{STATEMENT}{joined[:2].upper()}{joined[2:]}{STATEMENT}",
    "Label": lambda token: FIELD + _quoted(token),
    "Text": lambda token: _quoted(token, "problem", MAX_PROBLEM_CHARACTERS),
    "NameText": _name,
    "NumberText": _numeral,
    "FactorText": _numeral,
    "OffsetText": _numeral,
    "Side": lambda token: FIELD + unicodedata.normalize("NFKC", token).upper(),
    "Row": _row,
    "Length": _length,
    "Position": _position,
}
