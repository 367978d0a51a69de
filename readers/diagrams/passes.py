"""The order in which labels are read: the plainest first, so that they guide the rest."""

from collections.abc import Collection

from ...dsl import Draft, DraftError, error_at
from ...dsl.limits import MAX_QUESTIONS
from ...model.givens import Given
from ...model.relations import Same
from ...model.units import Unit
from ..phrases import AmountPhrase
from .amount_labels import Amounts, Placed
from .bar_units import Units, alike
from .board import Board, PlacedLabel
from .equal_names import state_names
from .factors import Factors
from .items import Items
from .misread_labels import misread_lines
from .question_labels import QuestionLabels
from .ratios import state_ratio
from .references import References
from .scale import Interpretation, scales_drawn
from .slips import doubt_slips
from .states import find_misplaced_gaps, place_names_and_groups
from .transfers import state_transfers
from .unclear import doubt


def interpret(draft: Draft, muted: Collection[Given] = ()) -> Interpretation:
    """The `muted` numbers are passed over, to see what follows without them."""
    interpretation = _read_all(draft, muted)
    if not (misread := misread_lines(interpretation)):
        return interpretation
    givens = (
        given for relation in interpretation.board.relations for given in relation.givens() if given.line in misread
    )
    interpretation = _read_all(draft, {*muted, *givens})
    for label in interpretation.board.labels:
        if label.line in misread:
            interpretation.board.doubt(label, doubt("wordy"), "grave")
    return interpretation


def _read_all(draft: Draft, muted: Collection[Given]) -> Interpretation:
    board = Board(draft, muted)
    asking = [label for label in board.labels if label.reading.question]
    if len(asking) > MAX_QUESTIONS:
        raise DraftError(
            [error_at(asking[MAX_QUESTIONS].statement, "too-large.questions", most=MAX_QUESTIONS)], draft.source
        )
    place_names_and_groups(board)
    units, references = Units(board), References(board)
    units.name_hinted_units()
    board.diagram.unit = units.unit if units.dimension != "things" or units.unit.scale != 1 else None
    amounts, items = Amounts(board, units, references), Items(board, units)
    factors = Factors(board, units, references, items)
    questions = QuestionLabels(board, units, references, items, factors)

    plain, counts, rates = _sort_quantities(board, units)
    offsets = {label: q for label, q in plain if q.direction and len(label.reading.factors) == 1}
    amounts.state_all([(label, q) for label, q in plain if offsets.get(label) is not q])
    for label, q in counts + amounts.counts:
        items.add_count(label, q)
    for label, q in rates:
        assert q.per
        items.add_rate(label, q, q.per)
    _define_unit_spans(board, items, plain)
    for label in board.labels:
        _state_relations(label, offsets.get(label), amounts, factors)
        for ratio in label.reading.ratios:
            state_ratio(board, references, label, ratio)
        state_names(board, references, label)
        if label.reading.unread:
            board.doubt(label, doubt("unread", words=tuple(label.reading.unread)))
    if items.all:
        items.join_all([label for label in asking if questions.counting.is_asked(label)])
    state_transfers(board)
    _state_links(board)
    find_misplaced_gaps(board)
    doubt_slips(board)
    for label in asking:
        assert label.reading.question
        questions.pose(label, label.reading.question)
    items.account_for_rest()
    return Interpretation(board, units, *scales_drawn(board, units, items))


def _sort_quantities(board: Board, units: Units) -> tuple[list[Placed], list[Placed], list[Placed]]:
    """The draft's quantities as amounts, counts and rates."""
    amounts: list[Placed] = []
    counts: list[Placed] = []
    rates: list[Placed] = []
    figures = [(label, q) for label in board.labels for q in label.reading.quantities]
    # With "$10 each, earnings?" as the only price, bare numbers elsewhere count what is sold.
    priced = [(label, q) for label, q in figures if q.unit and not q.unit.doubtful and units.is_own(q.unit)]
    bare_counts = bool(priced) and all(q.per and label.reading.question for label, q in priced)
    for label, q in figures:
        # "fell 3° an hour, 7 hours" is a rate with its count, and "20 more per day" alone compares two rates.
        if q.per and (not q.direction or label.reading.question or _has_count(label, q.per)):
            rates.append((label, q))
        elif (units.is_count(label, q) and not q.per) or (bare_counts and units.is_own(q.unit)):
            counts.append((label, q))
        else:
            amounts.append((label, q))
    return amounts, counts, rates


def _has_count(label: PlacedLabel, per: Unit) -> bool:
    """On a bar's first part such a label may as well give the result of the change, so it must be a later one."""
    is_later = not label.is_name and not label.is_group and label.extent[0].start != label.rows[0].whole.start
    return is_later and any(
        q.unit and not q.per and not q.soft and alike(q.unit, per) for q in label.reading.quantities
    )


def _state_relations(label: PlacedLabel, offset: AmountPhrase | None, amounts: Amounts, factors: Factors) -> None:
    for factor in label.reading.factors:
        bases = factors.bases.of(factor, label)
        has_offset = offset and not factors.fits_alone(label, factor, bases.extents)
        if has_offset and factors.state(label, factor, bases, offset):
            continue
        factors.state(label, factor, bases)
        if offset:
            amounts.state_all([(label, offset)])


def _define_unit_spans(board: Board, items: Items, amounts: list[Placed]) -> None:
    """ "per day" alone stands on one day's length, and "20 more per day" on the end of it."""
    for label in board.labels:
        if label.reading.per and not label.reading.question and not label.reading.has_numbers:
            items.define(label, label.reading.per, label.extent)
    for label, q in amounts:
        span, row = label.extent[0], label.rows[0]
        if q.per and not label.is_group and not label.is_name:
            short = board.diagram.is_dashed(span) and span.start != row.whole.start
            items.define(label, q.per, (row.prefix(span.start if short else span.end),))


def _state_links(board: Board) -> None:
    for link in board.diagram.draft.links:
        first, *others = [board.diagram.quantity((span,)) for span in board.diagram.linked(link)]
        board.relations += [Same(link.line, other, first, source="link") for other in others]
