"""What a bar model says without words: level ends, runs of equal units, and copies of another row's part.

These are weaker than any label. Other equal lengths are accidents, and give no relation.
"""

from collections.abc import Iterator
from itertools import chain, combinations, groupby, islice, takewhile

from ...dsl.budget import spend
from ...dsl.numbers import Number
from ...model.diagram import Row
from ...model.quantities import Span
from ...model.relations import Convention, Grounds, Same
from ..phrases import Reading
from .board import Board

_MOST_TWINS = 20
_MOST_SOURCES = 20
_LONGEST_PATTERN = 6


def conventions(board: Board) -> Iterator[Convention]:
    """In the fixed order in which they are tried."""
    yield from _levels(board)
    for row in board.diagram.rows.values():
        for run in _runs(board, row):
            first, *others = [board.diagram.quantity((unit,)) for unit in run]
            yield tuple(Same(row.bar.line, unit, first, source="run") for unit in others)
    yield from _copies(board)
    for row in board.diagram.rows.values():
        yield from _patterns(board, row)


def _levels(board: Board) -> Iterator[Convention]:
    diagram = board.diagram
    ending: dict[Number, list[tuple[Span, Number | None, Number]]] = {}
    for row in diagram.rows.values():
        marked = {point for brace in board.braces[row] for point in brace.extent[0][1:]}
        sizes = [diagram.drawn(segment) for segment in row.segments]
        for place, (segment, size) in enumerate(zip(row.segments, sizes, strict=True)):
            # Deep inside a run, a boundary meets another row's by chance, unless that row has the same unit.
            inside = 0 < place < len(sizes) - 1 and sizes[place - 1] == size == sizes[place + 1]
            unit = size if inside and segment.end not in marked else None
            prefix, level = row.prefix(segment.end), ending.setdefault(diagram.x[segment.end], [])
            for above, its_unit, its_size in reversed(level):
                if unit in (None, its_size) and its_unit in (None, size):
                    yield (_equal("level", board, prefix, above),)
                    break
            level.append((prefix, unit, size))


def _equal(source: Grounds, board: Board, span: Span, other: Span) -> Same:
    rows, quantity = board.diagram.rows, board.diagram.quantity
    return Same(
        rows[span.row].bar.line, quantity((span,)), quantity((other,)), source=source, related=rows[other.row].bar.line
    )


def _runs(board: Board, row: Row) -> Iterator[list[Span]]:
    diagram = board.diagram
    counted = _counted(board, row)
    # The units of "3 times Ann" end with its brace, and a fraction cuts dashed and solid parts alike.
    own = [(label, factor) for label, factor, _ in board.multiples if label.rows[0] is row and not label.is_group]
    ends = sorted(label.extent[-1].end for label, factor in own if factor.form == "multiple" and not label.is_name)
    in_units = any(factor.form != "multiple" for _, factor in own)
    shared = any(brace.reading.tags & {"each", "same"} for brace in board.braces[row])
    dashed, apart = set(row.dashed), _set_apart(board, row)

    def kind(segment: Span) -> tuple[object, ...]:
        past = sum(end <= segment.start for end in ends)
        return diagram.drawn(segment), past, segment in dashed and not in_units, segment in apart and segment

    for _, units in groupby(row.segments, kind):
        run = list(units)
        chance = len(run) == 2 and not shared and _are_told_apart(board, run)
        if len(run) > 1 and not chance and not any(span.holds(run[0]) and span.holds(run[-1]) for span in counted):
            yield run


def _are_told_apart(board: Board, pair: list[Span]) -> bool:
    """Two equal segments are a coincidence if one is asked for, or has words of its own and no number."""
    readings = [[brace.reading for brace in board.braces_on(segment)] for segment in pair]
    if any(reading.question for own in readings for reading in own):
        return True
    words = [frozenset().union(*(reading.subject.keys for reading in own)) for own in readings]
    unsized = [own and keys and not any(r.has_numbers for r in own) for own, keys in zip(readings, words, strict=True)]
    return any(unsized) and not words[0] & words[1]


def _patterns(board: Board, row: Row) -> Iterator[Convention]:
    """A unit of several segments, repeated from the row's start: 30 20 30 20 30 20."""
    lengths, segments = row.bar.lengths, row.segments
    for period in range(2, min(len(lengths) // 2, _LONGEST_PATTERN) + 1):
        same = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(lengths, lengths[period:], strict=False)))
        repeated = range(period, period + same - same % period)
        if repeated and len(set(lengths[:period])) > 1:
            yield tuple(_equal("copy", board, segments[at], segments[at % period]) for at in repeated)
            return


