"""Which part of a bar is meant, where its dashed and gained segments make "before" and "after" differ."""

from ...dsl.budget import spend
from ...model.diagram import Row, joined
from ...model.quantities import Extent, Span
from .board import Board, PlacedLabel, solid_parts
from .unclear import doubt

_ARRIVES = frozenset({"get", "gain", "plus"})
LEAVES = frozenset({"give", "loss"})


def place_names_and_groups(board: Board) -> None:
    for row, label in board.names.items():
        label.extents = _name_extents(board, row, label)
    for label in board.groups:
        label.rows = _rows_listed(board, label)
        label.extents = _group_extents(board, label)


def _name_extents(board: Board, row: Row, name: PlacedLabel) -> list[Extent]:
    tags = name.reading.tags
    if not name.reading.question or name.reading.has_numbers:
        return states(board, row, tags)
    if tags & LEAVES and row.dashed and not tags & {"after", "context_after", "rest", "before"}:
        return [joined(row.dashed)]
    if "total" in tags and not tags & {"after", "rest"} and _removed(board, row):
        return [initial(board, row)]
    # Where a brace already speaks of the solid part, a question in the name is about the whole.
    on_solid = [brace.reading for brace in board.braces[row] if brace.extent == row.solid]
    solid_named = any(reading.has_numbers or "rest" in reading.tags for reading in on_solid)
    return states(board, row, tags, solid_first=not (solid_named and _removed(board, row)))


def is_half_perimeter(group: PlacedLabel) -> bool:
    """ "perimeter" beside one length and one width, unless each bar is drawn twice over."""
    doubled = all(len(row.segments) % 2 == 0 for row in group.rows)
    return "perimeter" in group.reading.tags and len(group.rows) == 2 and not doubled


def _rows_listed(board: Board, group: PlacedLabel) -> list[Row]:
    """A `VB` cannot skip a row, but "Ann and Cy" may stand beside Ben's too."""
    listed = [row for row in board.rows_named(group.reading.subject.keys) if row in group.rows]
    return listed if len(listed) > 1 and listed[0] is group.rows[0] and listed[-1] is group.rows[-1] else group.rows


def states(board: Board, row: Row, tags: frozenset[str], solid_first: bool = False) -> list[Extent]:
    """What a word for the whole row may mean, likeliest first."""
    whole = (row.whole,)
    if len(row.segments) == 1:
        return [whole]
    solid, first = row.solid or whole, initial(board, row)
    if "before" in tags:
        order = [first, whole, solid]
    elif solid_first or tags & {"after", "rest"} or not _removed(board, row):
        order = [solid, whole, first]
    else:
        order = [whole, solid, first]
    return list(dict.fromkeys(order))


def initial(board: Board, row: Row) -> Extent:
    """What the row held at first: with what has left it, and without what has arrived or was never there."""
    spend(1 + len(board.braces[row]) / 2)
    later = [
        brace.extent[0]
        for brace in board.braces[row]
        if (brace.reading.tags & _ARRIVES and _is_solid_addition(board, row, brace.extent[0])) or is_gap(board, brace)
    ]
    spend(len(row.segments) * len(later) / 6)
    kept = joined(s for s in row.segments if not any(span.holds(s) for span in later)) if later else ()
    return kept or (row.whole,)


def _is_solid_addition(board: Board, row: Row, span: Span) -> bool:
    return span.start != row.whole.start and not board.diagram.is_dashed(span)


def is_gap(board: Board, brace: PlacedLabel) -> bool:
    """A dashed span that only shows how far the row falls short of another."""
    span, diagram = brace.extent[0], board.diagram
    if not diagram.is_dashed(span) or brace.reading.tags & LEAVES:
        return False
    if not brace.direction and "difference" not in brace.reading.tags:
        return False
    spend(len(diagram.rows) * diagram.steps_per_span / 4 + len(board.braces[brace.rows[0]]) / 5)
    end = diagram.x[span.end]
    level = any(end in other.point_at for other in diagram.rows.values() if other is not brace.rows[0])
    # "10 less", at the end of "twice Ann"
    offsets = any(b.reading.factors and b.extent[0].holds(span) for b in board.braces[brace.rows[0]] if b is not brace)
    return level or offsets or "than" in brace.reading.tags


def _removed(board: Board, row: Row) -> list[Span]:
    """The dashed spans that the row once held, as against those that only reach to another row's end."""
    if not row.dashed:
        return []
    spend(len(board.names) * board.diagram.steps_per_span / 2)
    dashed = [brace for brace in board.braces[row] if board.diagram.is_dashed(brace.extent[0])]
    ends = {board.diagram.x[other.solid[-1].end] for other in board.names if other.solid and other is not row}
    unlabelled = [] if dashed or board.diagram.x[row.whole.end] in ends else row.dashed
    return unlabelled + [brace.extent[0] for brace in dashed if not is_gap(board, brace)]


def _group_extents(board: Board, label: PlacedLabel) -> list[Extent]:
    tags = label.reading.tags
    wholes = tuple(row.whole for row in label.rows)
    solid = solid_parts(label.rows) or wholes
    first = joined(span for row in label.rows for span in initial(board, row))
    if "before" in tags:
        order = [first, solid, wholes]
    elif "loss" in tags and not tags & {"rest", "after", "bound"} and (gone := _lost(board, label.rows)):
        order = [gone, solid]
    else:
        order = [solid, first, wholes]
    return list(dict.fromkeys(order))


def _lost(board: Board, rows: list[Row]) -> Extent:
    """The dashed parts that "total sold?" asks for, if their own labels also speak of a loss."""
    dashed = [brace for row in rows for brace in board.braces[row] if board.diagram.is_dashed(brace.extent[0])]
    if not any(brace.reading.tags & LEAVES for brace in dashed):
        return ()
    return joined(span for row in rows for span in row.dashed)


def find_misplaced_gaps(board: Board) -> None:
    """ "35 less" on a dashed end that starts, instead of ending, level with the bar that it is less than."""
    diagram = board.diagram
    for row, braces in board.braces.items():
        if not row.dashed or not row.solid or row.dashed[-1].end != row.whole.end:
            continue
        ends = [brace for brace in braces if brace.extent[0].end == row.whole.end]
        if len(ends) != 1 or ends[0].direction >= 0 or board.names[row].reading.has_numbers:
            continue
        others = [other for other in diagram.rows.values() if other is not row]
        if any(diagram.x[row.whole.end] in other.point_at for other in others) or not _is_gap_word(ends[0]):
            continue
        start = diagram.x[ends[0].extent[0].start]
        level = next((other for other in others if diagram.drawn(other.whole) == start), None)
        # "9 over" on one way of sharing and "5 short" on another do meet at the same whole.
        if level and not any(b.extent[0].end == level.whole.end and _is_surplus(b) for b in board.braces[level]):
            board.doubt(ends[0], doubt("no-shorter", name=level.bar.name), "gap", level.bar)


def _is_surplus(brace: PlacedLabel) -> bool:
    return brace.direction > 0 or "rest" in brace.reading.tags


def _is_gap_word(brace: PlacedLabel) -> bool:
    """ "35 less" compares two bars, while "-35" and "20% off" take from one."""
    return not brace.reading.factors and not brace.reading.tags & {"minus", *LEAVES}
