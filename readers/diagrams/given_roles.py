"""What each number of a label is for, and which of them the drawing depends on."""

from collections.abc import Iterator
from typing import Literal

from ...model.givens import MOST_LISTED, Given, Role
from ...model.quantities import ONE
from ..phrases import AmountPhrase, FactorPhrase
from .bar_units import Units
from .board import Board, PlacedLabel


def roles_in(label: PlacedLabel, board: Board, units: Units) -> Iterator[tuple[Given, Role]]:
    reading = label.reading
    for q in reading.quantities:
        counts = q.calculated or not units.is_own(q.unit)
        # The 2 of "2 days" and of "92 × 2" may count the parts under it.
        listed = len(board.parts(label)) if counts else 0
        # The numbers of a calculation, or of "2 h 30 min", are not each in its unit.
        unit = q.unit if isinstance(q.term, Given) else None
        kind: Literal["units", "amount"] = "units" if q.unit and q.unit.dimension == "parts" else "amount"
        for given in q.term.givens():
            yield given, Role(kind, "", unit, given.value == listed <= MOST_LISTED)
        yield from ((given, Role("amount", unit=q.per)) for given in q.per_count.givens())
    for factor in reading.factors:
        yield from ((given, Role("factor", factor.form)) for given in factor.term.givens())
    for phrase in (*reading.figures, reading.question):
        if phrase and (literal := phrase.base.literal):
            yield from ((given, Role("amount", unit=literal.unit)) for given in literal.term.givens())
    for ratio in reading.ratios:
        yield from ((given, Role("ratio")) for term in ratio.terms for given in term.givens())


def rigid_givens(board: Board) -> set[Given]:
    """Returns the numbers that count the drawn parts, or are only a part of a measure such as "2 h 30 min"."""
    sums = [left + right for relation in board.relations for left, right in relation.sides()]
    sums += [question.numerator + question.base for question in board.questions]
    scaling = {given for total in sums for _, term, quantity in total if quantity is not ONE for given in term.givens()}
    rigid: set[Given] = set()
    for label in board.labels:
        reading = label.reading
        counts = {len(board.parts(label, extent)) for extent in label.extents} if reading.has_numbers else set()
        calculates = any(q.calculated for q in reading.quantities)
        for figure in reading.figures:
            givens = figure.term.givens()
            if isinstance(figure, AmountPhrase) and len(set(givens)) > 1 and not figure.calculated:
                rigid.update(givens)
            # "3 times more" may be drawn as four units.
            drawn = counts | {count - 1 for count in counts if isinstance(figure, FactorPhrase)}
            rigid.update(given for given in givens if given.value in drawn and (calculates or given in scaling))
            rigid.update(given for given in givens if given.value == 1 and not label.direction)
    return rigid
