"""Redraws a draft to scale from its labels, keeping its topology."""

from dataclasses import replace
from fractions import Fraction
from itertools import chain, pairwise
from math import ceil

from ...dsl import Bar, Brace, Draft, Group, Link, Statement
from ...dsl.numbers import Number, divide, exact
from ...solver.analysis import Analysis
from ...solver.diagram import CONSTANT, Row, Span
from ...solver.search import Search
from ...solver.witnesses import any_solution

Positions = dict[int, Number]
_MOST_UNITS = 100


def redraw(analysis: Analysis) -> Draft:
    board, interpretation = analysis.board, analysis.interpretation
    if analysis.conflict or interpretation.is_drawn_true:
        return analysis.draft
    if not board.misfits:
        return drawn_at(analysis, {p: divide(x, interpretation.scale or 1) for p, x in enumerate(board.diagram.x)}, {})
    if board.doubts or analysis.blocking:
        return analysis.draft
    recut = _miscounted(analysis)
    if positions := _solved(analysis, recut):
        return drawn_at(analysis, positions, recut)
    return drawn_at(analysis, dict.fromkeys(board.diagram.origins, 0) | any_solution(analysis)[0], {})


def _miscounted(analysis: Analysis) -> dict[Span, int]:
    """Spans drawn with another number of units than their label has: "5 times" over four."""
    board = analysis.board
    lines = {fact.line for fact in board.misfits}
    counts = [(label, factor.term.value) for label, factor, _ in board.multiples if factor.form == "multiple"]
    return {
        label.extent[0]: int(count)
        for label, count in counts
        if label.line in lines and not label.is_group and not label.direction and count in range(2, _MOST_UNITS)
        if len(board.equal_parts(label)) not in (0, count)
    }


def _solved(analysis: Analysis, recut: dict[Span, int]) -> Positions | None:
    """Positions by the labels, then by the conventions. What is still free keeps its drawn length."""
    board, diagram = analysis.board, analysis.board.diagram
    sums = chain((f.left + f.right for f in board.facts if f.kind != "parts"), (a.numerator for a in board.asks))
    marked = {point for total in sums for _, span in total if isinstance(span, Span) for point in span[1:]}
    marked |= {point for label in board.labels for span in label.extent for point in span[1:]}
    dropped = {point for span in recut for point in range(span.start + 1, span.end)} - marked
    search = Search(board)
    while search.adopt_next():
        pass
    system, positions = search.system, dict.fromkeys(diagram.origins, exact(0))
    for row in diagram.rows.values():
        for start, end in pairwise(point for point in row.point_at.values() if point not in dropped):
            drawn = divide(diagram.x[end] - diagram.x[start], analysis.interpretation.scale or 1)
            system.add({end: 1, CONSTANT: -drawn} | ({} if start in diagram.origins else {start: -1}))
            position = system.value({end: 1})
            if position is None or position <= positions[start]:
                return None
            positions[end] = position
    return positions


def drawn_at(analysis: Analysis, positions: Positions, recut: dict[Span, int]) -> Draft:
    diagram = analysis.board.diagram
    old_width = max(bar.boundaries[-1] for bar in analysis.draft.bars.values())
    new_width = max(positions[row.whole.end] for row in diagram.rows.values())

    def moved(row: int, x: Number) -> Number:
        return positions[diagram.rows[row].point_at[x]]

    def redrawn(s: Statement) -> Statement:
        match s:
            case Bar():
                return replace(s, lengths=_lengths(diagram.rows[s.row], positions, recut))
            case Brace():
                return replace(s, start=moved(s.row, s.start), end=moved(s.row, s.end))
            case Link():
                return replace(s, x=moved(s.first_row, s.x))
            case Group():
                return replace(s, place=ceil(divide(s.place * new_width, old_width))) if s.place >= old_width else s

    return replace(analysis.draft, statements=tuple(map(redrawn, analysis.draft.statements)))


def _lengths(row: Row, positions: Positions, recut: dict[Span, int]) -> tuple[Number, ...]:
    # Each boundary, and whether the segment that starts there is dashed.
    starts = {Fraction(positions[s.start]): s in row.dashed for s in row.segments if s.start in positions}
    for span, count in recut.items():
        if span.row == row.bar.row:
            start, unit = positions[span.start], Fraction(positions[span.end] - positions[span.start], count)
            for cut in (start + n * unit for n in range(1, count)):
                starts.setdefault(cut, starts[max(x for x in starts if x <= cut)])
    boundaries = [*sorted(starts), Fraction(positions[row.whole.end])]
    return tuple(start - end if starts[start] else end - start for start, end in pairwise(boundaries))
