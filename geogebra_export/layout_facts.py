"""Adds to a draft's facts what its drawing alone says, until every boundary is determined."""

from collections.abc import Iterator
from itertools import chain, pairwise

from ..solver.analysis import Analysis
from ..solver.conventions import conventions
from ..solver.diagram import Span
from ..solver.facts import ONE, Fact, Measure, Sum, linear_form
from ..solver.terms import UNITY, Number, constant, divide
from ..solver.witnesses import any_solution, evaluate


def complete(analysis: Analysis) -> tuple[list[Fact], list[Span]]:
    """Facts that fix every length, and the segments that labels and conventions fix. This uses up the search.

    The answers are already proved, so nothing added here can change one.
    """
    board, search = analysis.board, analysis.search
    while search.adopt_next():
        pass
    facts = [*board.facts, *chain.from_iterable(search.adopted), *_level_ends(analysis)]
    solution, _ = any_solution(analysis)

    def form(operand: Span | Measure) -> dict[int, Number]:
        return linear_form(((UNITY, operand),), (), board.diagram.origins)

    def is_open(operand: Span | Measure) -> bool:
        return search.system.value(form(operand)) is None

    def keep_proportion(operand: Span | Measure, to: Span | Measure) -> None:
        share: Sum = ((constant(divide(evaluate(form(operand), solution), evaluate(form(to), solution))), to),)
        fact, size = Fact("copy", 0, ((UNITY, operand),), share), len(search.system)
        if search.system.add(search.form(fact)) and len(search.system) > size:
            facts.append(fact)

    rows = board.diagram.rows.values()
    segments = [segment for row in rows for segment in row.segments]
    determined = [segment for segment in segments if not is_open(segment)]
    # Open parts of a row share what is left as they are drawn, and what is still open keeps its size.
    for row in rows:
        for before, segment in pairwise([segment for segment in row.segments if is_open(segment)]):
            keep_proportion(segment, before)
    for operand in chain[Span | Measure](segments, board.measures):
        if is_open(operand):
            keep_proportion(operand, ONE)
    return facts, determined


def _level_ends(analysis: Analysis) -> Iterator[Fact]:
    """Ends that are level stay level, unless each has its own number and they only happen to be equal."""
    board = analysis.board
    stated = {fact.left for fact in board.facts if fact.kind == "amount" and all(of is ONE for _, of in fact.right)}
    spans = {total[0][1] for total in stated if len(total) == 1}
    for fact, *_ in conventions(board):
        if fact.kind != "level":
            return
        if not spans.issuperset(span for _, span in fact.left + fact.right):
            yield fact