def _counted(board: Board, row: Row) -> list[Span]:
    """The spans whose units a question counts. Counting those that are drawn is no way to answer it."""
    spans = [span for ask in board.questions if ask.kind in ("count", "multiple") for span in ask.span]
    return [span for span in spans if span.row == row.bar.row and not _leaves_remainder(board, row, span)]


def _leaves_remainder(board: Board, row: Row, span: Span) -> bool:
    """Whether the span holds as many units as fit in a given whole. The rest is then shorter than one."""
    rest = board.diagram.drawn(row.suffix(span.end))
    whole_given = any(label.reading.quantities for label in (board.names[row], *board.braces_on(row.whole)))
    return whole_given and not board.misfits and 0 < rest < board.diagram.drawn(row.segments[0])


def _set_apart(board: Board, row: Row) -> set[Span]:
    """Segments that a label marks as a difference, a transfer or left out, whatever their length."""
    braces = [brace for brace in board.braces[row] if not brace.reading.factors]
    return {brace.extent[0] for brace in braces if brace.direction or _is_other_than_unit(brace.reading)}


def _is_other_than_unit(reading: Reading) -> bool:
    compares = reading.tags & {"more", "less"} and not reading.tags & {"weak"} and not reading.has_numbers
    elides = "ellipsis" in reading.tags and not reading.has_numbers
    return bool(compares or elides or "difference" in reading.tags or ("get" in reading.tags and not reading.question))


def _copies(board: Board) -> Iterator[Convention]:
    diagram = board.diagram
    rows = list(diagram.rows.values())
    wholes: dict[Number, list[Span]] = {}
    for row in rows:
        for span in dict.fromkeys((row.whole, *row.solid)):
            wholes.setdefault(diagram.drawn(span), []).append(span)
    asked = {ask.span for ask in board.questions}
    parts: dict[Number, list[Span]] = {}
    for row in rows:
        spans = [*row.segments, *(brace.extent[0] for brace in board.braces[row])]
        # A row's first part of each size stands for the others.
        for size, span in {diagram.drawn(span): span for span in reversed(spans)}.items():
            parts.setdefault(size, []).append(span)
    for row in rows:
        counted, apart = _counted(board, row), _set_apart(board, row)
        for segment in row.segments:
            if (
                (segment,) in asked
                or segment in apart
                or any(span.holds(segment) and span.start != segment.start for span in counted)
            ):
                continue
            size = diagram.drawn(segment)
            sources = (s for s in chain(wholes.get(size, ()), parts[size]) if s.row != segment.row)
            if source := next((s for s in islice(sources, _MOST_SOURCES) if _may_copy(board, segment, s, asked)), None):
                yield (_equal("copy", board, segment, source),)
    for group in board.groups:
        for span in wholes.get(diagram.drawn(*group.extent), ()):
            if diagram.rows[span.row] not in group.rows:
                line = diagram.rows[span.row].bar.line
                yield (Same(line, diagram.quantity((span,)), group.quantity(), source="copy", related=group.line),)
    # One question on spans of two rows, as "? years" is on both the son's bar and the father's.
    for first, second in combinations(board.questions[:_MOST_TWINS], 2):
        if len(first.span) > 1 or len(second.span) > 1:
            continue
        # A bare "?" says less, unless one is dashed and the other solid, like the halves of a transfer.
        moves = diagram.is_dashed(first.span[0]) != diagram.is_dashed(second.span[0])
        at_ends = all(ask.span[0].end == diagram.rows[ask.span[0].row].whole.end for ask in (first, second))
        twins = first.label == second.label and (len(first.label) > 1 or (moves and at_ends))
        if twins and diagram.drawn(*first.span) == diagram.drawn(*second.span):
            yield (_equal("copy", board, second.span[0], first.span[0]),)


def _may_copy(board: Board, segment: Span, source: Span, asked: set[tuple[Span, ...]]) -> bool:
    """A whole bar may be copied anywhere. A part may be copied by a row that builds on its row, or repeats it."""
    diagram = board.diagram
    row, other = diagram.rows[segment.row], diagram.rows[source.row]
    # If the source is level with another segment of this row, a copy would only equate two of the row's own.
    spend(3 + len(row.segments) * diagram.steps_per_span / 3)
    twin = Span(segment.row, row.point_at.get(diagram.x[source.start], 0), row.point_at.get(diagram.x[source.end], 0))
    if twin != segment and twin in row.segments:
        return False
    if source == other.whole or (source,) == other.solid:
        return True
    if (source,) in asked and source.start != other.whole.start:
        return False
    shares_boundary = any(diagram.x[own.end] in other.point_at for own in row.segments)
    size = diagram.drawn(segment)
    return shares_boundary or sum(diagram.drawn(s) == size for s in (*row.segments, *other.segments)) > 2
