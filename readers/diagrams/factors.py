"""Multiples, fractions and percentages of a base: "twice Ann", "25% off", "女生的4/5多15人"."""

from collections.abc import Iterator
from itertools import chain

from ...model.diagram import Row, joined
from ...model.equations import Size
from ...model.givens import UNITY, Term, constant, written
from ...model.quantities import Extent
from ...model.relations import Relation, Scale
from ..phrases import AmountPhrase, FactorPhrase
from ..phrases.lexer import lex
from ..phrases.number_phrases import is_plural
from .bar_units import Units
from .bases import Bases
from .board import Board, PlacedLabel
from .items import Items
from .proportions import Fit
from .references import Named, References
from .states import states
from .unclear import doubt


class Factors:
    def __init__(self, board: Board, units: Units, references: References, items: Items) -> None:
        self._board, self._units, self._references, self._items = board, units, references, items
        self.bases = Bases(board, references)
        # A factor that its own question applies to its span, as in "2% commission on the total?".
        self.applied: dict[PlacedLabel, Term] = {}

    def state(self, label: PlacedLabel, factor: FactorPhrase, bases: Named, offset: AmountPhrase | None = None) -> bool:
        """With an `offset`, reads "2 less than twice Ann" as one relation, and says whether that fits."""
        board = self._board
        if self._is_adjective(label, factor):
            return False
        if literal := factor.base.literal:
            return self._state_literal(label, factor, literal, offset)
        options: dict[Relation, Extent] = {}

        def readings() -> Iterator[Relation]:
            for base in bases.extents:
                for reading in self._readings(label, factor, label.quantity(base), offset):
                    options[reading] = base
                    yield reading

        relation = board.choose(list(readings())) if offset else board.confirmed(readings())
        if not relation and not offset:
            relation = board.confirmed(self._rarer_readings(label, factor, bases.extents))
        if not relation and options and self._is_settled(label, factor, bases.extents, bases.certain):
            relation = next(iter(options))
        if relation:
            board.state(relation)
            board.multiples.append((label, factor, options.get(relation, ())))
            from_start = label.extent[0].start == label.rows[0].whole.start
            if (from_start or not factor.direction) and not label.reading.quantities:
                self._define_rate(label, factor)
        elif not offset:
            self._without_base(label, factor, bases.extents)
        return relation is not None

    def _is_adjective(self, label: PlacedLabel, factor: FactorPhrase) -> bool:
        """The "double" of a bar named "double rooms"."""
        spelled = not any(map(str.isdigit, written(factor.term)))
        if not (label.is_name and spelled and factor.base.keys and not factor.base.tags):
            return False
        if factor.base.proper and not any(map(is_plural, lex(factor.base.text))):
            return False
        named = self._references.matches(factor.base, label)
        return not any(other.reading.subject.keys <= factor.base.keys for other in named)

    def fits_alone(self, label: PlacedLabel, factor: FactorPhrase, bases: list[Extent]) -> bool:
        """Whether an amount beside the factor is a second description of the span, as in "12% off, $18 less"."""
        readings = (relation for base in bases for relation in self._readings(label, factor, label.quantity(base)))
        return self._board.confirmed(chain(readings, self._before_offset(label, factor, bases))) is not None

    def _before_offset(self, label: PlacedLabel, factor: FactorPhrase, bases: list[Extent]) -> Iterator[Relation]:
        """ "5 more than twice Ann" on just the 5: the multiple is what comes before it."""
        span, row = label.extent[0], label.rows[0]
        if span.start != row.whole.start and label.direction and not factor.direction:
            multiple = row.prefix(span.start if label.direction > 0 else span.end)
            yield from (label.times(factor.term, base, factor.form, (multiple,)) for base in bases)

    def _state_literal(
        self, label: PlacedLabel, factor: FactorPhrase, literal: AmountPhrase, offset: AmountPhrase | None
    ) -> bool:
        """ "20% of $50" is an amount, unless the 50 is some other span's."""
        board = self._board
        if self._units.is_own(literal.unit):
            options = list(self._readings(label, factor, self._units.amount(literal), offset))
            if options:
                board.state(board.choose(options) or options[0])
            else:
                board.doubt(label, doubt("nothing-left", number=written(factor.term)))
            return True
        self._items.add_count(label, AmountPhrase(factor.term * literal.term, literal.unit))
        return not offset

    def _readings(
        self, label: PlacedLabel, factor: FactorPhrase, base: Size, offset: AmountPhrase | None = None
    ) -> Iterator[Relation]:
        """ "1/4 more" stands on the extra quarter, or on all five quarters."""
        extra, sign = (self._units.amount(offset), offset.direction) if offset else (None, 1)
        for extent in label.extents:
            for coefficient in self._coefficients(label, factor, extent):
                if coefficient.value > 0:
                    yield Scale(label.line, label.quantity(extent), coefficient, base, factor.form, extra, sign)

    def _coefficients(self, label: PlacedLabel, factor: FactorPhrase, extent: Extent) -> list[Term]:
        term, row = factor.term, label.rows[0]
        from_start, dashed = extent[0].start == row.whole.start, self._board.diagram.is_dashed(extent[0])
        if factor.form == "discount":
            return [UNITY - term] if dashed else [term] if from_start else [UNITY - term, term]
        if not factor.direction:
            return [term]
        changed = _changed(factor)
        if factor.form == "multiple" and factor.direction < 0:
            return [UNITY / term]
        # "3 times more" is mostly three times as many, while 多3倍 is four.
        if factor.form == "multiple" and "fold" not in label.reading.tags:
            return [term, changed]
        # A whole bar is the new amount, unless it is named for the change.
        is_change = self._board.names[row].reading.tags & {"more", "less", "difference", "loss", "gain", "surcharge"}
        if from_start and extent == row.solid and not is_change and len(self._board.names) > 1:
            return [changed]
        return [term] if dashed else [changed, term] if from_start else [term, changed]

    def _rarer_readings(self, label: PlacedLabel, factor: FactorPhrase, bases: list[Extent]) -> Iterator[Relation]:
        board, row = self._board, label.rows[0]
        yield from self._before_offset(label, factor, bases)
        repeats = [q.term for q in label.reading.quantities if not self._units.is_own(q.unit)]
        if factor.per:
            repeats += [constant(len(parts))] if (parts := board.equal_parts(label)) else []
        for base in bases:
            # "5% a year for 3 years", "1/5 to each friend"
            for count in repeats:
                yield label.times(count * factor.term, base, factor.form)
            # A bar named "After spending 1/3"
            if label.is_name and row.dashed:
                yield label.times(factor.term, base, factor.form, joined(row.dashed))
            if label.is_name and label.reading.tags & {"after", "context_after", "rest"} and factor.term.value < 1:
                yield label.times(UNITY - factor.term, base, factor.form)
            # "增加到3倍" on the two units that are added
            if "target" in label.reading.tags and factor.term.value > 1:
                yield label.times(factor.term - UNITY, base, factor.form)
        # "Ann has twice as many", on the bar that Ann's is twice of
        for other in self._references.matches(label.reading.subject, label):
            if other.is_name and other.rows[0] not in (row, *board.rows_named(factor.base.keys)):
                for extent in states(board, other.rows[0], label.reading.tags):
                    changed = _changed(factor) if factor.direction else factor.term
                    yield label.times(changed, label.extent, factor.form, extent)

    def _is_settled(self, label: PlacedLabel, factor: FactorPhrase, bases: list[Extent], certain: bool) -> bool:
        """Whether the words leave one reading, which then stands even against the drawing."""
        if not bases or len(label.extents) > 1 or factor.per or label.reading.question:
            return False
        if label.reading.quantities and (not factor.base.keys or label.extent[0].start != label.rows[0].whole.start):
            return False
        if self._references.other_subject(label):
            return False
        if certain:
            row = self._board.diagram.rows[bases[0][0].row]
            is_one_state = len(states(self._board, row, factor.base.tags)) == 1
            return is_one_state and not self._may_mean_a_part(label, factor, row)
        plain = not factor.base.keys and not label.reading.subject.keys and not factor.may_be_amount
        return plain and len(bases) == 1

    def _may_mean_a_part(self, label: PlacedLabel, factor: FactorPhrase, row: Row) -> bool:
        """In "twice Ann's savings", the further word may pick out that part of her bar which the drawing fits."""
        names = (self._board.names[own].reading.subject.keys for own in (row, label.rows[0]))
        if not (factor.base.keys | label.reading.subject.keys).difference(*names):
            return False
        parts = (part for segment in row.segments for part in (segment, row.prefix(segment.end)))
        return self.fits_alone(label, factor, [(part,) for part in parts])

    def _define_rate(self, label: PlacedLabel, factor: FactorPhrase) -> None:
        if factor.per and not self._board.equal_parts(label):
            self._items.define(label, factor.per, label.extent)

    def _without_base(self, label: PlacedLabel, factor: FactorPhrase, bases: list[Extent]) -> None:
        board = self._board
        amount = label.amount(factor.term)
        question = label.reading.question
        fit = board.proportions.fit(amount) if factor.may_be_amount else Fit.MISFIT
        if fit is Fit.CONFIRMED or (fit is Fit.OPEN and not self._units.in_use):
            return board.state(amount)
        if question and question.form == "amount" and (label.is_group or not bases) and not factor.direction:
            self.applied[label] = factor.term
        elif factor.base.proper and not bases:
            board.doubt(label, doubt("no-such-name", name=factor.base.text.removeprefix("of ")))
        elif not ((label.is_name or question) and board.is_stated_elsewhere(label, factor)):
            reason = doubt("no-base", number=written(factor.term))
            board.doubt(label, reason, "factor" if bases else "unread")
        return None


def _changed(factor: FactorPhrase) -> Term:
    """The whole after a rise or a fall by the factor."""
    return UNITY + factor.term if factor.direction > 0 else UNITY - factor.term
