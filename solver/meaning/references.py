"""Finds what a phrase names, and the few conventional bases of a factor that names none."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..diagram import Extent, Row, Span, joined
from ..labels import Phrase
from .board import Board, Label, solid_parts
from .states import initial, states

# How many of the nearest rows an unnamed base may be on, and how many things one phrase may name.
_NEAREST = 6


@dataclass(frozen=True, slots=True)
class Named:
    """`certain` means that the phrase is the name of other rows, so that no other base may be tried."""

    extents: list[Extent]
    certain: bool = False


class References:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._rows = list(board.diagram.rows.values())
        self._with_key: dict[str, list[Label]] = {}
        for label in board.labels:
            for key in label.reading.subject.keys:
                self._with_key.setdefault(key, []).append(label)

    def named(self, phrase: Phrase, label: Label) -> Named:
        single = self._single(phrase, label)
        parts = [self._single(part, label) for part in phrase.parts if part.keys]
        if len(parts) < 2 or not all(part.extents for part in parts) or self._is_name(phrase):
            return single
        total = joined({span for part in parts for span in part.extents[0]})
        return Named([total], True) if all(part.certain for part in parts) else Named([total, *single.extents])

    def _is_name(self, phrase: Phrase) -> bool:
        """Whether one label holds the whole phrase, as a bar named "Adam and Jackie" does."""
        return any(phrase.keys <= other.reading.subject.keys for other in self._board.names.values())

    def _single(self, phrase: Phrase, label: Label) -> Named:
        matches = self.matches(phrase, label)
        extents = [extent for other in matches for extent in self._extents(other, phrase)]
        rows = [other for other in matches if other.is_name and other.rows[0] not in label.rows]
        keys = rows[0].reading.subject.keys if rows else frozenset()
        certain = len(rows) == 1 and rows[0] is matches[0] and (keys <= phrase.keys or phrase.keys <= keys)
        return Named([extent for extent in dict.fromkeys(extents) if extent != label.extent], certain)

    def matches(self, phrase: Phrase, label: Label) -> list[Label]:
        """The other labels that share the most words with the phrase, the closest match first."""
        shared: dict[Label, int] = {}
        for key in phrase.keys:
            for other in self._with_key.get(key, ()):
                if other is not label and (other.extents != [label.extent] or other.is_group != label.is_group):
                    shared[other] = shared.get(other, 0) + 1
        most = max(shared.values(), default=0)
        best = [other for other, count in shared.items() if count == most]
        return sorted(best, key=lambda o: (not o.is_name, len(o.reading.subject.keys), o.line))[:_NEAREST]

    def _extents(self, other: Label, phrase: Phrase) -> list[Extent]:
        if not other.is_name:
            return other.extents
        row = other.rows[0]
        return states(self._board, row, phrase.tags) + self._stated_prefixes(row)

    def _stated_prefixes(self, row: Row) -> list[Extent]:
        """Spans from the row's start that have an amount: "14 now", on a row that goes on to later years."""
        braces = self._board.braces[row]
        return [b.extent for b in braces if b.extent[0].start == row.whole.start and b.reading.quantities]

    def bases(self, phrase: Phrase, label: Label) -> Named:
        """Every base that the words allow."""
        named = self.named(phrase, label) if phrase.keys else Named([])
        extents = list(named.extents)
        if "rest" in phrase.tags:
            extents += self._remainders(label)
        if phrase.tags & {"total", "before"} and not (named.certain and "total" not in phrase.tags):
            extents += self._totals(phrase, label)
        if not named.certain:
            extents += self._conventional(label)
        certain = named.certain and not phrase.tags & {"rest", "total"}
        return Named([extent for extent in dict.fromkeys(extents) if extent and extent != label.extent], certain)

    def compared_rows(self, label: Label) -> list[Row]:
        """The other rows, nearest first, and those above before those below."""
        at = self._rows.index(label.rows[0])
        nearby = enumerate(self._rows[max(at - _NEAREST, 0) : at + _NEAREST + 1], start=max(at - _NEAREST, 0))
        ordered = sorted(nearby, key=lambda pair: (pair[0] > at, abs(pair[0] - at)))
        return [row for row in dict.fromkeys([*(row for _, row in ordered), self._rows[0]]) if row not in label.rows]

    def _conventional(self, label: Label) -> Iterator[Extent]:
        board, row, span = self._board, label.rows[0], label.extent[0]
        yield from (other.extent for other in board.labels if "whole_one" in other.reading.tags)
        if not label.is_group:
            yield from self._enclosing(row, span)
            yield (row.whole,)
            if span.start != row.whole.start:
                yield (row.prefix(span.start),)
                yield from (brace.extent for brace in board.braces[row] if brace.extent[0].end == span.start)
        for other in self.compared_rows(label):
            yield from states(board, other, frozenset())
        yield from (group.extent for group in board.groups if row in group.rows)
        if not label.is_group:
            yield row.solid

    def _enclosing(self, row: Row, span: Span) -> list[Extent]:
        around = [brace.extent for brace in self._board.braces[row] if brace.extent[0].holds(span)]
        return sorted(around, key=lambda extent: extent[0].end - extent[0].start)

    def _remainders(self, label: Label) -> Iterator[Extent]:
        """The row without a part at one of its ends, or the solid part of another row."""
        row, span = label.rows[0], label.extent[0]
        cuts = [span, *(brace.extent[0] for brace in self._board.braces[row])]
        rests = [row.prefix(point) for cut in cuts for point in (cut.end, cut.start)]
        rests += [row.suffix(point) for cut in cuts for point in (cut.start, cut.end)]
        yield from ((rest,) for rest in rests if rest != row.whole and rest.start < rest.end and rest.holds(span))
        for other in self.compared_rows(label):
            yield other.solid
            yield from (b.extent for b in self._board.braces[other] if "rest" in b.reading.tags)

    def _totals(self, phrase: Phrase, label: Label) -> Iterator[Extent]:
        others = [row for row in self._rows if row not in label.rows]
        yield solid_parts(row for row in others if self._board.names[row].reading.subject.keys & phrase.keys)
        yield (label.rows[0].whole,)
        yield from (group.extent for group in self._board.groups)
        yield solid_parts(others)
        yield solid_parts(self._rows[: self._rows.index(label.rows[0])])
        yield solid_parts(self._rows)
        yield joined(span for row in self._rows for span in initial(self._board, row))
