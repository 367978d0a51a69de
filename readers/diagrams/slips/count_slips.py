"""Labels that say how many things they are about, and stand on fewer."""

from collections.abc import Collection, Iterator

from ....dsl.numbers import Number
from ....language import Message, is_ideographic
from ....model.givens import is_spelled
from ..board import Board, PlacedLabel
from ..unclear import doubt


def too_few_bars(board: Board, label: PlacedLabel) -> Message | None:
    """ "all three?" over two bars of three."""
    for count in _head_counts(label, board.names.values()):
        if count == len(board.names) > len(label.rows) and not _is_drawn_in(board, label, count):
            return doubt("too-few-bars", count=count, bars=len(label.rows))
    return None


def too_few_parts(board: Board, label: PlacedLabel) -> Message | None:
    """ "both girls?" on the bar of one, or "the three days" over two of a bar's three parts."""
    row = label.rows[0]
    name = board.names[row].reading.subject
    if label.direction or not label.reading.question or label.reading.factors or name.keys & label.reading.subject.keys:
        return None
    for count in _head_counts(label, board.names.values() if len(board.names) > 1 else ()):
        if label.extent == row.solid and count == len(board.names) and "total" not in name.tags:
            bases = (base for other, _, base in board.multiples if other.extent == label.extent and base)
            is_multiple = any(base[0].row != row.bar.row for base in bases)
            is_compared = any(brace.direction for brace in board.braces[row])
            if is_multiple or is_compared or len(row.segments) == 1:
                return doubt("one-bar", count=count)
        elif count == len(row.segments) > len(board.parts(label)) > 1 and len(board.names) == 1 and not row.dashed:
            return doubt("too-few-parts", count=count, parts=len(board.parts(label)))
    return None


def _head_counts(label: PlacedLabel, names: Collection[PlacedLabel]) -> Iterator[Number]:
    """The numbers that a label spells out to say how many people it is about, or how many of the things so named."""
    if "both" in label.reading.subject.tags:
        yield 2
    for q in label.reading.quantities:
        noun = q.unit.noun or q.unit.text if q.unit else ""
        # The 个 of 三个班 is in no name.
        key = noun[-1] if is_ideographic(noun) else noun
        is_named = (
            not key or "people" in label.reading.subject.tags or all(key in n.reading.subject.keys for n in names)
        )
        if is_named and not q.per and not q.context and is_spelled(q.term):
            yield q.term.value


def _is_drawn_in(board: Board, label: PlacedLabel, count: Number) -> bool:
    """Whether the bars under the label have that many parts, as "three weeks" may be of each bar or of both."""
    parts = [len(row.segments) for row in label.rows]
    repeats = any(board.names[row].reading.has_numbers or board.names[row].reading.subject.parts for row in label.rows)
    return repeats or all(own == count for own in parts)
