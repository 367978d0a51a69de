"""The few bases that a factor's words allow. The drawing may choose among these, and no others."""

from collections.abc import Iterator
from heapq import nsmallest
from itertools import chain

from ...model.diagram import Row, joined
from ...model.quantities import Extent, Span
from ..phrases import FactorPhrase, Phrase
from ..phrases.vocabulary import TIMES
from .board import Board, PlacedLabel, solid_parts
from .references import Named, References
from .states import initial, states

# How many braces of a row, nearest first, may mark off a remainder.
_NEAREST = 8


class Bases:
    def __init__(self, board: Board, references: References) -> None:
        self._board, self._references = board, references
        self._rows = list(board.diagram.rows.values())

    def of(self, factor: FactorPhrase, label: PlacedLabel) -> Named:
        phrase = factor.base
        named = self._references.named(phrase, label) if phrase.keys else Named([])
        extents = list(named.extents)
        if named.certain and extents:
            extents += self._earlier_states(self._board.diagram.rows[extents[0][0].row], phrase, label)
        if "rest" in phrase.tags:
            extents += self._remainders(label)
        if "total" in phrase.tags or ("before" in phrase.tags and not named.certain):
            extents += (base for base in self.totals(phrase, label) if base and self._suits(base, factor, label))
        if not named.certain and (named.extents or not phrase.proper):
            unnamed = dict.fromkeys(chain(self._conventional(label), self._units_as_bases(label, factor)))
            extents += (base for base in unnamed if base and self._suits(base, factor, label))
        if factor.direction < 0 and not phrase.keys and label.reading.subject.tags & {"again", "before"} == {"again"}:
            # "a further 10% off" is of what the earlier cuts have left.
            extents.append((label.rows[0].prefix(label.extent[0].end),))
        certain = named.certain and not phrase.tags & {"rest", "total"}
        return Named([extent for extent in dict.fromkeys(extents) if extent and extent != label.extent], certain)

    def _earlier_states(self, row: Row, phrase: Phrase, label: PlacedLabel) -> Iterator[Extent]:
        """ "Tom's age then" and "Tom 3 years ago" are his bar up to the years that have passed since."""
        said = {q.term.value for q in label.reading.quantities if q.context}
        is_earlier = "past" in (label.reading.subject.tags | phrase.tags) if said else "moment" in phrase.tags
        if is_earlier:
            for brace in self._board.braces[row]:
                times = {q.term.value for q in brace.reading.quantities if q.unit and q.unit.dimension in TIMES}
                if brace.is_on_end and not brace.direction and (times & said if said else times):
                    yield (row.prefix(brace.extent[0].start),)

    def _suits(self, base: Extent, factor: FactorPhrase, label: PlacedLabel) -> bool:
        """Rules out the wrong bases that a slip would fit: a rise measured against the new price, say."""
        if label.is_group or label.is_name:
            return True
        diagram, row, span, tags = self._board.diagram, label.rows[0], label.extent[0], label.reading.tags
        on_row, holds = all(part.row == span.row for part in base), any(part.holds(span) for part in base)
        # "Ann has twice as many" is not twice Ann.
        if "as" in tags and (subject := self._references.other_subject(label)) and base[0].row == subject.bar.row:
            return False
        if "rest" in factor.base.tags and base == (row.whole,) and len(self._rows) == 1:
            return False
        if "total" in factor.base.tags and factor.form != "multiple" and diagram.drawn(*base) < diagram.drawn(span):
            return False
        is_piece = span.start != row.whole.start
        if is_piece and "total" not in factor.base.tags and "target" not in tags:
            added = "surcharge" in tags and not diagram.is_dashed(span) and not factor.base.keys
            if (factor.direction > 0 or added) and diagram.drawn(*base) == diagram.x[span.end]:
                return False
            if factor.direction < 0 and diagram.drawn(*base) == diagram.x[span.start] and span.end == row.whole.end:
                return False
        # A share that is taken from the bar, or is "of the total", lies inside its base.
        of_whole = factor.base.tags & {"total", "rest"} or row in self._board.rows_named(factor.base.keys)
        taken = diagram.is_dashed(span) or "loss" in tags or of_whole
        return holds or not on_row or not taken or factor.form == "multiple" or factor.direction > 0

    def _conventional(self, label: PlacedLabel) -> Iterator[Extent]:
        board, row, span = self._board, label.rows[0], label.extent[0]
        yield from (other.extent for other in board.labels if "whole_one" in other.reading.tags)
        if not label.is_group:
            yield from self._enclosing(row, span)
            yield (row.whole,)
            if span.start != row.whole.start:
                yield (row.prefix(span.start),)
                yield from (brace.extent for brace in board.braces[row] if brace.extent[0].end == span.start)
        for other in self._references.compared_rows(label):
            yield from states(board, other, frozenset())
        yield from (group.extent for group in board.groups if row in group.rows)
        if not label.is_group:
            yield row.solid

    def _enclosing(self, row: Row, span: Span) -> list[Extent]:
        around = [brace.extent for brace in self._board.braces[row] if brace.extent[0].holds(span)]
        return sorted(around, key=lambda extent: extent[0].end - extent[0].start)

    def _remainders(self, label: PlacedLabel) -> Iterator[Extent]:
        """The row without a part at one of its ends, or the solid part of another row."""
        row, span = label.rows[0], label.extent[0]
        braced = (brace.extent[0] for brace in self._board.braces[row])
        cuts = [span, *nsmallest(_NEAREST, braced, key=lambda cut: abs(cut.start - span.start))]
        rests = [row.prefix(point) for cut in cuts for point in (cut.end, cut.start)]
        rests += [row.suffix(point) for cut in cuts for point in (cut.start, cut.end)]
        yield from ((rest,) for rest in rests if rest != row.whole and rest.start < rest.end and rest.holds(span))
        for other in self._references.compared_rows(label):
            yield other.solid
            yield from (b.extent for b in self._board.braces[other] if "rest" in b.reading.tags)

    def totals(self, phrase: Phrase, label: PlacedLabel) -> Iterator[Extent]:
        others = [row for row in self._rows if row not in label.rows]
        yield solid_parts(row for row in others if self._board.names[row].reading.subject.keys & phrase.keys)
        yield (label.rows[0].whole,)
        yield from (group.extent for group in self._board.groups)
        yield solid_parts(others)
        yield solid_parts(self._rows[: self._rows.index(label.rows[0])])
        yield solid_parts(self._rows)
        yield joined(span for row in self._rows for span in initial(self._board, row))

    def _units_as_bases(self, label: PlacedLabel, factor: FactorPhrase) -> list[Extent]:
        """One unit of a row: the base of "3x" beside "x", or of "50% more each"."""
        if factor.per:
            return [(row.segments[0],) for row in self._references.compared_rows(label)]
        if factor.form != "multiple":
            return self._board.run_around(label)
        rows = [*self._references.compared_rows(label), label.rows[0]]
        bases = [brace.extent for row in rows for brace in self._board.braces[row] if brace.extent != label.extent]
        single = [base for base in bases if len(self._board.diagram.segments_in(base)) == 1]
        return single + self._board.equal_parts(label)[:1]
