"""Reads answers as people write them, with the label reader, and compares them with proved ones."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real

from ..dsl.formatter import decimal_places
from ..dsl.numbers import Number
from ..solver.labels import Unit
from ..solver.labels.figures import Figure, Item, find_figures
from ..solver.labels.grammar import tokenise
from ..solver.labels.lexer import Token

_LONGEST = 1_000
_BOXED = re.compile(r"\\boxed\s*\{((?:[^{}]|\{[^{}]*\})*)\}")
# Math23K writes 3/4 as ((3)/(4)), and 1 1/2 as 1(1/2).
_BRACKETED_FRACTION = re.compile(r"\({1,2}(\d+)\)?/\(?(\d+)\){1,2}")
_ASIDE = re.compile(r"(?<!\\)[(（][^()（）]*[)）]")
_THIN_SPACE = re.compile(r"(?<=\d)(?:\\,|,\\!|[\u2009\u202f])(?=\d{3})")
# 25 answers "what percent?", and 8 answers 打几折.
_BARE_MULTIPLIERS = {"percent": 100, "discount": 10}


@dataclass(frozen=True)
class Amount:
    """`value` counts `unit`: 3万 is 3 of a unit whose scale is 10,000. A percentage is its fraction."""

    value: Number
    form: str = "plain"
    unit: Unit | None = None

    @property
    def scaled(self) -> Number:
        return self.value * (self.unit.scale if self.unit else 1)

    def agrees_with(self, proved: "Amount") -> bool:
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


def read_gold(answer: object) -> tuple[Amount, ...] | None:
    """A number, a text or a list of them. None if there is no gold answer, and empty if it cannot be read."""
    if isinstance(answer, Iterable) and not isinstance(answer, (str, bytes, Mapping)):
        parts = [part for part in map(read_gold, answer) if part is not None]
        return None if not parts else sum(parts, ()) if all(parts) else ()
    if isinstance(answer, Rational) and not isinstance(answer, bool):
        return (Amount(Fraction(int(answer.numerator), int(answer.denominator))),)
    if isinstance(answer, (Real, Decimal)) and not isinstance(answer, bool):
        # Twelve digits drop a float's noise. Tables hold NaN where a value is missing.
        number = Decimal(value if (value := float(answer)).is_integer() else f"{value:.12g}")
        return None if number.is_nan() else (Amount(Fraction(number)),) if number.is_finite() else ()
    if isinstance(answer, str):
        return read_amounts(answer) if answer.strip() else None
    return None if answer is None else ()


def read_amounts(text: str) -> tuple[Amount, ...]:
    r"""The numbers of an answer. Of a worked solution, only those after `####`, in `\boxed`, or after a last `=`."""
    text = text.rpartition("####")[2]
    text = "; ".join(_BOXED.findall(text[-_LONGEST:])) or text
    if len(text) > _LONGEST:
        return ()
    text = _BRACKETED_FRACTION.sub(r" \1/\2", _THIN_SPACE.sub("", text))
    return _amounts(_ASIDE.sub(" ", text)) or _amounts(text)


def _amounts(text: str) -> tuple[Amount, ...]:
    found: list[Amount] = []
    soft: list[Amount] = []
    items = find_figures(tokenise(text), 0)
    clause = 0
    for at, item in enumerate(items):
        if _has(items, at, "stop"):
            clause = len(found)
        elif _has(items, at, "equals"):
            del found[clause:]
        elif isinstance(item, Figure) and item.term:
            follows_number = at > 1 and isinstance(items[at - 2], Figure)
            amount = Amount(item.term.value, item.form, item.unit)
            if _has(items, at - 1, "colon") and follows_number and found:
                if not amount.value or _has(items, at + 1, "colon"):
                    # A ratio of three is no one number.
                    return ()
                found[-1] = Amount(Fraction(found[-1].value) / amount.value, "fraction")
            elif _has(items, at - 1, "minus") and not follows_number:
                found.append(replace(amount, value=-amount.value))
            else:
                # The 一 of 一本书 and the "one" of "each one" count only where there is no other number.
                (soft if item.soft else found).append(amount)
    return tuple(found or soft)


def _has(items: Sequence[Item], at: int, tag: str) -> bool:
    return 0 <= at < len(items) and isinstance(item := items[at], Token) and tag in item.tags


def all_agree(gold: Sequence[Amount], proved: Sequence[Amount]) -> bool:
    """Whether each gold answer has a proved one of its own, in any order."""
    left = list(proved)
    for amount in gold:
        if (match := next((answer for answer in left if amount.agrees_with(answer)), None)) is None:
            return False
        left.remove(match)
    return bool(gold)
