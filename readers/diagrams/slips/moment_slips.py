"""Words for before and after, or for what is left and what is gone, on a span of the other kind."""

from ....language import Message
from ...phrases import Reading
from ...phrases.lexer import lex
from ..board import Board, PlacedLabel
from ..states import LEAVES
from ..unclear import doubt

ARRIVES = frozenset({"gain", "get"})
_LATER = frozenset({"after", "rest"})
_GONE = frozenset({"loss", "done"})
_WITH_WHAT_WENT = doubt("with-what-went")


def swapped_moments(board: Board, label: PlacedLabel) -> Message | None:
    """ "left" over what was there and what was eaten, or "at first" over what is there now and what came."""
    tags = label.reading.tags
    earlier, later = "before" in tags and not tags & _LATER, bool(tags & _LATER) and "before" not in tags
    if not (earlier or later) or label.reading.factors or label.direction:
        return None
    inner = board.inside(label)
    changes = [b for b in inner if b.reading.tags & (LEAVES | ARRIVES)]
    others = [b for b in inner if b not in changes]
    if later and changes and all("loss" in b.reading.tags for b in changes):
        is_whole = "rest" in tags and label.reading.question and label.extent == (label.rows[0].whole,)
        if any("before" in b.reading.tags for b in others) or (is_whole and len(board.names) == 1):
            return _WITH_WHAT_WENT
    came = changes and all(b.reading.tags & ARRIVES and not board.diagram.is_dashed(b.extent[0]) for b in changes)
    if earlier and came and any("after" in b.reading.tags for b in others):
        return doubt("with-what-came")
    return None


def changes_on_the_wrong_side(board: Board, question: PlacedLabel) -> Message | None:
    """ "now?" without what came or with what went, or "at first?" without what went."""
    row, span, tags = question.rows[0], question.extent[0], question.reading.subject.tags
    if tags.isdisjoint(("before", *_LATER)) or question.direction or span.start != row.whole.start:
        return None
    is_dashed = board.diagram.is_dashed
    braces = [b for b in board.braces[row] if b.extent[0].start != span.start and not _names_another_bar(board, b)]
    inside = [brace for brace in braces if span.holds(brace.extent[0])]
    beyond = [brace for brace in braces if brace.extent[0].start >= span.end]
    if "before" in tags:
        went = any(is_dashed(b.extent[0]) and b.reading.tags & LEAVES for b in beyond)
        is_first = question.extent == row.solid and not tags & {*_LATER, "context", "context_after"}
        return doubt("without-what-went") if went and is_first else None
    starts = [b.extent[0] for b in board.braces[row] if "before" in b.reading.tags and b.extent[0].start == span.start]
    # What lies beyond may be yet to come, unless it is "more" or is drawn within what there was at first.
    came = (b for b in beyond if _came(b.reading))
    is_past = (any(first.holds(b.extent[0]) for first in starts) or _is_more_gained(board, b) for b in came)
    if "after" in tags and question.extent == row.solid and any(is_past):
        return doubt("without-what-came")
    added_on = any("loss" in b.reading.tags and b.extent[0].start >= first.end for b in inside for first in starts)
    # "left after the first cut" holds the second, but "left after both" and "left in the end" do not.
    is_last = "rest" in tags and tags & {"total", "after"} and not tags & {"position", "name"}
    kept_in = is_last and ("context" not in tags or "total" in tags) and any(is_dashed(b.extent[0]) for b in inside)
    return _WITH_WHAT_WENT if added_on or kept_in else None


def _came(reading: Reading) -> bool:
    if reading.tags & LEAVES or reading.question:
        return False
    is_certain = "two_way" not in reading.subject.tags or any(figure.direction > 0 for figure in reading.figures)
    return bool(reading.subject.tags & {"rise", "arrival"} or (is_certain and reading.tags & ARRIVES))


def _is_more_gained(board: Board, brace: PlacedLabel) -> bool:
    return len(board.names) == 1 and brace.direction > 0 and bool(brace.reading.tags & ARRIVES)


