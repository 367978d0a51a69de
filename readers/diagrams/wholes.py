"""The base of a question for a factor: "what fraction?", "多?%", "是甲的?倍". The drawing cannot help here."""

from ...model.diagram import Row
from ...model.quantities import Extent
from .board import Board, PlacedLabel, solid_parts
from .references import References
from .states import initial, states
from .unclear import UnclearQuestion


def share_base(board: Board, references: References, label: PlacedLabel) -> Extent:
    question = label.reading.question
    assert question
    phrase = question.base
    if phrase.keys:
        matches = references.matches(phrase, label)
        named = references.named(phrase, label)
        distinct = {match.extent for match in matches}
        if named.extents and (named.certain or len(distinct) == 1) and _covers(matches[0], label):
            single_row = matches[0].is_name and named.extents[0] in matches[0].extents
            return _state_of(board, matches[0].rows[0], label) if single_row else named.extents[0]
        if "rest" in phrase.tags or not phrase.tags & {"total", "before"}:
            raise UnclearQuestion("unclear-base", name=phrase.text)
    marked = {other.extent for other in board.labels if "whole_one" in other.reading.tags} - {label.extent}
    if len(marked) == 1 and "than" not in label.reading.tags and label.direction >= 0:
        return marked.pop()
    # A profit is a share of the cost that it is added to.
    added = "surcharge" in label.reading.tags and "total" not in phrase.tags and not label.is_group
    direction = label.direction or int(added and label.extent[0].start != label.rows[0].whole.start)
    if base := _change_base(label, direction) if direction else _whole(board, label):
        return base
    raise UnclearQuestion("share-of-what")


def _state_of(board: Board, row: Row, label: PlacedLabel) -> Extent:
    """A row that changes is compared at the moment that the question's own span shows."""
    likeliest, *others = states(board, row, label.reading.tags)
    first, own = initial(board, row), label.rows[0]
    if not others or first == row.solid or label.reading.tags & {"before", "after"} or row is own:
        return (row.whole,) if row is own and "after" not in label.reading.tags else likeliest
    moments = {own.solid: row.solid, initial(board, own): first}
    if len(moments) == 2 and moments.get(label.extent):
        return moments[label.extent]
    if label.direction and label.extent[0].start != own.whole.start:
        return likeliest
    raise UnclearQuestion("which-moment", name=row.bar.name)


def _covers(match: PlacedLabel, label: PlacedLabel) -> bool:
    """Whether the match is more than one shared character."""
    assert label.reading.question
    keys, asked = match.reading.subject.keys, label.reading.question.base.keys
    return keys <= asked or asked <= keys or len(keys & asked) > 1


def _change_base(label: PlacedLabel, direction: int) -> Extent | None:
    """ "what percent more?" is of the shorter bar, and "what percent less?" of the longer."""
    row, span = label.rows[0], label.extent[0]
    if label.is_group or span.start == row.whole.start:
        return None
    return (row.prefix(span.start if direction > 0 else span.end),)


def _whole(board: Board, label: PlacedLabel) -> Extent | None:
    row, rows = label.rows[0], list(board.names)
    question = label.reading.question
    assert question
    others = [other for other in rows if other not in label.rows]
    if label.is_group:
        return _factor_base(board) or (solid_parts(rows) if others else None)
    is_part = label.extent != (row.whole,)
    base = _factor_base(board) if question.form != "multiple" else None
    if base and base != label.extent and (not is_part or board.diagram.drawn(*base) == board.diagram.drawn(row.whole)):
        return base
    if "total" in question.base.tags and not is_part:
        totals = [g.extent for g in board.groups if row in g.rows]
        named = [(r.whole,) for r in others if "total" in board.names[r].reading.tags]
        return next(iter(totals + named), solid_parts(rows) if others else None)
    if is_part and others and "rest" in board.names[row].reading.tags:
        # A part of a remainder may be asked as a share of that, or of the whole that it remains from.
        return None
    if is_part and (question.form != "multiple" or not others):
        return (row.whole,) if question.form != "multiple" else None
    if len(others) == 1 and (question.form == "multiple" or not board.groups):
        return _state_of(board, others[0], label)
    return None


def _factor_base(board: Board) -> Extent | None:
    """The one base that all the draft's fractions share."""
    bases = {base for _, factor, base in board.multiples if factor.form != "multiple"}
    return bases.pop() if len(bases) == 1 else None
