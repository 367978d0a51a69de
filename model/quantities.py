"""The amounts that a problem is about."""

from dataclasses import dataclass
from typing import NamedTuple

from .units import Unit

# Every unknown has a number: each boundary of a drawing, and each other quantity. The first two numbers are taken.
CONSTANT, SCALE = 0, 1


class Span(NamedTuple):
    """From one point of a row to a later one."""

    row: int
    start: int
    end: int

    def holds(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end


# Several spans taken together, such as the solid parts under a `VB`.
Extent = tuple[Span, ...]


@dataclass(slots=True, eq=False)
class Quantity:
    """One amount at one moment. There is one object for each, which only its reader may change.

    In macros it has a `name`, and `stage` counts its changes so far, of `last_stage` in all. A region of the `sets` has
    no name, only those that it is `inside`. In a plain draft it is some `spans`, or else an item: one box, one hour.
    Its value is the sum of its `unknowns`, each with its sign, and is positive unless it `may_be_empty`.
    """

    unknowns: tuple[tuple[int, int], ...]
    name: str = ""
    unit: Unit | None = None
    spans: Extent = ()
    is_item: bool = False
    stage: int = 0
    last_stage: int = 0
    inside: tuple[str, ...] = ()
    sets: tuple[str, ...] = ()
    may_be_empty: bool = False

    @property
    def unknown(self) -> int:
        """The one unknown of a quantity that is no span."""
        return self.unknowns[0][0]


# The number 1, of which a given amount is a multiple.
ONE = Quantity(((CONSTANT, 1),), "1")
