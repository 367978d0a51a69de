"""Comparisons and multiples that are drawn the wrong way round, or on the wrong piece."""

from ....language import Message
from ....model.diagram import Row
from ....model.relations import Amount
from ...phrases import Phrase
from ...phrases.lexer import lex
from ..board import Board, PlacedLabel
from ..states import LEAVES
from ..unclear import doubt
from .moment_slips import ARRIVES

_REVERSED = doubt("reversed")
_ON_A_WHOLE = doubt("difference-on-a-bar")
# "more" and a unit.
_BARE_WORDS = 2
_DIFFERS = frozenset({"difference", "more", "less", "gain", "loss", "rest", "surcharge"})


def reversed_comparison(board: Board, label: PlacedLabel) -> Message | None:
    """ "Ann has 5 more than Ben", where Ben's is the longer bar."""
    own, drawn = label.rows[0], board.diagram.drawn
    compared = [q for q in label.reading.quantities if q.direction]
    is_change = label.reading.tags & (LEAVES | ARRIVES) or "lack" in label.reading.subject.tags
    if len(board.names) != 2 or not compared or label.reading.factors or is_change:
        return None
    subjects, bases = _told_apart(board, label.reading.subject), board.rows_named(compared[0].base.keys)
    if len(subjects) == 1:
        subject = subjects[0]
    elif bases == [own]:
        subject = board.other_bar(own)
    else:
        return None
    lead = drawn(*subject.solid) - drawn(*board.other_bar(subject).solid)
    is_reversed = abs(lead) == drawn(*label.extent) and lead * compared[0].direction < 0
    return _REVERSED if is_reversed else None


def _told_apart(board: Board, phrase: Phrase) -> list[Row]:
    """Those of two bars that the phrase names, where "blue" will do for "Blue plank" beside "Green plank"."""
    common = frozenset.intersection(*(name.reading.subject.keys for name in board.names.values()))
    named = board.rows_named(phrase.keys | common)
    return [row for row in named if board.names[row].reading.subject.keys & phrase.keys - common]


def bare_comparison_reversed(board: Board, label: PlacedLabel) -> Message | None:
    """ "5 fewer" on what a bar has over a given one, or "5 more" on what it lacks: each speaks of its own bar."""
    row, span, diagram, reading = label.rows[0], label.extent[0], board.diagram, label.reading
    if "comparative" not in reading.tags or len(reading.quantities) != 1 or reading.question:
        return None
    lacks, q = diagram.is_dashed(span), reading.quantities[0]
    if (label.direction > 0) != lacks or q.base.keys or not label.is_on_end:
        return None
    level = diagram.x[span.end if lacks else span.start]
    others = [other for other in board.names if other is not row and diagram.drawn(*other.solid) == level]
    words = [token for token in lex(reading.subject.text) if not q.unit or token.text != q.unit.text]
    return _REVERSED if len(words) == 1 and any(board.has_amount(other.solid) for other in others) else None


def difference_as_a_bar(board: Board, label: PlacedLabel) -> Message | None:
    """ "9 more than red" on all of a bar of 9, or "how many more than pears?" on the pears."""
    row, reading = label.rows[0], label.reading
    if len(board.names) != 2 or label.extent[0].start != row.whole.start or reading.factors:
        return None
    if board.names[row].reading.tags & _DIFFERS:
        return None
    if reading.question and reading.question.direction:
        named, drawn = board.rows_named(reading.question.base.keys), board.diagram.drawn
        is_wrong = len(named) == 1 and drawn(*named[0].solid) == drawn(*label.extent)
    else:
        named = [base for q in reading.quantities for base in board.rows_named(q.base.keys) if base is not row]
        stated = [relation for relation in board.relations if relation.line == label.line]
        is_wrong = bool(named) and len(stated) == len(reading.quantities) == 1 and isinstance(stated[0], Amount)
        is_wrong = is_wrong and label.extent == row.solid
    return _ON_A_WHOLE if is_wrong else None


def difference_over_a_multiple(board: Board, label: PlacedLabel) -> Message | None:
    """ "difference 36" on all of a bar that is 4 times the other."""
    row = label.rows[0]
    if len(board.names) != 2 or label.extent != row.solid or label.direction or not label.reading.quantities:
        return None
    is_multiple = any(other.extent == label.extent and not f.direction for other, f, _ in board.multiples)
    return _ON_A_WHOLE if is_multiple and not board.names[row].reading.tags & _DIFFERS else None


