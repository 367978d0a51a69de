"""The numbers that a draft gives, and formulas in them."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import add, mul, sub, truediv
from typing import Any, Literal, NamedTuple, TypeVar

from ..dsl.budget import spend
from ..dsl.numbers import Number, divide, exact
from .units import Unit

T = TypeVar("T")
# A problem may list up to so many things, and leave them to be counted.
MOST_LISTED = 3


@dataclass(unsafe_hash=True, slots=True)
class Term:
    """A constant. Its subclasses are the givens, and the formulas that hold them.

    None is ever changed. They are not frozen only because that makes each take several times as long to build.
    """

    value: Number

    def givens(self) -> list["Given"]:
        """Returns the givens of the formula, from left to right."""
        return []

    def __add__(self, other: "Term") -> "Term":
        return Operation(self.value + other.value, "+", self, other)

    def __sub__(self, other: "Term") -> "Term":
        return Operation(self.value - other.value, "-", self, other)

    def __mul__(self, other: "Term") -> "Term":
        if self is UNITY or other is UNITY:
            return other if self is UNITY else self
        return Operation(exact(self.value * other.value), "*", self, other)

    def __truediv__(self, other: "Term") -> "Term":
        return self if other is UNITY else Operation(divide(self.value, other.value), "/", self, other)


@dataclass(unsafe_hash=True, slots=True)
class Given(Term):
    """A number of a label or a macro, with its `text` as written, and its `place` among the line's numbers."""

    text: str
    line: int
    place: int

    def givens(self) -> list["Given"]:
        return [self]


@dataclass(unsafe_hash=True, slots=True)
class Operation(Term):
    """`operator` is one of `+ - * /`."""

    operator: str
    left: Term
    right: Term

    def givens(self) -> list[Given]:
        return [given for leaf in leaves(self) for given in leaf.givens()]


UNITY = Term(1)
ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {"+": add, "-": sub, "*": mul, "/": truediv}


class Role(NamedTuple):
    """What a given is for. `units` counts the equal units that are drawn, as the 3 of "3 units" does.

    `form` is that of a factor: multiple, fraction, percent or discount. A number that `counts_listed` things, as in "2
    days" over Monday and Tuesday, need not be written in the problem.
    """

    kind: Literal["amount", "factor", "ratio", "units"]
    form: str = ""
    unit: Unit | None = None
    counts_listed: bool = False


def fold(term: Term, leaf: Callable[[Term], T], combine: Callable[[Operation, T, T], T]) -> T:
    """Returns what `combine` makes of each operation, from what `leaf` makes of each number.

    `fold(term, lambda _: 1, lambda _, left, right: left + right)` counts the numbers. Every walk of a formula is this.
    """
    if not isinstance(term, Operation):
        return leaf(term)
    spend(2)
    return combine(term, fold(term.left, leaf, combine), fold(term.right, leaf, combine))


def leaves(term: Term) -> list[Term]:
    """Returns the formula's givens and constants, from left to right."""
    return fold(term, lambda leaf: [leaf], lambda _, left, right: left + right)


def operations(term: Term) -> list[Operation]:
    """Returns the formula's operations, the innermost first."""
    return fold(term, lambda _: [], lambda operation, left, right: [*left, *right, operation])


def constant(value: Number) -> Term:
    return UNITY if value == 1 else Term(exact(value))


def written(term: Term) -> str:
    """Returns the term's numbers as their label has them, for a message."""
    return ", ".join(given.text for given in term.givens()) or str(term.value)


def is_spelled(term: Term) -> bool:
    """Returns whether its label has it in words, as "three" or 两."""
    return not any(given.text[0].isdecimal() for given in term.givens())
