"""Labels whose words do not suit the span that they stand on.

A number is tied to its span, so such a label would prove something that it does not say. Each check gives the reason.
"""

from collections.abc import Callable

from ..labels.lexer import lex
from .board import Board, Label
from .misasking import BRACE_QUESTION_CHECKS, GROUP_QUESTION_CHECKS
from .states import LEAVES

_ARRIVES = frozenset({"gain", "get"})
_REVERSED = "the bars are drawn the other way round"
_LATER = frozenset({"after", "rest"})


def doubt_misplaced(board: Board) -> None:
    for label in board.labels:
        if label.is_name or not (label.reading.subject.keys or label.direction or label.reading.factors):
            continue
        checks = () if label.is_group else _CHECKS
        if label.reading.question:
            checks += GROUP_QUESTION_CHECKS if label.is_group else BRACE_QUESTION_CHECKS
        for check in checks:
            if reason := check(board, label):
                board.doubt(label, reason, "grave")
                break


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
    return _REVERSED if is_reversed else None


def _bare_comparison_reversed(board: Board, label: Label) -> str | None:
    """ "5 fewer" on what a bar has over a given one, or "5 more" on what it lacks: each speaks of its own bar."""
    row, span, diagram, reading = label.rows[0], label.extent[0], board.diagram, label.reading
    if "comparative" not in reading.tags or len(reading.quantities) != 1 or reading.question or not label.direction:
        return None
    lacks, q = diagram.is_dashed(span), reading.quantities[0]
    if (label.direction > 0) != lacks or q.base.keys or not label.is_on_end:
        return None
    level = diagram.x[span.end if lacks else span.start]
    others = [other for other in board.names if other is not row and diagram.drawn(*other.solid) == level]
    words = [token for token in lex(reading.subject.text) if not q.unit or token.text != q.unit.text]
    return _REVERSED if len(words) == 1 and any(board.has_amount(other.solid) for other in others) else None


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
    if "after" in tags and later and label.reading.question and len(board.names) == 1 and _omits_gain(board, label):
        return "it speaks of what there is now, and its span leaves out what came"
    return None


def _omits_gain(board: Board, label: Label) -> bool:
    row = label.rows[0]
    dashed = [brace for brace in board.braces[row] if board.diagram.is_dashed(brace.extent[0])]
    came = (brace.direction > 0 and brace.reading.tags & _ARRIVES for brace in dashed)
    return label.extent == row.solid and bool(dashed) and all(came)


def _several_bars_on_one(board: Board, label: Label) -> str | None:
    """ "Ann and Ben together", on Ben's bar."""
    named = board.rows_named(label.reading.subject.keys) if "total" in label.reading.tags else []
    if len(named) > 1 and label.rows[0] in named and label.extent == label.rows[0].solid:
        return "it speaks of several bars together, and stands on one of them"
    return None


def _multiple_after_its_base(board: Board, label: Label) -> str | None:
    """ "twice as many as Ann" on two units, after a third that copies Ann's."""
    row, span = label.rows[0], label.extent[0]
    if label.reading.subject.keys or label.direction or not label.is_on_end:
        return None
    bases = [base for other, _, base in board.multiples if other is label and base and base[0].row != span.row]
    first = row.prefix(span.start)
    copied = any(board.diagram.drawn(*base) == board.diagram.drawn(first) for base in bases)
    unlabelled = not any(brace.extent[0].overlaps(first) and not brace.reading.question for brace in board.braces[row])
    named = any(factor.base.keys and factor.form == "multiple" for factor in label.reading.factors)
    return "it stands on only a part of the multiple" if copied and unlabelled and named else None


def _multiple_of_the_wrong_bar(board: Board, label: Label) -> str | None:
    """ "Ann has 3 times as many", on Ben's bar of three times Ann's."""
    times = next((f for f in label.reading.factors if f.form == "multiple" and not f.base.keys), None)
    named = board.rows_named(label.reading.subject.keys) if times and "as" in label.reading.tags else []
    if times and len(named) == 1 and named[0] is not label.rows[0] and label.extent == label.rows[0].solid:
        is_reversed = board.diagram.drawn(*label.extent) == times.term.value * board.diagram.drawn(*named[0].solid)
        return _REVERSED if is_reversed and times.term.value != 1 else None
    return None


_CHECKS: tuple[Callable[[Board, Label], str | None], ...] = (
    _reversed_comparison,
    _bare_comparison_reversed,
    _swapped_moments,
    _several_bars_on_one,
    _multiple_after_its_base,
    _multiple_of_the_wrong_bar,
)
