"""Amounts by which one span is more or less than another: "5 more", "比小明少3个"."""

from ...model.quantities import Extent
from ...model.relations import Compare, Relation
from ..phrases import AmountPhrase, Phrase
from .bar_units import Units
from .board import Board, PlacedLabel
from .references import References
from .states import is_gap
from .unclear import doubt


class Comparisons:
    def __init__(self, board: Board, units: Units, references: References) -> None:
        self._board, self._units, self._references = board, units, references

    def readings(self, label: PlacedLabel, q: AmountPhrase, options: list[Relation]) -> list[Relation]:
        """`options` take the span for the difference itself. The others take it for one side of the comparison."""
        step, sign = self._units.amount(q), q.direction
        if q.base.literal:
            return [Compare(label.line, label.quantity(), sign, step, self._units.amount(q.base.literal)), *options]
        span, row = label.extent[0], label.rows[0]
        if span.start != row.whole.start and not label.is_name:
            # "Adam: 4 more than Jackie", on all of Adam's part of a shared bar
            named = self._references.named(q.base, label).extents
            whole = self._board.confirmed(label.differs(base, sign, step) for base in named)
            return [*options, whole] if whole else options
        # On a whole bar, "5 more" compares it with another. On a bar of its own it may be the difference itself.
        own = row.solid if label.is_name and row.solid else label.extent
        if (other := self._references.other_subject(label)) and other.solid:
            named = self._references.named(q.base, label).extents
            return [*(label.differs(base, sign, step, other.solid) for base in [*named[:1], own]), *options]
        bases = self._bases(label, q)
        compared: list[Relation] = [label.differs(base, sign, step, own) for base in bases if self._lies(own, base, q)]
        return compared + options if q.base.keys or label.is_name or len(row.segments) > 1 else options + compared

    def _bases(self, label: PlacedLabel, q: AmountPhrase) -> list[Extent]:
        named = self._references.named(q.base, label)
        if q.per:
            return [(row.segments[0],) for row in self._references.compared_rows(label)] + named.extents
        if named.certain:
            return named.extents
        return named.extents + [row.solid for row in self._references.compared_rows(label) if row.solid]

    def _lies(self, extent: Extent, base: Extent, q: AmountPhrase) -> bool:
        """Whether the extent is drawn on the side of the base that the label says."""
        drawn = self._board.diagram.drawn
        return (drawn(*extent) - drawn(*base)) * q.direction > 0

    def state_direction(self, label: PlacedLabel, q: AmountPhrase) -> None:
        """ "5 more than Ann", on the piece by which two bars differ, also says which of them is longer."""
        row, drawn = label.rows[0], self._board.diagram.drawn
        if not q.direction or not q.base.keys or label.is_group or label.extent == row.solid:
            return
        named = self._references.named(q.base, label)
        # "Ben has 5 more than Ann" may stand on a third bar.
        subjects = [other for other in self._references.matches(label.reading.subject, label) if other.is_name]
        if q.base.proper and not self._references.matches(q.base, label) and not self._is_own_name(q.base, label):
            self._board.doubt(label, doubt("no-such-name", name=q.base.text))
        if not named.certain:
            self._state_comparison_within(label, q, named.extents)
        if not named.certain or not row.solid or any(other.rows[0] is not row for other in subjects):
            return
        if abs(drawn(*row.solid) - drawn(*named.extents[0])) == drawn(*label.extent):
            self._board.state(label.differs(named.extents[0], q.direction, label.quantity(), row.solid))
        elif not self._is_borne_out(label, q, named.extents):
            self._board.doubt(label, doubt("not-the-difference", name=q.base.text), "comparison")

    def _is_own_name(self, phrase: Phrase, label: PlacedLabel) -> bool:
        return bool(phrase.keys & self._board.names[label.rows[0]].reading.subject.keys)

    def _is_borne_out(self, label: PlacedLabel, q: AmountPhrase, bases: list[Extent]) -> bool:
        """Whether an end of the span is level with the base, or the label has been read as a whole quantity."""
        diagram, span = self._board.diagram, label.extent[0]
        ends = {diagram.x[span.start], diagram.x[span.end]}
        if "before" not in q.base.tags:
            # A bar is not as long as the gap by which it falls short makes it look.
            braces = (b for base in bases for b in self._board.braces[diagram.rows[base[0].row]])
            gaps = [b.extent[0] for b in braces if is_gap(self._board, b)]
            bases = [base for base in bases if not any(map(base[-1].holds, gaps))]
        if any(diagram.drawn(*base) in ends for base in bases) or span.start == label.rows[0].whole.start:
            return True
        around = [b.extent for b in self._board.braces[label.rows[0]] if b.extent[0].holds(span)]
        gap = diagram.drawn(span)
        return any(abs(diagram.drawn(*own) - diagram.drawn(*base)) == gap for own in around for base in bases) or any(
            relation.line == label.line and isinstance(relation, Compare) for relation in self._board.relations[-1:]
        )

    def _state_comparison_within(self, label: PlacedLabel, q: AmountPhrase, bases: list[Extent]) -> None:
        """ "20 more than the first day", on the end of the second day's brace."""
        span = label.extent[0]
        around = [b.extent for b in self._board.braces[label.rows[0]] if b.extent[0].holds(span) and b is not label]
        options = (
            label.differs(base, q.direction, label.quantity(), own) for own in around for base in bases if base != own
        )
        if relation := self._board.confirmed(options):
            self._board.state(relation)
