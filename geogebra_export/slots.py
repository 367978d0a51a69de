"""Finds where and how each given is written in its label, so that another number can take its place."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fractions import Fraction

from ..model.givens import Given

_DIGITS = r"\d+(?:,\d{3})*(?:\.(\d+))?"
# A fraction moves by its numerator. Mixed numbers and Chinese fractions have no one number that could move.
_IN_DIGITS = re.compile(rf"({_DIGITS}) ?(/ ?\d+|%|折|percent|per cent)?")


@dataclass(frozen=True)
class Slot:
    """The label's text from `start` to `end` is the number `ticks` ÷ 10^places. The given is `ticks` × `tick`."""

    start: int
    end: int
    ticks: int
    tick: Fraction
    places: int = 0
    grouped: bool = False
    spelled: bool = False


def find_slots(text: str, givens: Iterable[Given]) -> Iterator[tuple[Given, Slot]]:
    """Finds the slots of one label's givens, in order. One that cannot be told from another number has none."""
    narrow = "".join(n if len(n := unicodedata.normalize("NFKC", c)) == 1 and c != "，" else c for c in text)
    alike: dict[str, list[Given]] = defaultdict(list)
    for given in givens:
        alike[given.text].append(given)
    for written, same in alike.items():
        if len(found := list(re.finditer(_pattern(written), narrow))) == len(same):
            for given, match in zip(same, found, strict=True):
                if slot := _slot(given, match):
                    yield given, slot


def _pattern(written: str) -> str:
    body = "[ -]?".join(map(re.escape, re.findall(r"[\d.,]+|[A-Za-z]+|\S", written)))
    if written[0].isdecimal():
        return rf"(?<![\d/])(?<!\d[.,]){body}(?!\d|[.,/]\d|%)"
    return rf"(?<![A-Za-z]){body}(?![A-Za-z])"


def _slot(given: Given, match: re.Match[str]) -> Slot | None:
    if given.value <= 0:
        return None
    if digits := _IN_DIGITS.fullmatch(match[0]):
        ticks, start = int(re.sub("[.,]", "", digits[1])), match.start()
        places = len(digits[2] or "")
        # 8折 and 85折 are on different scales.
        if digits[3] != "折":
            return Slot(start, start + len(digits[1]), ticks, Fraction(given.value, ticks), places, "," in digits[1])
    elif given.value.denominator == 1 and not any(map(str.isdecimal, match[0])):
        return Slot(*match.span(), int(given.value), Fraction(1), spelled=True)
    return None
