"""Exact numbers that remember how they were made from the givens."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..dsl.budget import spend
from ..dsl.numbers import Number, divide, exact


@dataclass(unsafe_hash=True, slots=True)
class Term:
    """A constant. Its subclasses are the givens, and the sums and products that hold them.

    None is ever changed. They are not frozen only because that makes each take several times as long to build.
    """

    value: Number

    def givens(self) -> Iterator["Given"]:
        yield from ()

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
    """A number in a label: `text` as it is written there, and `place`, which tells it from the label's others."""

    text: str
    line: int
    place: int

    def givens(self) -> Iterator["Given"]:
        yield self


@dataclass(unsafe_hash=True, slots=True)
class Operation(Term):
    operator: str
    left: Term
    right: Term

    def givens(self) -> Iterator[Given]:
        spend(2)
        yield from self.left.givens()
        yield from self.right.givens()


UNITY = Term(1)
MINUS = Term(-1)


def constant(value: Number) -> Term:
    return UNITY if value == 1 else Term(exact(value))


def written(term: Term) -> str:
    """The term's numbers as their label has them, for a message."""
    return " and ".join(given.text for given in term.givens()) or str(term.value)


def is_spelled(term: Term) -> bool:
    """Whether its label has it in words, as "three" or 两."""
    return not any(given.text[0].isdecimal() for given in term.givens())
