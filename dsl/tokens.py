"""Turns the grammar's tokens into exact values, and refuses those that make no sense."""

import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple

from textx import TextXError

from ..language import Message
from .limits import MAX_DIGITS, MAX_LABEL_CHARACTERS, MAX_NAME_CHARACTERS, MAX_PROBLEM_CHARACTERS
from .numbers import Number, divide, exact
from .statements import Name, Numeral

_MINUS_SIGNS = str.maketrans("−–", "--")
_WELL_WRITTEN = re.compile(r"(?:0|[1-9][0-9]*)(?:\.[0-9]+|/[1-9][0-9]*)?%?")
_AFTER = re.compile('[^"“”＂]*')


class BadTokenError(TextXError):  # type: ignore[misc]
    """textX adds the token's line and column."""

    def __init__(self, key: str, **particulars: object) -> None:
        super().__init__(key)
        self.text = Message(key, **particulars)


class Argument(NamedTuple):
    """An argument of a macro: the token as it stands in the line, and the fields of its `Name` or `Numeral`."""

    token: str
    kind: type[Name] | type[Numeral]
    fields: tuple[Any, ...]


def _number(token: str) -> Number:
    if len(token) > MAX_DIGITS and sum(map(str.isdigit, token)) > MAX_DIGITS:
        raise BadTokenError("too-large.digits", most=MAX_DIGITS)
    if token.isdecimal():
        return int(token)
    try:
        return exact(Fraction(unicodedata.normalize("NFKC", token).translate(_MINUS_SIGNS)))
    except ZeroDivisionError:
        raise BadTokenError("bad-number.division", token=token) from None
    except ValueError:
        raise BadTokenError("bad-number.mixed", token=token) from None


def _row(token: str) -> int:
    if not isinstance(row := _number(token), int):
        raise BadTokenError("bad-row", token=token)
    return row


def _length(token: str) -> Number:
    if not (length := _number(token)):
        raise BadTokenError("zero-length.segment")
    return length


def _numeral(token: str) -> Argument:
    text = "".join(unicodedata.normalize("NFKC", token).split())
    form = "percent" if text.endswith("%") else "fraction" if "/" in text else "decimal"
    value = divide(_number(text[:-1]), 100) if form == "percent" else _number(text)
    digits = text.lstrip("+-−–")
    return Argument(token, Numeral, (value, form, digits if _WELL_WRITTEN.fullmatch(digits) else ""))


def _name(token: str) -> Argument:
    quoted = _AFTER.sub("", token, count=1)
    if not (name := " ".join(_quoted(quoted, "too-large.name", MAX_NAME_CHARACTERS).split())):
        raise BadTokenError("bad-name")
    return Argument(token, Name, (name, quoted != token))


def _quoted(token: str, refusal: str = "too-large.label", most: int = MAX_LABEL_CHARACTERS) -> str:
    if len(token) - 2 > most:
        raise BadTokenError(refusal, most=most)
    if not token.isprintable() and any(unicodedata.category(c) == "Cs" for c in token):
        raise BadTokenError("bad-label")
    return token[1:-1].replace('\\"', '"')


PROCESSORS: dict[str, Callable[[str], object]] = {
    "Label": _quoted,
    "Text": lambda token: _quoted(token, "too-large.problem", MAX_PROBLEM_CHARACTERS),
    "Name": _name,
    "Number": _numeral,
    "Factor": _numeral,
    "Offset": _numeral,
    "Side": lambda token: unicodedata.normalize("NFKC", token).upper(),
    "Row": _row,
    "Length": _length,
    "Position": _number,
}
