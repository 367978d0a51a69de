"""What `vary` may change in a plain draft, and the draft redrawn with other numbers.

Factors and counts stay, since the drawing is cut by them. So does every equality that the drawing shows, even by
accident: it may be what told the reader how a label is meant.
"""

from dataclasses import replace
from itertools import chain, pairwise

from ..dsl import Draft, Link, Statement, TwdError
from ..dsl.numbers import divide
from ..macros.numbers import numbers_in, renumbered
from ..macros.variation import Choice, Structure, multipliers, sums_of
from ..solver.analysis import Analysis
from ..solver.conventions import conventions
from ..solver.diagram import Span
from ..solver.facts import length
from ..solver.terms import MINUS
from ..verifier.repairs.redraw import drawn_at


class PlainTemplate:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis = analysis
        board, diagram = analysis.board, analysis.board.diagram
        self._scale = analysis.interpretation.scale or 1
        if board.doubts:
            raise TwdError(f"cannot vary this draft: the label on line {board.doubts[0].label.line} is not understood")
        facts = [*board.facts, *chain.from_iterable(conventions(board))]
        sums = sums_of(facts, analysis.findings)
        amounts = {given for total in sums for term, _ in total for given in term.givens()} - multipliers(sums)
        # A number changes only if each place that writes it is one of those amounts.
        written = numbers_in(" ; ".join(label.text for label in board.labels))
        in_digits = [given for given in amounts if given.value in numbers_in(given.text)]
        varied = [g for g in in_digits if written[g.value] == sum(other.value == g.value for other in in_digits)]
        spans = [Span(n, *ends) for n, row in diagram.rows.items() for ends in pairwise(row.point_at.values())]
        sizes = [(length((span,)), divide(diagram.drawn(span), self._scale)) for span in spans]
        # What is left over after counting groups must stay smaller than a group.
        for row in {span.row for ask in board.asks if ask.kind == "count" for span in ask.extent}:
            for short, long in pairwise(sorted(diagram.rows[row].segments, key=diagram.drawn)):
                if gap := diagram.drawn(long) - diagram.drawn(short):
                    sizes.append((length((long,)) + length((short,), MINUS), divide(gap, self._scale)))
        self.structure = Structure(board, facts, analysis.findings, sizes, varied)

    def filled(self, structure: Structure, choice: Choice) -> Draft:
        def relabelled(s: Statement) -> Statement:
            return s if isinstance(s, Link) else s.with_text(renumbered(s.text, choice.givens))

        positions = dict.fromkeys(structure.board.diagram.origins, 0) | choice.positions
        drawn = drawn_at(self._analysis, {point: x * self._scale for point, x in positions.items()}, {})
        return replace(drawn, statements=tuple(map(relabelled, drawn.statements)))
