"""The numbers of a working. Each knows its name, and the one operation that makes it."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from ..dsl import format_number
from ..dsl.numbers import Number, divide, exact

Style = Literal["decimal", "fraction", "percent"]
# By the form of a factor or a question.
STYLES: dict[str, Style] = {"percent": "percent", "discount": "percent", "fraction": "fraction"}


class NoWorking(Exception):
    """The facts take more than a primary pupil's arithmetic."""


@dataclass(frozen=True, slots=True, eq=False)
class Found:
    """A number with no `operator` is read off the figure, and has a line only if it is `stated`.

    A `share` is a number of units or a percentage of some base, and `unit` is the word for what it counts.
    `after` are the lines that it leans on without using their numbers.
    """

    value: Number
    name: str = ""
    style: Style = "decimal"
    operator: str = ""
    operands: tuple["Found", ...] = ()
    after: tuple["Found", ...] = ()
    stated: bool = False
    share: bool = False
    unit: str = ""

    @property
    def has_line(self) -> bool:
        return self.stated or bool(self.operator)

    @property
    def text(self) -> str:
        value = Fraction(self.value)
        if self.style == "percent" and "/" not in (hundredths := format_number(100 * value)):
            return f"{hundredths}%"
        return format_number(value) if self.style == "decimal" else str(value)


def added(parts: list[Found], name: str) -> Found:
    value = exact(sum(part.value for part in parts))
    return Found(value, name, _style(parts), "+", tuple(parts), share=parts[0].share)


def subtracted(whole: Found, part: Found, name: str) -> Found:
    if whole.value < part.value:
        raise NoWorking
    return Found(exact(whole.value - part.value), name, _style([whole, part]), "−", (whole, part), share=whole.share)


def multiplied(amount: Found, factor: Found, name: str) -> Found:
    """Teachers write "3 × 7" for three sevens, "20 × 15%" for a part of twenty, and "20 ÷ 4" for a quarter of it."""
    if not factor.has_line and factor.value == 1:
        return amount
    if not factor.has_line and factor.style == "fraction" and factor.value.numerator == 1:
        return divided(amount, Found(factor.value.denominator), name)
    operands = (factor, amount) if factor.style == "decimal" else (amount, factor)
    return Found(exact(amount.value * factor.value), name, amount.style, "×", operands, share=amount.share)


def divided(amount: Found, divisor: Found, name: str) -> Found:
    if not divisor.value:
        raise NoWorking
    if divisor.value == 1 and (divisor.share or not divisor.has_line):
        return amount
    if not divisor.has_line and divisor.style == "fraction" and divisor.value.numerator == 1:
        return multiplied(amount, Found(divisor.value.denominator), name)
    return Found(divide(amount.value, divisor.value), name, amount.style, "÷", (amount, divisor), share=amount.share)


def in_order(goals: Iterable[Found], seen: set[Found] | None = None) -> list[Found]:
    """All that the goals rest on, each after what it needs. What is `seen` is left out, and the rest joins it."""
    seen = set() if seen is None else seen
    order, stack = [], [(goal, False) for goal in goals][::-1]
    while stack:
        found, ready = stack.pop()
        if ready:
            order.append(found)
        elif found not in seen:
            seen.add(found)
            stack += [(found, True), *((earlier, False) for earlier in reversed(found.after + found.operands))]
    return order


def _style(parts: list[Found]) -> Style:
    styles = {part.style for part in parts}
    return "percent" if "percent" in styles else "fraction" if "fraction" in styles else "decimal"
