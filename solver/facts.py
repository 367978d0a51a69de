"""Linear facts about spans, each with the statement that it came from."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..dsl.budget import spend
from ..dsl.numbers import Number
from .diagram import CONSTANT, Extent, Span
from .labels import Unit
from .linear import Form
from .terms import UNITY, Given, Term


class Measure(NamedTuple):
    """The length that stands for one of something other than the bars' own unit: one box, one hour."""

    unknown: int
    name: str


# The bars' own unit.
ONE = Measure(CONSTANT, "1")

Sum = tuple[tuple[Term, Span | Measure], ...]
Kind = Literal[
    "amount", "factor", "ratio", "count", "rate", "parts", "same", "link", "transfer", "level", "run", "copy"
]


def length(extent: Extent, coefficient: Term = UNITY) -> Sum:
    spend(1 + len(extent) / 8)
    return tuple([(coefficient, span) for span in extent])


def scaled(total: Sum, factor: Term) -> Sum:
    return tuple((factor * coefficient, operand) for coefficient, operand in total)


def givens_in(total: Sum) -> Iterator[Given]:
    for coefficient, _ in total:
        yield from coefficient.givens()


def unknowns(total: Sum, origins: Container[int]) -> Iterator[tuple[int, int, Term]]:
    """Each unknown of the sum, with its sign and its coefficient. A span is its end less its start."""
    for coefficient, operand in total:
        if isinstance(operand, Measure):
            yield operand.unknown, 1, coefficient
        else:
            if operand.end not in origins:
                yield operand.end, 1, coefficient
            if operand.start not in origins:
                yield operand.start, -1, coefficient


def linear_form(left: Sum, right: Sum, origins: Container[int]) -> Form:
    spend(2 + len(left) + len(right))
    form: dict[int, Number] = {}
    for side, total in ((1, left), (-1, right)):
        for unknown, sign, coefficient in unknowns(total, origins):
            value = coefficient.value if side == sign else -coefficient.value
            form[unknown] = form[unknown] + value if unknown in form else value
    return form if all(form.values()) else {unknown: value for unknown, value in form.items() if value}


@dataclass(slots=True, eq=False)
class Fact:
    """`left` equals `right`. `related` is a second line that the fact needs, as the other half of a transfer."""

    kind: Kind
    line: int
    left: Sum
    right: Sum
    related: int | None = None

    def givens(self) -> Iterator[Given]:
        return givens_in(self.left + self.right)


@dataclass(slots=True, eq=False)
class Ask:
    """A question, whose answer is `numerator` over `denominator`.

    `kind` is amount, count, or the form of a factor. `extent` is what the label stands on.
    """

    line: int
    label: str
    kind: str
    extent: Extent
    numerator: Sum
    denominator: Sum = ((UNITY, ONE),)
    unit: Unit | None = None
    must_be_whole: bool = False
    # A fraction that is written 3:2.
    is_ratio: bool = False

    def givens(self) -> Iterator[Given]:
        return givens_in(self.numerator + self.denominator)
