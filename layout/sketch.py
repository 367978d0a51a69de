"""A figure under construction: rows that can still be cut and lengthened, and the labels that wait for them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from math import ceil
from typing import Literal, NamedTuple

from ..dsl import Bar, Brace, Group, Link, Statement
from ..dsl.budget import spend
from ..dsl.numbers import Number, divide, exact
from ..model.givens import Given, Term
from .lengths import ZERO, Length

# More equal units than this are too fine to count by eye.
MOST_UNITS = 24


@dataclass(eq=False)
class SketchRow:
    """Solid up to `solid`, and dashed from there to its last cut. `line` is that of the macro that it draws.

    `cuts` maps each to the first one made there. Where two meet, their difference joins the `ties`, and must stay 0.
    """

    name: str
    solid: Length
    line: int
    cuts: dict[Length, Length] = field(default_factory=dict)
    ties: list[Length] = field(default_factory=list)
    guards: list[Length] = field(default_factory=list)

    @property
    def length(self) -> Length:
        return max(self.cuts)

    def cut(self, x: Length) -> None:
        if (first := self.cuts.setdefault(x, x)).sum != x.sum:
            self.ties.append(x - first)

    def boundaries(self) -> list[Length]:
        """Returns the cuts in order. Two that happen to have the same value are drawn as one."""
        drawn: dict[Number, Length] = {}
        for x in sorted(self.cuts):
            if (first := drawn.setdefault(x.value, x)) is not x:
                self.ties.append(x - first)
        return list(drawn.values())


@dataclass(frozen=True)
class Grid:
    """The cuts that divide `size` into units. It has none where they would be too many."""

    unit: Length
    size: Length

    @property
    def count(self) -> Number:
        count = divide(self.size.value, self.unit.value) if self.unit else 0
        return count if count <= MOST_UNITS else 0

    @property
    def cuts(self) -> set[Length]:
        return {self.unit.times(n) for n in range(1, ceil(self.count))}


class Place(NamedTuple):
    """Part of a row, or with `last`, the solid parts of all the rows down to that one."""

    row: SketchRow
    start: Length
    end: Length
    last: SketchRow | None = None

    @property
    def size(self) -> Length:
        return self.end - self.start

    @property
    def inner_cuts(self) -> set[Length]:
        """Counted from the start."""
        spend(3 * len(self.row.cuts))
        return {cut - self.start for cut in self.row.cuts if self.start < cut < self.end}

    @property
    def can_grow(self) -> bool:
        return not self.start and self.end == self.row.length == self.row.solid

    def part(self, start: Length, end: Length) -> "Place":
        """Cuts the row there, and lengthens it with a dashed segment if need be."""
        self.cut((start, end))
        return Place(self.row, self.start + start, self.start + end)

    def cut(self, offsets: Iterable[Length]) -> None:
        for offset in offsets:
            self.row.cut(self.start + offset)

    def keep_count(self, grid: Grid) -> None:
        """Notes that the row is drawn with just so many of these units."""
        if count := grid.count:
            lack = grid.unit.times(ceil(count)) - grid.size
            (self.row.guards if lack else self.row.ties).append(lack)

    def holds(self, other: "Place") -> bool:
        return self.row is other.row and self.start <= other.start and other.end <= self.end


@dataclass(eq=False)
class Mark:
    """A brace, and the `givens` that its text shows. One that `is_amount` gives the length of its place."""

    place: Place
    text: str
    line: int
    givens: list[Given]
    is_amount: bool = False
    asks: bool = False


class Tie(NamedTuple):
    """Two places are equal. A `VL` says so where it can, and else `text`, if there is one, on the first."""

    place: Place
    other: Place
    text: str
    line: int


class Sketch:
    def __init__(self) -> None:
        self.rows: list[SketchRow] = []
        self.marks: list[Mark] = []
        self.ties: list[Tie] = []

    def add_row(self, name: str, solid: Length, line: int, at: int | None = None) -> Place:
        row = SketchRow(name, solid, line, {ZERO: ZERO, solid: solid})
        self.rows.insert(len(self.rows) if at is None else at, row)
        return Place(row, ZERO, solid)

    def mark(self, place: Place, text: str, line: int, *shown: Term, asks: bool = False) -> Mark:
        spend(30)
        is_amount = any(term.value == place.size.value for term in shown)
        self.marks.append(
            Mark(place, text, line, [given for term in shown for given in term.givens()], is_amount, asks)
        )
        return self.marks[-1]

    def joined(self, places: list[Place]) -> Place | None:
        """The places as one, if they follow each other along a row."""
        ordered = sorted(places, key=lambda place: place.start)
        if any(p.last for p in places) or any(a.row is not b.row or a.end != b.start for a, b in pairwise(ordered)):
            return None
        return ordered[0]._replace(end=ordered[-1].end)

    def stacked(self, places: list[Place]) -> Place | None:
        """The places as one, if they are the solid parts of rows that follow each other."""
        at = sorted(self.rows.index(place.row) for place in places)
        if len(at) < 2 or at != list(range(at[0], at[0] + len(at))):
            return None
        if any(place.start or place.last or place.end != place.row.solid for place in places):
            return None
        return Place(self.rows[at[0]], ZERO, sum((place.size for place in places), ZERO), self.rows[at[-1]])

    def settle_ties(self) -> list[Link]:
        """Returns the `VL`s. Every other tie becomes a brace."""
        links: list[Link] = []
        for place, other, text, line in self.ties:
            spend(20 + 2 * (len(self.rows) + len(links)))
            first, last = sorted((self.rows.index(place.row), self.rows.index(other.row)))
            x = place.end
            if place == other or not place.size:
                continue
            crossed = [row for row in self.rows[first : last + 1] if x.value <= row.length.value]
            if place.start or other.start or any(x not in row.cuts for row in crossed):
                self.marks += [Mark(place, text, line, [])] if text else []
                continue
            for row in crossed:
                row.cut(x)
            touching = [
                link for link in links if link.x == x.value and link.first_row <= last and first <= link.last_row
            ]
            rows = [first, last, *(row for link in touching for row in (link.first_row, link.last_row))]
            links = [*(link for link in links if link not in touching), Link(x.value, min(rows), max(rows), line=line)]
        return links

    def statements(self, links: list[Link]) -> Iterator[tuple[Statement, Mark | None]]:
        """Yields each with the line of the macro that it comes from. The questions come last, in their order."""
        for number, row in enumerate(self.rows):
            xs = [x.value for x in row.boundaries()]
            lengths = tuple(exact(b - a if a < row.solid.value else a - b) for a, b in pairwise(xs))
            yield Bar(row.name, number, lengths, line=row.line), None
        yield from ((link, None) for link in links)
        # Two relations may say the same thing, and then one label does for both.
        distinct: dict[object, Mark] = {}
        for mark in (mark for mark in self.marks if mark.place.size):
            if (first := distinct.setdefault((mark.place, mark.text, mark.asks and mark.line), mark)) is not mark:
                first.givens = list(dict.fromkeys(first.givens + mark.givens))
        marks = list(distinct.values())
        sides, column = _sides(marks), max((row.length.value for row in self.rows), default=0)
        for mark in sorted(marks, key=lambda m: (m.asks, m.line if m.asks else self.rows.index(m.place.row))):
            row, start, end, last = mark.place
            if last:
                column += 1
                yield Group(mark.text, column, self.rows.index(row), self.rows.index(last), line=mark.line), mark
            else:
                yield Brace(mark.text, sides[mark], self.rows.index(row), start.value, end.value, line=mark.line), mark


def _sides(marks: list[Mark]) -> dict[Mark, Literal["N", "S"]]:
    """Short braces first, each on the side where it meets the fewest, and above if that is a tie."""
    spend(len(marks) ** 2 / 4)
    sides: dict[Mark, Literal["N", "S"]] = {}
    for mark in sorted((mark for mark in marks if not mark.place.last), key=lambda m: (m.asks, m.place.size.value)):
        row, start, end, _ = mark.place
        met = [s for m, s in sides.items() if m.place.row is row and m.place.start < end and start < m.place.end]
        sides[mark] = "S" if met.count("S") < met.count("N") else "N"
    return sides