def larger_on_the_smaller(board: Board, label: PlacedLabel) -> Message | None:
    """ "the larger number?" on the shorter of two bars."""
    row, tags, drawn = label.rows[0], label.reading.subject.tags, board.diagram.drawn
    if ("greater" in tags) == ("lesser" in tags) or len(board.names) != 2 or label.extent != row.solid:
        return None
    lead = drawn(*row.solid) - drawn(*board.other_bar(row).solid)
    are_parts = all(name.reading.tags.isdisjoint(("total", "difference")) for name in board.names.values())
    is_plain = are_parts and not label.direction and not label.reading.factors
    return _REVERSED if is_plain and (lead < 0 if "greater" in tags else lead > 0) else None


def offset_on_the_wrong_side(board: Board, label: PlacedLabel) -> Message | None:
    """ "8 more" cut out of the end of "3 times Ann", or "8 less" added after it."""
    row, span, reading = label.rows[0], label.extent[0], label.reading
    if "comparative" not in reading.tags or not label.is_on_end or reading.question or "lack" in reading.subject.tags:
        return None
    lacks = board.diagram.is_dashed(span)
    if (label.direction > 0) != lacks or reading.factors or len(lex(reading.subject.text)) > _BARE_WORDS:
        return None
    multiple = (row.prefix(span.end if lacks else span.start),)
    is_offset = any(o.extent == multiple and f.form == "multiple" and not f.direction for o, f, _ in board.multiples)
    names_a_bar = any(board.rows_named(p.keys) for p in (reading.subject, *(q.base for q in reading.quantities)))
    return doubt("wrong-side") if is_offset and not names_a_bar else None


def difference_on_a_whole(board: Board, label: PlacedLabel) -> Message | None:
    question, row = label.reading.question, label.rows[0]
    if not question or question.form != "amount" or label.extent != row.solid:
        return None
    if not question.direction and "difference" not in label.reading.tags:
        return None
    is_multiple = any(o is not label and o.extent == label.extent and not f.direction for o, f, _ in board.multiples)
    holds_base = any(b.reading.subject.keys & question.base.keys for b in board.inside(label))
    amounts = [b for b in board.inside(label) if b.reading.quantities and not b.direction]
    is_sum = len(board.names) == 1 and len(amounts) > 1 and not any(b.reading.subject.keys for b in amounts)
    is_whole = (is_multiple or holds_base or is_sum) and not board.rows_named(question.base.keys)
    return doubt("difference-on-a-whole") if is_whole else None


def multiple_after_its_base(board: Board, label: PlacedLabel) -> Message | None:
    """ "twice as many as Ann" on two units, after a third that copies Ann's."""
    row, span = label.rows[0], label.extent[0]
    if label.reading.subject.keys or label.direction or not label.is_on_end:
        return None
    bases = [base for other, _, base in board.multiples if other is label and base and base[0].row != span.row]
    first = row.prefix(span.start)
    copied = any(board.diagram.drawn(*base) == board.diagram.drawn(first) for base in bases)
    unlabelled = not any(brace.extent[0].overlaps(first) and not brace.reading.question for brace in board.braces[row])
    named = any(factor.base.keys and factor.form == "multiple" for factor in label.reading.factors)
    return doubt("part-of-multiple") if copied and unlabelled and named else None


def multiple_of_the_wrong_bar(board: Board, label: PlacedLabel) -> Message | None:
    """ "Ann has 3 times as many", on Ben's bar of three times Ann's."""
    row, drawn = label.rows[0], board.diagram.drawn
    named = board.rows_named(label.reading.subject.keys)
    if len(named) != 1 or named[0] is row or label.extent != row.solid:
        return None
    for factor in label.reading.factors:
        is_of_own = board.rows_named(factor.base.keys) == [row] if factor.base.keys else "as" in label.reading.tags
        is_multiple = factor.form == "multiple" and not factor.direction and factor.term.value != 1
        if is_of_own and is_multiple and drawn(*label.extent) == factor.term.value * drawn(*named[0].solid):
            return _REVERSED
    return None
