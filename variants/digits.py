"""Finds the numbers that a text writes in digits, and writes others in their place."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction

from ..dsl import format_number
from ..dsl.numbers import Number

# A percentage, a ratio, a time, an ordinal and a mixed number are matched whole, so that no part of one is replaced.
_NUMBER = re.compile(
    r"(?P<kept>\\[dtc]?frac\S+|\d+(?:\s*[:：∶]\s*\d+)+|\d+[ 又]\d+/\d+|[\d.]+\s*(?:[%％]|percent|per cent)"
    r"|\d+(?:st|nd|rd|th)\b|[A-Za-z第]\d+|\d{16,})"
    r"|\d+/[1-9]\d*|\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d*\.\d+|\d+"
)


def numbers_in(text: str) -> Counter[Number]:
    return Counter(_value(match) for match in _NUMBER.finditer(text) if not match["kept"])


def without(text: str, value: Number) -> str:
    return _NUMBER.sub(lambda match: "" if not match["kept"] and _value(match) == value else match[0], text)


def renumbered(text: str, values: Mapping[Number, Fraction]) -> str:
    return _NUMBER.sub(lambda m: m[0] if m["kept"] or _value(m) not in values else _like(m[0], values[_value(m)]), text)


def _value(match: re.Match[str]) -> Fraction:
    return Fraction(unicodedata.normalize("NFKC", match[0]).replace(",", ""))


def _like(old: str, value: Fraction) -> str:
    """With the old number's slash, thousands commas, and cents."""
    if "/" in old:
        return str(value)
    whole, _, decimals = format_number(value).partition(".")
    if "/" in whole:
        return whole
    decimals = decimals.ljust(len(old.partition(".")[2]), "0")
    return (f"{int(whole):,}" if "," in old else whole) + f".{decimals}" * bool(decimals)
