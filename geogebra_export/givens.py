"""Which givens may move: those whose label can be rewritten, and would still fit the figure."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

from ..render.words import readable
from ..solver.analysis import Analysis
from ..solver.facts import ONE, givens_in
from ..solver.labels import Factor, Quantity, Reading
from ..solver.meaning.board import Board, Label
from ..solver.terms import Given, Term
from .slots import Slot, find_slots

_MOST_MOVING = 18
# Givens that multiply each other double a formula's size, each one.
_MOST_MULTIPLIED = 3


@dataclass(frozen=True)
class Movable:
    """`scales` marks a factor or a count, which multiplies a length. `label` is the text that `slot` points into."""

    given: Given
    label: str
    slot: Slot
    scales: bool


def movable_givens(analysis: Analysis) -> list[Movable]:
    """In the order written. Of too many, those that an answer uses are kept."""
    board = analysis.board
    asked = [total for ask in board.asks for total in (ask.numerator, ask.denominator)]
    sums = [*(total for fact in board.facts for total in (fact.left, fact.right)), *asked]
    used = {given for total in sums for given in givens_in(total)}
    scaling = {g for total in sums for term, operand in total if operand is not ONE for g in term.givens()}
    # A label that merely mentions a number would go stale if the number moved.
    mentioned = {g.value for label in board.labels for g in _stated(label.reading) if g not in used}
    found = []
    for label in board.labels:
        text = readable(label.text)
        for given, slot in find_slots(text, {g for g in used if g.line == label.line} | set(_stated(label.reading))):
            movable = Movable(given, text, slot, given in scaling)
            if given in used and given.value not in mentioned and not _shapes_figure(board, label, movable):
                found.append(movable)
    needed = {given for ask in board.asks for given in ask.givens()}
    needed.update(*(fact.givens() for finding in analysis.findings for fact in finding.facts))
    kept: list[Movable] = []
    for movable in sorted(found, key=lambda movable: movable.given not in needed):
        rivals = [m for m in kept if m.given.line == movable.given.line or (m.scales and movable.scales)]
        if len(kept) < _MOST_MOVING and len(rivals) < _MOST_MULTIPLIED:
            kept.append(movable)
    return sorted(kept, key=lambda movable: (movable.given.line, movable.slot.start))


def _stated(reading: Reading) -> Iterator[Given]:
    terms: list[Term] = [term for ratio in reading.ratios for term in ratio.terms]
    for figure in chain[Quantity | Factor](reading.quantities, reading.factors):
        terms += [figure.term, *([figure.base.literal.term] if figure.base.literal else [])]
    return (given for term in terms for given in term.givens())


def _shapes_figure(board: Board, label: Label, movable: Movable) -> bool:
    """Whether the number says how many parts are drawn, or is so much a part of its phrase that no other would do."""
    given, reading = movable.given, label.reading
    if any(given in term.givens() for ratio in reading.ratios for term in ratio.terms):
        return True
    if any(q.unit and q.unit.dimension == "parts" and given in q.term.givens() for q in reading.quantities):
        return True
    factors = [factor for factor in reading.factors if given in factor.term.givens()]
    if any(factor.form == "fraction" or movable.slot.spelled for factor in factors):
        return True
    if given.value == 1:
        return not label.direction
    # "2 h 30 min" would not carry its minutes into hours.
    if any(len(set(q.term.givens())) > 1 and not q.calculated and given in q.term.givens() for q in reading.quantities):
        return True
    if not movable.scales and not any(q.calculated for q in reading.quantities):
        return False
    counts = {len(board.parts(label, extent)) for extent in label.extents}
    return given.value in counts or (bool(factors) and given.value + 1 in counts)
