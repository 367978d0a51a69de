"""A figure under construction: rows that can still be cut and lengthened, and the labels that wait for them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise
from typing import Literal, NamedTuple

from ..dsl import Bar, Brace, Group, Link, Statement
from ..dsl.budget import spend

ZERO = Fraction(0)


@dataclass(eq=False)
class Row:
    """Solid up to `solid`, and dashed from there to its last cut. `line` is that of the macro that it draws."""

    name: str
    solid: Fraction
    line: int
    cuts: set[Fraction] = field(default_factory=set)

    @property
    def length(self) -> Fraction:
        return max(self.cuts)


class Place(NamedTuple):
    """Part of a row, or with `last`, the solid parts of all the rows down to that one."""

    row: Row
    start: Fraction
    end: Fraction
    last: Row | None = None

    @property
    def size(self) -> Fraction:
        return self.end - self.start

    @property
    def inner_cuts(self) -> set[Fraction]:
        """Counted from the start."""
        spend(3 * len(self.row.cuts))
        return {cut - self.start for cut in self.row.cuts if self.start < cut < self.end}

    @property
    def can_grow(self) -> bool:
        return not self.start and self.end == self.row.length == self.row.solid

    def part(self, start: Fraction, end: Fraction) -> "Place":
        """Cuts the row there, and lengthens it with a dashed segment if need be."""
        self.cut((start, end))
        return Place(self.row, self.start + start, self.start + end)

    def cut(self, offsets: Iterable[Fraction]) -> None:
        self.row.cuts.update(self.start + offset for offset in offsets)

    def holds(self, other: "Place") -> bool:
        return self.row is other.row and self.start <= other.start and other.end <= self.end


@dataclass(eq=False)
class Tag:
    """A brace. One that answers an `ASK` keeps that macro's place among the questions."""

    place: Place
    text: str
    line: int
    asks: bool = False


class Tie(NamedTuple):
    """Two places are equal. A `VL` says so where it can, and else `text`, if there is one, on the first."""

    place: Place
    other: Place
    text: str
    line: int


class Canvas:
    def __init__(self) -> None:
        self.rows: list[Row] = []
        self.tags: list[Tag] = []
        self.ties: list[Tie] = []

    def add_row(self, name: str, solid: Fraction, line: int, at: int | None = None) -> Place:
        row = Row(name, solid, line, {ZERO, solid})
        self.rows.insert(len(self.rows) if at is None else at, row)
        return Place(row, ZERO, solid)

    def tag(self, place: Place, text: str, line: int, asks: bool = False) -> Tag:
        spend(30)
        self.tags.append(Tag(place, text, line, asks))
        return self.tags[-1]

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
        """The `VL`s. Every other tie becomes a brace."""
        links: list[Link] = []
        for place, other, text, line in self.ties:
            spend(20 + 2 * (len(self.rows) + len(links)))
            first, last = sorted((self.rows.index(place.row), self.rows.index(other.row)))
            x, crossed = place.end, self.rows[first : last + 1]
            if place == other or not place.size:
                continue
            if place.start or other.start or any(x < row.length and x not in row.cuts for row in crossed):
                self.tags += [Tag(place, text, line)] if text else []
                continue
            touching = [link for link in links if link.x == x and link.first_row <= last and first <= link.last_row]
            rows = [first, last, *(row for link in touching for row in (link.first_row, link.last_row))]
            links = [*(link for link in links if link not in touching), Link(x, min(rows), max(rows), line=line)]
        return links

    def statements(self, links: list[Link]) -> Iterator[Statement]:
        """Each with the line of the macro that it comes from. The questions come last, in their order."""
        for number, row in enumerate(self.rows):
            lengths = tuple(b - a if a < row.solid else a - b for a, b in pairwise(sorted(row.cuts)))
            yield Bar(row.name, number, lengths, line=row.line)
        yield from links
        # Two relations may say the same thing, and then one label does for both.
        distinct = {(tag.place, tag.text, tag.asks and tag.line): tag for tag in self.tags if tag.place.size}
        tags = list(distinct.values())
        sides, column = _sides(tags), max((row.length for row in self.rows), default=ZERO)
        for tag in sorted(tags, key=lambda t: (t.asks, t.line if t.asks else self.rows.index(t.place.row))):
            row, start, end, last = tag.place
            if last:
                column += 1
                yield Group(tag.text, column, self.rows.index(row), self.rows.index(last), line=tag.line)
            else:
                yield Brace(tag.text, sides[tag], self.rows.index(row), start, end, line=tag.line)


def _sides(tags: list[Tag]) -> dict[Tag, Literal["N", "S"]]:
    """Short braces first, each on the side where it meets the fewest, and above if that is a tie."""
    spend(len(tags) ** 2 / 4)
    sides: dict[Tag, Literal["N", "S"]] = {}
    for tag in sorted((tag for tag in tags if not tag.place.last), key=lambda tag: (tag.asks, tag.place.size)):
        row, start, end, _ = tag.place
        met = [s for t, s in sides.items() if t.place.row is row and t.place.start < end and start < t.place.end]
        sides[tag] = "S" if met.count("S") < met.count("N") else "N"
    return sides