def _names_another_bar(board: Board, label: PlacedLabel) -> bool:
    phrases = (label.reading.subject, *(figure.base for figure in label.reading.figures))
    return any(row is not label.rows[0] for phrase in phrases for row in board.rows_named(phrase.keys))


def change_the_wrong_way(board: Board, label: PlacedLabel) -> Message | None:
    """ "dropped by 4" on what the later of two bars has over the earlier."""
    row, span, tags = label.rows[0], label.extent[0], label.reading.subject.tags
    if ("rise" in tags) == ("fall" in tags) or len(board.names) != 2 or not label.is_on_end:
        return None
    other = board.other_bar(row)
    lacks = board.diagram.is_dashed(span)
    if lacks != ("rise" in tags) or "comparative" in tags or board.rows_named(label.reading.subject.keys):
        return None
    is_later = "after" in board.names[row].reading.tags or "before" in board.names[other].reading.tags
    is_level = board.diagram.drawn(*other.solid) == board.diagram.x[span.end if lacks else span.start]
    asks_own = any(b.reading.question and b.extent == row.solid for b in (board.names[row], *board.braces[row]))
    return doubt("reversed-change") if is_later and is_level and asks_own else None


def second_change_of_the_first_base(board: Board, label: PlacedLabel) -> Message | None:
    """ "a further 10% off" or "up 20% of the new price", drawn as a share of what the first change was of."""
    changes = [(other, factor, base) for other, factor, base in board.multiples if factor.direction and base]
    for factor, base in ((factor, base) for other, factor, base in changes if other is label):
        is_named = board.diagram.rows[base[0].row] in board.rows_named(factor.base.keys)
        said = factor.base.tags & {"again", "after"} if factor.base.keys else "again" in label.reading.subject.tags
        follows = said and not is_named and "before" not in label.reading.tags
        size = board.diagram.drawn(*base)
        earlier = (
            other is not label and "after" not in its.base.tags and board.diagram.drawn(*its_base) == size
            for other, its, its_base in changes
        )
        if follows and any(earlier):
            return doubt("second-change")
    return None


def left_and_gone(board: Board, label: PlacedLabel) -> Message | None:
    """ "20 left" on the very span of "sold 2/3", or "price you pay?" on that of "30% off"."""
    row, tags = label.rows[0], label.reading.subject.tags
    if tags & {*LEAVES, "more", "less", "fall"} or label.direction:
        return None
    if not row.solid or not board.diagram.is_dashed(label.extent[0]) or len(board.names) > 1:
        return None
    others = [brace for brace in board.braces[row] if brace is not label]
    gone = [brace for brace in others if _is_gone(brace, tags.isdisjoint(("rest", "undone")))]
    # What is left after one sale may well go in the next.
    is_only_change = all(b.extent == label.extent for b in others if b in gone or b.reading.factors)
    is_all = not any(b.reading.has_numbers and not b.extent[0].overlaps(label.extent[0]) for b in others)
    is_wrong = gone and is_only_change and is_all
    return doubt("left-on-gone") if is_wrong else None


def _is_gone(brace: PlacedLabel, from_a_price: bool) -> bool:
    if from_a_price:
        return any(f.direction < 0 for f in brace.reading.factors)
    tags = brace.reading.subject.tags
    return bool(tags & _GONE) and tags.isdisjoint((*_LATER, "undone", "bound", "give", "context", "context_after"))


def gone_and_still_there(board: Board, label: PlacedLabel) -> Message | None:
    """ "used 30" on the solid part, where the dashed part is "used 2/5"."""
    row, reading = label.rows[0], label.reading
    if not row.dashed or label.extent != row.solid:
        return None
    nouns = {q.unit.text for q in reading.quantities if q.unit}
    words = {word.word for word in lex(reading.subject.text) if word.tags.isdisjoint(("filler", "possessive"))} - nouns
    dashed = (brace for brace in board.braces[row] if board.diagram.is_dashed(brace.extent[0]))
    is_wrong = words and any(words == {word.word for word in lex(brace.reading.subject.text)} for brace in dashed)
    return doubt("gone-on-left") if is_wrong else None
