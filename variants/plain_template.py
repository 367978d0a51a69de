"""What `vary` may change in a plain draft, and the draft redrawn with other numbers.

Factors and counts stay, since the drawing is cut by them. So does every equality that the drawing shows, even by
accident: it may be what told the reader how a label is meant.
"""

from dataclasses import replace
from itertools import chain, pairwise

from ..dsl import Draft, Link, Statement, TwdError
from ..dsl.numbers import divide
from ..model.equations import Sum, as_sum, difference
from ..model.quantities import Span
from ..solver.analysis import Analysis
from ..solver.search import equations_of
from ..verifier.repairs.redraw import drawn_at
from .chooser import Choice, Structure
from .digits import numbers_in, renumbered
from .freedom import movable_givens


class PlainTemplate:
    def __init__(self, analysis: Analysis) -> None:
        self._model = model = analysis.model
        diagram = model.diagram
        assert model.drawing
        self._scale = model.drawing.scale or 1
        if analysis.doubts:
            raise TwdError(f"cannot vary this draft: the label on line {analysis.doubts[0].line} is not understood")
        equations = [*analysis.search.equations, *equations_of(chain.from_iterable(model.conventions()))]
        # A number changes only if each place that writes it is one of the amounts that can move.
        in_labels = numbers_in(" ; ".join(model.draft.texts))
        amounts = [g for g, scales in movable_givens(analysis).items() if not scales and g.value in numbers_in(g.text)]
        varied = [g for g in amounts if in_labels[g.value] == sum(other.value == g.value for other in amounts)]

        def size(span: Span) -> Sum:
            return as_sum(diagram.quantity((span,)))

        spans = [Span(n, *ends) for n, row in diagram.rows.items() for ends in pairwise(row.point_at.values())]
        sizes = [(size(span), divide(diagram.drawn(span), self._scale)) for span in spans]
        # What is left over after counting groups must stay smaller than a group.
        for row in {span.row for question in model.questions if question.kind == "count" for span in question.span}:
            for short, long in pairwise(sorted(diagram.rows[row].segments, key=diagram.drawn)):
                if gap := diagram.drawn(long) - diagram.drawn(short):
                    sizes.append((difference(size(long), size(short)), divide(gap, self._scale)))
        self.structure = Structure(model, equations, analysis.findings, sizes, varied)

    def filled(self, structure: Structure, choice: Choice) -> Draft:
        def relabelled(s: Statement) -> Statement:
            return s if isinstance(s, Link) else s.with_text(renumbered(s.text, choice.givens))

        positions = dict.fromkeys(self._model.diagram.origins, 0) | choice.positions
        drawn = drawn_at(self._model.diagram, {point: x * self._scale for point, x in positions.items()}, {})
        return replace(drawn, statements=tuple(map(relabelled, drawn.statements)))
