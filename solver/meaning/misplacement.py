"""Labels whose words do not suit the span that they stand on.

A number is tied to its span, so such a label would prove something that it does not say. Each check gives the reason.
"""

from collections.abc import Callable

from ..diagram import Row, joined
from ..terms import Number
from .board import Board, Label
from .states import LEAVES, is_gap

_ARRIVES = frozenset({"gain", "get"})
_MOST_ROWS = 12
_LATER = frozenset({"after", "rest"})


def doubt_misplaced(board: Board) -> None:
    for label in board.labels:
        if label.is_name or not (label.reading.subject.keys or label.direction or label.reading.factors):
            continue
        checks = _OF_GROUPS if label.is_group else _OF_BRACES
        if reason := next(filter(None, (check(board, label) for check in checks)), None):
            board.doubt(label, reason, "grave")


def _reversed_comparison(board: Board, label: Label) -> str | None:
    """ "Ann has 5 more than Ben", where Ben's is the longer bar."""
    own, drawn = label.rows[0], board.diagram.drawn
    compared = [q for q in label.reading.quantities if q.direction]
    if len(board.names) != 2 or not compared or label.reading.factors or label.reading.tags & (LEAVES | _ARRIVES):
        return None
    other = next(row for row in board.names if row is not own)
    subjects, bases = board.rows_named(label.reading.subject.keys), board.rows_named(compared[0].base.keys)
    if len(subjects) == 1:
        subject = subjects[0]
    elif bases == [own]:
        subject = other
    else:
        return None
    lead = drawn(*subject.solid) - drawn(*(other if subject is own else own).solid)
    is_reversed = abs(lead) == drawn(*label.extent) and lead * compared[0].direction < 0
    return "the bars are drawn the other way round" if is_reversed else None


def _swapped_moments(board: Board, label: Label) -> str | None:
    """ "left" over what was there and what was eaten, or "at first" over what is there now and what came."""
    tags = label.reading.tags
    earlier, later = "before" in tags and not tags & _LATER, bool(tags & _LATER) and "before" not in tags
    if not (earlier or later) or label.reading.factors or label.direction:
        return None
    inner = board.inside(label)
    changes = [b for b in inner if b.reading.tags & (LEAVES | _ARRIVES)]
    others = [b for b in inner if b not in changes]
    if later and changes and all("loss" in b.reading.tags for b in changes):
        is_whole = "rest" in tags and label.reading.question and label.extent == (label.rows[0].whole,)
        if any("before" in b.reading.tags for b in others) or (is_whole and len(board.names) == 1):
            return "it speaks of what is left, and its span includes what was taken away"
    came = changes and all(b.reading.tags & _ARRIVES and not board.diagram.is_dashed(b.extent[0]) for b in changes)
    if earlier and came and any("after" in b.reading.tags for b in others):
        return "it speaks of what there was at first, and its span includes what came later"
    return None


def _several_bars_on_one(board: Board, label: Label) -> str | None:
    """ "Ann and Ben together", on Ben's bar."""
    named = board.rows_named(label.reading.subject.keys) if "total" in label.reading.tags else []
    if len(named) > 1 and label.rows[0] in named and label.extent == label.rows[0].solid:
        return "it speaks of several bars together, and stands on one of them"
    return None


def _difference_on_a_whole(board: Board, label: Label) -> str | None:
    question, row = label.reading.question, label.rows[0]
    if not question or not question.direction or question.form != "amount" or label.extent != row.solid:
        return None
    is_multiple = any(o is not label and o.extent == label.extent and not f.direction for o, f, _ in board.multiples)
    holds_base = any(b.reading.subject.keys & question.base.keys for b in board.inside(label))
    unnamed = not board.rows_named(question.base.keys)
    return "it asks for a difference, and stands on a whole" if unnamed and (is_multiple or holds_base) else None


def _own_name_over_a_gap(board: Board, label: Label) -> str | None:
    """ "Ben?" over Ben's bar and the dashed part by which it falls short."""
    is_own = label.reading.question and label.reading.subject.keys == board.names[label.rows[0]].reading.subject.keys
    if is_own and any(is_gap(board, brace) and not brace.reading.factors for brace in board.inside(label)):
        return "its span includes what the bar falls short by"
    return None


def _multiple_after_its_base(board: Board, label: Label) -> str | None:
    """ "twice as many as Ann" on two units, after a third that copies Ann's."""
    row, span = label.rows[0], label.extent[0]
    if label.reading.subject.keys or label.direction or span.start == row.whole.start or span.end != row.whole.end:
        return None
    bases = [base for other, _, base in board.multiples if other is label and base and base[0].row != span.row]
    first = row.prefix(span.start)
    copied = any(board.diagram.drawn(*base) == board.diagram.drawn(first) for base in bases)
    unlabelled = not any(brace.extent[0].overlaps(first) and not brace.reading.question for brace in board.braces[row])
    named = any(factor.base.keys and factor.form == "multiple" for factor in label.reading.factors)
    return "it stands on only a part of the multiple" if copied and unlabelled and named else None


def _gift_not_drawn(board: Board, label: Label) -> str | None:
    """What evens two bars out is half of their difference."""
    if not label.reading.question or "give" not in label.reading.tags or any(row.dashed for row in board.names):
        return None
    row, diagram = label.rows[0], board.diagram
    start = diagram.x[label.extent[0].start]
    is_excess = any(diagram.drawn(other.whole) == start for other in board.names if other is not row)
    evens = "same" in label.reading.tags or (is_excess and board.rows_named(label.reading.subject.keys))
    return "what must be given is not drawn" if evens else None


def _one_bar_of_a_group(board: Board, label: Label) -> str | None:
    keys, tags = label.reading.subject.keys, label.reading.tags
    named = [row for row in board.rows_named(keys) if row in label.rows]
    if label.reading.question and len(named) == 1 and not label.direction and not tags & {"total", "and", "plus"}:
        shared = any(keys & board.names[row].reading.subject.keys for row in label.rows if row is not named[0])
        proper = board.names[named[0]].reading.subject.proper
        return "it asks about one bar, and stands on several" if proper and not shared else None
    return None


def _whole_with_its_parts(board: Board, label: Label) -> str | None:
    """A `VB` adds its rows, which makes no sense for a total and its parts, or for before and after."""
    drawn = board.diagram.drawn

    def rest(row: Row) -> Number:
        return drawn(*joined(span for other in label.rows if other is not row for span in other.solid))

    if not label.reading.question or label.direction or len(label.rows) > _MOST_ROWS:
        return None
    tags = [board.names[row].reading.tags for row in label.rows]
    has_total = any("total" in t and drawn(row.whole) == rest(row) for t, row in zip(tags, label.rows, strict=True))
    is_story = (
        "rest" in label.reading.tags and any("before" in t for t in tags) and any(t & {"loss", "after"} for t in tags)
    )
    return "its bars are not parts of one total" if (has_total and len(tags) > 2) or is_story else None


_Check = Callable[[Board, Label], str | None]
_OF_BRACES: tuple[_Check, ...] = (
    _reversed_comparison,
    _swapped_moments,
    _several_bars_on_one,
    _difference_on_a_whole,
    _own_name_over_a_gap,
    _multiple_after_its_base,
    _gift_not_drawn,
)
_OF_GROUPS: tuple[_Check, ...] = (_one_bar_of_a_group, _whole_with_its_parts)
