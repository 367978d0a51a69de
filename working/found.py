"""The numbers of a working. Each knows its name, and the one operation that makes it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from ..dsl.formatter import decimal_places
from ..dsl.numbers import Number, divide, exact
from ..model.amount_texts import amount_text
from ..model.givens import Term

NumberStyle = Literal["decimal", "fraction", "percent"]
# By the form of a factor or a question.
STYLES: dict[str, NumberStyle] = {
    "percent": "percent",
    "discount": "percent",
    "fraction": "fraction",
    "share": "fraction",
    "ratio": "fraction",
}


class NoWorking(Exception):
    """The facts take more than a primary pupil's arithmetic."""


@dataclass(frozen=True, slots=True, eq=False)
class Found:
    """A number with no `operator` is read off the figure, and has a line only if it is `stated`.

    A `share` is a number of units or a percentage of some base, and `unit` is the word for what it counts.
    `after` are the lines that it leans on without using their numbers. `origin` is what it is copied from: a given, an
    earlier number, or an operation that is too slight for a line. So every number can be traced back to the givens.
    """

    value: Number
    name: str = ""
    style: NumberStyle = "decimal"
    operator: str = ""
    operands: tuple["Found", ...] = ()
    after: tuple["Found", ...] = ()
    stated: bool = False
    share: bool = False
    unit: str = ""
    origin: "Found | Term | None" = None

    @property
    def has_line(self) -> bool:
        return self.stated or bool(self.operator)

    @property
    def text(self) -> str:
        never_ends = self.style == "percent" and decimal_places(self.value) is None
        return amount_text(self.value, form="fraction" if never_ends else self.style)


def added(parts: list[Found], name: str) -> Found:
    value = exact(sum(part.value for part in parts))
    return Found(value, name, _style(parts), "+", tuple(parts), share=parts[0].share)


def subtracted(whole: Found, part: Found, name: str) -> Found:
    if whole.value < part.value:
        raise NoWorking
    return Found(exact(whole.value - part.value), name, _style([whole, part]), "−", (whole, part), share=whole.share)


def multiplied(amount: Found, factor: Found, name: str) -> Found:
    """Teachers write "3 × 7" for three sevens, "20 × 15%" for a part of twenty, and "20 ÷ 4" for a quarter of it."""
    operands = (factor, amount) if factor.style == "decimal" else (amount, factor)
    product = Found(exact(amount.value * factor.value), name, amount.style, "×", operands, share=amount.share)
    if not factor.has_line and factor.value == 1:
        return _unchanged(amount, factor, product)
    if not factor.has_line and factor.style == "fraction" and factor.value.numerator == 1:
        return divided(amount, _inverse(factor), name)
    return product


def divided(amount: Found, divisor: Found, name: str) -> Found:
    if not divisor.value:
        raise NoWorking
    quotient = Found(
        divide(amount.value, divisor.value), name, amount.style, "÷", (amount, divisor), share=amount.share
    )
    if divisor.value == 1 and (divisor.share or not divisor.has_line):
        return _unchanged(amount, divisor, quotient)
    if not divisor.has_line and divisor.style == "fraction" and divisor.value.numerator == 1:
        return multiplied(amount, _inverse(divisor), name)
    return quotient


def units_of(factor: Found) -> Found:
    """Returns the numerator of a factor, which is so many units where its base has as many as the denominator."""
    units = factor.value.numerator
    return Found(units, origin=Found(units, operator="×", operands=(factor, Found(factor.value.denominator))))


def _inverse(fraction: Found) -> Found:
    value = fraction.value.denominator
    return Found(value, origin=Found(value, operator="÷", operands=(Found(1), fraction)))


def _unchanged(amount: Found, one: Found, operation: Found) -> Found:
    """Multiplying or dividing by 1 takes no line. Unless that 1 is a constant, the result still comes from it."""
    if not one.origin and not one.operator:
        return amount
    return replace(amount, operator="", operands=(), stated=False, after=(amount,), origin=operation)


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


def _style(parts: list[Found]) -> NumberStyle:
    styles = {part.style for part in parts}
    return "percent" if "percent" in styles else "fraction" if "fraction" in styles else "decimal"
