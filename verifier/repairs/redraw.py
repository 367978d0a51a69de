"""Redraws a draft to scale from its labels, keeping its topology."""

from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from math import ceil

from ...dsl import Bar, Brace, Draft, Group, Link, Statement
from ...dsl.numbers import Number, divide, exact
from ...model.diagram import Diagram, Row
from ...model.drawing import Drawing
from ...model.graph import Model
from ...model.quantities import CONSTANT, Span
from ...solver.analysis import Analysis
from ...solver.search import Search
from ...solver.witnesses import any_solution

PointPositions = dict[int, Number]
_MOST_UNITS = 100


def redraw(analysis: Analysis) -> Draft:
    model, diagram, drawing = analysis.model, analysis.model.diagram, analysis.model.drawing
    if not drawing or analysis.conflict or drawing.is_true:
        return model.draft
    if not drawing.misfits:
        return drawn_at(diagram, {p: divide(x, drawing.scale or 1) for p, x in enumerate(diagram.x)}, {})
    if analysis.doubts or analysis.blocking:
        return model.draft
    recut = _miscounted(diagram, drawing)
    if positions := _solved(model, drawing, recut):
        return drawn_at(diagram, positions, recut)
    return drawn_at(diagram, dict.fromkeys(diagram.origins, 0) | any_solution(analysis.search)[0], {})


def _miscounted(diagram: Diagram, drawing: Drawing) -> dict[Span, int]:
    """Returns the spans that are drawn with another number of units than their label has: "5 times" over four."""
    lines = {relation.line for relation in drawing.misfits}
    return {
        caption.extent[0]: int(count)
        for caption, count, form, _, _ in drawing.multiples
        if form == "multiple" and count in range(2, _MOST_UNITS)
        if caption.line in lines and not caption.is_group and not caption.direction
        if diagram.fill_equally(parts := caption.parts(diagram), caption.extent) and len(parts) != count
    }


def _solved(model: Model, drawing: Drawing, recut: dict[Span, int]) -> PointPositions | None:
    """Returns positions by the labels, then by the conventions. What is still free keeps its drawn length."""
    diagram = model.diagram
    extents = [q.spans for relation in model.relations if relation.source != "parts" for q in relation.quantities]
    extents += [q.spans for question in model.questions for _, _, q in question.numerator]
    extents += [caption.extent for caption in drawing.captions.values()]
    marked = {point for extent in extents for span in extent for point in span[1:]}
    dropped = {point for span in recut for point in range(span.start + 1, span.end)} - marked
    search = Search(model)
    while search.adopt_next():
        pass
    system, positions = search.system, dict.fromkeys(diagram.origins, exact(0))
    for row in diagram.rows.values():
        for start, end in pairwise(point for point in row.point_at.values() if point not in dropped):
            drawn = divide(diagram.x[end] - diagram.x[start], drawing.scale or 1)
            system.add({end: 1, CONSTANT: -drawn} | ({} if start in diagram.origins else {start: -1}))
            position = system.value({end: 1})
            if position is None or position <= positions[start]:
                return None
            positions[end] = position
    return positions


def drawn_at(diagram: Diagram, positions: PointPositions, recut: dict[Span, int]) -> Draft:
    old_width = max(bar.boundaries[-1] for bar in diagram.draft.bars.values())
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

    return replace(diagram.draft, statements=tuple(map(redrawn, diagram.draft.statements)))


def _lengths(row: Row, positions: PointPositions, recut: dict[Span, int]) -> tuple[Number, ...]:
    # Each boundary, and whether the segment that starts there is dashed.
    starts = {Fraction(positions[s.start]): s in row.dashed for s in row.segments if s.start in positions}
    for span, count in recut.items():
        if span.row == row.bar.row:
            start, unit = positions[span.start], Fraction(positions[span.end] - positions[span.start], count)
            for cut in (start + n * unit for n in range(1, count)):
                starts.setdefault(cut, starts[max(x for x in starts if x <= cut)])
    boundaries = [*sorted(starts), Fraction(positions[row.whole.end])]
    return tuple(start - end if starts[start] else end - start for start, end in pairwise(boundaries))
