"""Reads answers as people write them, with the label reader, and compares them with proved ones."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real

from ..dsl.budget import remembered, spend
from ..dsl.formatter import decimal_places
from ..dsl.numbers import Number
from ..model.givens import written
from ..model.units import Unit
from ..readers.phrases.grammar import tokenise
from ..readers.phrases.lexer import Token
from ..readers.phrases.number_phrases import Constituent, NumberPhrase, find_figures

LONGEST_ANSWER = 1_000
BOXED = re.compile(r"\\boxed\s*\{((?:[^{}]|\{[^{}]*\})*)\}")
# Math23K writes 3/4 as ((3)/(4)), and 1 1/2 as 1(1/2).
_BRACKETED_FRACTION = re.compile(r"\({1,2}(\d+)\)?/\(?(\d+)\){1,2}")
_ASIDE = re.compile(r"(?<!\\)[(（][^()（）]*[)）]")
# As a spreadsheet writes a number in a narrow column.
_SCIENTIFIC = re.compile(r"\s*-?\d(?:\.\d{1,20})?[eE][-+]?\d\d?\s*")
# The usual letters of algebra, and none that may be a unit, as in 75c or 60 W.
_LETTERS = re.compile("[abinqrxyz]{1,2}")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|[。！？\n]")
_BARE_NUMBERS = re.compile(r"(?:[\W\d]|and)+")
_THIN_SPACE = re.compile(r"(?<=\d)(?:\\,|,\\!|[\u2009\u202f])(?=\d{3})")
# 25 answers "what percent?", and 8 answers 打几折.
_BARE_MULTIPLIERS = {"percent": 100, "discount": 10}


@dataclass(frozen=True)
class Magnitude:
    """`value` counts `unit`: 3万 is 3 of a unit whose scale is 10,000. A percentage is its fraction."""

    value: Number
    form: str = "plain"
    unit: Unit | None = None

    @property
    def scaled(self) -> Number:
        return self.value * (self.unit.scale if self.unit else 1)

    def agrees_with(self, proved: "Magnitude") -> bool:
        """Whether this, as someone wrote it, is the proved answer."""
        mine, its = self.unit, proved.unit
        if mine and its and mine.dimension == its.dimension != "things":
            return self._is(Fraction(proved.value * its.size) / mine.size)
        if mine and its and "things" not in (mine.dimension, its.dimension):
            return False
        if mine and mine.scale != 1:
            return self._is(Fraction(proved.scaled) / mine.scale)
        multiplier = _BARE_MULTIPLIERS.get(proved.form, 1) if self.form == "plain" else 1
        return any(map(self._is, (proved.value, proved.scaled, proved.value * multiplier)))

    def _is(self, exact: Number) -> bool:
        """Two or more decimals may round a value whose own decimals never end."""
        if self.value == exact:
            return True
        places = decimal_places(self.value) or 0
        rounds = self.form != "fraction" and places >= 2 and decimal_places(exact) is None
        return rounds and round(Fraction(exact), places) == self.value


class WorkedSolution(str):
    """A gold answer that shows its steps, so that only its final number counts."""


def read_gold(answer: object) -> tuple[Magnitude, ...] | None:
    """A number, a text or a list of them. None if there is no gold answer, and empty if it cannot be read."""
    if isinstance(answer, Iterable) and not isinstance(answer, (str, bytes, Mapping)):
        parts = [part for part in map(read_gold, answer) if part is not None]
        return None if not parts else sum(parts, ()) if all(parts) else ()
    if isinstance(answer, Rational) and not isinstance(answer, bool):
        return (Magnitude(Fraction(int(answer.numerator), int(answer.denominator))),)
    if isinstance(answer, (Real, Decimal)) and not isinstance(answer, bool):
        # Twelve digits drop a float's noise. Tables hold NaN where a value is missing.
        number = Decimal(value if (value := float(answer)).is_integer() else f"{value:.12g}")
        return None if number.is_nan() else (Magnitude(Fraction(number)),) if number.is_finite() else ()
    if isinstance(answer, WorkedSolution) and "####" not in answer and "\\boxed" not in answer:
        return _final_amounts(answer)
    if isinstance(answer, str) and _SCIENTIFIC.fullmatch(answer):
        return (Magnitude(Fraction(answer)),)
    if isinstance(answer, str):
        return read_amounts(answer) if answer.strip() else None
    return None if answer is None else ()


def _final_amounts(solution: str) -> tuple[Magnitude, ...]:
    """The number of the last sentence that has any. Of several there, nothing tells which is the answer."""
    sentences = _SENTENCE_END.split(solution.strip()[-LONGEST_ANSWER:])
    if len(sentences) == 1 and _BARE_NUMBERS.fullmatch(sentences[0]):
        return read_amounts(solution)
    last = next(filter(None, map(magnitudes_in, reversed(sentences))), ())
    return (last[0],) if len(last) == 1 and last[0] else ()


def read_amounts(text: str) -> tuple[Magnitude, ...]:
    """The numbers of an answer, or none if one of them cannot be read."""
    found = magnitudes_in(text)
    return () if None in found else tuple(filter(None, found))


def magnitudes_in(text: str) -> tuple[Magnitude | None, ...]:
    r"""The numbers of an answer, with None for what is no plain number, such as `6\pi` or `4:15 pm`.

    Of a worked solution, only those after `####`, in `\boxed`, or after a last `=`.
    """
    text = text.rpartition("####")[2]
    text = "; ".join(BOXED.findall(text[-LONGEST_ANSWER:])) or text
    if len(text) > LONGEST_ANSWER:
        return ()
    spend(30 + 6 * len(text))
    text = _BRACKETED_FRACTION.sub(r" \1/\2", _THIN_SPACE.sub("", text))
    return _amounts(_ASIDE.sub(" ", text)) or _amounts(text)


# Each completion of a problem has its gold answer, and small numbers come again and again.
@remembered(2_000)
def _amounts(text: str) -> tuple[Magnitude | None, ...]:
    found: list[Magnitude | None] = []
    soft: list[Magnitude | None] = []
    items = find_figures(tokenise(text), 0)
    clause, equated = 0, False
    for at, item in enumerate(items):
        is_beyond = _is_beyond_numbers(items, at, text)
        if equated and (is_beyond or isinstance(item, NumberPhrase)):
            # "60 - 18 is 42" goes on to its result, and "42 are left" does not.
            found, equated = found[:clause], False
        if _has(items, at, "stop"):
            clause, equated = len(found), False
        elif _has(items, at, "equals"):
            equated = True
        elif is_beyond:
            found.append(None)
        elif isinstance(item, NumberPhrase) and item.term:
            follows_number = at > 1 and isinstance(items[at - 2], NumberPhrase)
            amount = Magnitude(item.term.value, item.form, item.unit)
            if _has(items, at - 1, "colon") and follows_number and found and (first := found[-1]):
                # A ratio of three is no one number.
                is_one = amount.value and not _has(items, at + 1, "colon")
                found[-1] = Magnitude(Fraction(first.value) / amount.value, "fraction") if is_one else None
            elif _has(items, at - 1, "minus") and not follows_number:
                found.append(replace(amount, value=-amount.value))
            else:
                # The 一 of 一本书 and the "one" of "each one" count only where there is no other number.
                (soft if item.soft else found).append(amount)
    has_number = any(found) or any(map(str.isdecimal, text))
    return tuple(found if found and has_number else soft)


def _is_beyond_numbers(items: Sequence[Constituent], at: int, text: str) -> bool:
    """Whether this is a sign such as √ or π, the 6 of `6x`, or the 4 of `4:15 pm`."""
    item = items[at]
    if isinstance(item, Token):
        return "operation" in item.tags and "rounding" not in item.entry.hints
    if not isinstance(item, NumberPhrase) or not item.term or item.soft:
        return False
    is_time = _has(items, at + 1, "colon") and _has(items, at + 2, "name")
    if at + 1 == len(items) or not isinstance(word := items[at + 1], Token) or not _LETTERS.fullmatch(word.text):
        return is_time
    is_attached = f"{written(item.term)}{word.text}" in text
    is_last = len(word.word) == 1 and (at + 2 == len(items) or _has(items, at + 2, "stop"))
    # The x of "6x7" multiplies.
    multiplies = "times" in word.tags and at + 2 < len(items) and isinstance(items[at + 2], NumberPhrase)
    return (is_attached or is_last) and not multiplies


def _has(items: Sequence[Constituent], at: int, tag: str) -> bool:
    return 0 <= at < len(items) and isinstance(item := items[at], Token) and tag in item.tags


def all_agree(gold: Sequence[Magnitude], proved: Sequence[Magnitude]) -> bool:
    """Whether each gold answer has a proved one of its own, in any order."""
    left = list(proved)
    for amount in gold:
        if (match := next((answer for answer in left if amount.agrees_with(answer)), None)) is None:
            return False
        left.remove(match)
    return bool(gold)
