"""The topology of a draft: its points in order along each row, and the spans between them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from operator import attrgetter

from ..dsl import Bar, Brace, Draft, Group, Link
from ..dsl.budget import arithmetic_steps, spend
from ..dsl.numbers import Number
from .quantities import Extent, Quantity, Span
from .units import Unit

_START, _END = attrgetter("start"), attrgetter("end")


def joined(spans: Iterable[Span]) -> Extent:
    """The spans in order, with neighbours merged, so that equal extents compare equal."""
    merged: list[Span] = []
    spend(len(ordered := sorted(spans)))
    for span in ordered:
        if merged and merged[-1].end == span.start:
            merged[-1] = Span(span.row, merged[-1].start, span.end)
        else:
            merged.append(span)
    return tuple(merged)


@dataclass(slots=True, eq=False)
class Row:
    """`point_at` also has the floating ends of braces and lines, each an unknown of its own."""

    bar: Bar
    point_at: dict[Number, int]
    segments: list[Span]
    dashed: list[Span]
    whole: Span
    solid: Extent

    def prefix(self, end: int) -> Span:
        return Span(self.bar.row, self.whole.start, end)

    def suffix(self, start: int) -> Span:
        return Span(self.bar.row, start, self.whole.end)


class Diagram:
    """`x` has the drawn position of each point, by its number as an unknown. The reader sets the bars' `unit`."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.unit: Unit | None = None
        self._quantities: dict[Extent, Quantity] = {}
        self.x: list[Number] = [0, 0]
        marks: dict[int, list[Number]] = {row: [] for row in draft.bars}
        for brace in draft.braces:
            marks[brace.row] += (brace.start, brace.end)
        for link in draft.links:
            for row in (link.first_row, link.last_row):
                marks[row].append(link.x)
        self.rows = {row: self._row(bar, marks[row]) for row, bar in draft.bars.items()}
        self.origins = {row.whole.start for row in self.rows.values()}
        # The cost of measuring a span: fractions take many times as long as whole numbers.
        self.steps_per_span = 0.3 + 2 * max(map(arithmetic_steps, self.x))
        spend(len(self.x) * (2 + 4 * self.steps_per_span))

    def _row(self, bar: Bar, marks: list[Number]) -> Row:
        positions = sorted({*bar.boundaries, *marks})
        point_at = {x: point for point, x in enumerate(positions, start=len(self.x))}
        self.x += positions
        segments = [Span(bar.row, point_at[a], point_at[b]) for a, b in pairwise(bar.boundaries)]
        dashed = [segment for segment, length in zip(segments, bar.lengths, strict=True) if length < 0]
        whole = Span(bar.row, segments[0].start, segments[-1].end)
        solid = joined(set(segments).difference(dashed)) if dashed else (whole,)
        return Row(bar, point_at, segments, dashed, whole, solid)

    @cached_property
    def floating(self) -> list[Brace | Link]:
        """The marks that miss a boundary."""
        # A mark adds a point to its row only where it misses, so most drafts need no closer look.
        extra_points = any(len(row.point_at) > len(row.segments) + 1 for row in self.rows.values())
        braces = self.draft.braces if extra_points else ()
        links = [link for link in self.draft.links if extra_points or link.last_row - link.first_row > 1]
        marks: list[Brace | Link] = [*braces, *links]
        return [mark for mark in marks if self.draft.off_boundary(mark)]

    def quantity(self, extent: Extent) -> Quantity:
        """Returns the one quantity that is these spans together. A span is its end less its start."""
        spend(1 + len(extent) / 2)
        if not (quantity := self._quantities.get(extent)):
            ends = [(point, sign) for _, start, end in extent for point, sign in ((end, 1), (start, -1))]
            unknowns = tuple([end for end in ends if end[0] not in self.origins])
            quantity = self._quantities[extent] = Quantity(unknowns, "", self.unit, extent)
        return quantity

    def parts_of(self, rows: list[Row], extent: Extent, is_group: bool) -> list[Extent]:
        """Returns what a label's span is made of: a group's rows, or else its segments."""
        if is_group:
            return [row.solid for row in rows if row.solid]
        return [(segment,) for segment in self.segments_in(extent)]

    def fill_equally(self, parts: list[Extent], extent: Extent) -> bool:
        """Returns whether there are several parts, they are drawn equal, and they fill the extent."""
        if len(parts) < 2:
            return False
        sizes = {self.drawn(*part) for part in parts}
        return len(sizes) == 1 and sizes.pop() * len(parts) == self.drawn(*extent)

    def span_of(self, brace: Brace) -> Span:
        point_at = self.rows[brace.row].point_at
        return Span(brace.row, point_at[brace.start], point_at[brace.end])

    def rows_under(self, mark: Link | Group) -> list[Row]:
        return [self.rows[bar.row] for bar in self.draft.bars_under(mark)]

    def linked(self, link: Link) -> list[Span]:
        """From the start of each row that has a point under the line, to that point."""
        return [row.prefix(row.point_at[link.x]) for row in self.rows_under(link) if link.x in row.point_at]

    def drawn(self, *spans: Span) -> Number:
        spend(len(spans) * self.steps_per_span)
        total: Number = 0
        for _, start, end in spans:
            total += self.x[end] - self.x[start]
        return total

    def segments_in(self, extent: Extent) -> list[Span]:
        segments = [segment for span in extent for segment in self.rows[span.row].segments[self._places(span)]]
        spend(2 * len(extent) + len(segments) / 5)
        return segments

    def segment_numbers(self, span: Span) -> tuple[int, int] | None:
        """The first and the last, counted from 1, if the span is made of whole segments."""
        inside = self.rows[span.row].segments[places := self._places(span)]
        is_filled = inside and inside[0].start == span.start and inside[-1].end == span.end
        return (places.start + 1, places.stop) if is_filled else None

    def _places(self, span: Span) -> slice:
        segments = self.rows[span.row].segments
        return slice(bisect_left(segments, span.start, key=_START), bisect_right(segments, span.end, key=_END))

    def is_dashed(self, span: Span) -> bool:
        solid = self.rows[span.row].solid
        spend(1 + len(solid) / 8)
        return not any(map(span.overlaps, solid))
