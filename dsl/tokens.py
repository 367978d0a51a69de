"""Turns the grammar's tokens into exact values, and refuses those that make no sense."""

import unicodedata
from collections.abc import Callable
from fractions import Fraction

from textx import TextXSemanticError

from .limits import MAX_DIGITS, MAX_LABEL_CHARACTERS

_MINUS_SIGNS = str.maketrans("−–", "--")


def _number(token: str) -> Fraction:
    if len(token) > MAX_DIGITS and sum(map(str.isdigit, token)) > MAX_DIGITS:
        raise TextXSemanticError(f"a number may have at most {MAX_DIGITS} digits", err_type="too-large")
    if token.isdecimal():
        return Fraction(int(token))
    try:
        return Fraction(unicodedata.normalize("NFKC", token).translate(_MINUS_SIGNS))
    except ZeroDivisionError:
        raise TextXSemanticError(f"{token} divides by zero", err_type="bad-number") from None
    except ValueError:
        raise TextXSemanticError(f"{token} mixes a decimal and a fraction", err_type="bad-number") from None


def _row(token: str) -> int:
    row = _number(token)
    if row.denominator != 1:
        raise TextXSemanticError(f"a row is a whole number, not {token}; is the row missing?", err_type="bad-row")
    return row.numerator


def _length(token: str) -> Fraction:
    if not (length := _number(token)):
        raise TextXSemanticError("a segment cannot have zero length; leave it out", err_type="zero-length")
    return length


def _label(token: str) -> str:
    if len(token) - 2 > MAX_LABEL_CHARACTERS:
        raise TextXSemanticError(f"a label may have at most {MAX_LABEL_CHARACTERS} characters", err_type="too-large")
    if not token.isprintable() and any(unicodedata.category(c) == "Cs" for c in token):
        raise TextXSemanticError("this label holds half of a UTF-16 pair, which is not text", err_type="bad-label")
    return token[1:-1].replace('\\"', '"')


PROCESSORS: dict[str, Callable[[str], object]] = {
    "Label": _label,
    "Side": lambda token: unicodedata.normalize("NFKC", token).upper(),
    "Row": _row,
    "Length": _length,
    "Position": _number,
}
