"""Adds to a draft's facts what its drawing alone says, until every boundary is determined."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, pairwise

from ..dsl.numbers import Number, divide
from ..solver.analysis import Analysis
from ..solver.conventions import conventions
from ..solver.diagram import Span
from ..solver.facts import ONE, Fact, Measure, Sum, length, linear_form
from ..solver.linear import evaluate
from ..solver.terms import UNITY, constant
from ..solver.witnesses import any_solution


def complete(analysis: Analysis) -> tuple[list[Fact], list[Span]]:
    """Facts that fix every length, and the segments that labels and conventions fix.

    The answers are already proved, so nothing added here can change one.
    """
    analysis = replace(analysis, search=analysis.search.restarted())
    board, search = analysis.board, analysis.search
    while search.adopt_next():
        pass
    facts = [*board.facts, *chain.from_iterable(search.adopted), *_level_ends(analysis)]
    solution, _ = any_solution(analysis)

    def form(operand: Span | Measure) -> dict[int, Number]:
        return linear_form(((UNITY, operand),), (), board.diagram.origins)

    def is_open(operand: Span | Measure) -> bool:
        return search.system.value(form(operand)) is None

    def adopt(fact: Fact) -> None:
        search.system.add(search.form(fact))
        facts.append(fact)

    def keep_proportion(operand: Span | Measure, to: Span | Measure) -> None:
        share: Sum = ((constant(divide(evaluate(form(operand), solution), evaluate(form(to), solution))), to),)
        fact = Fact("copy", 0, ((UNITY, operand),), share)
        if search.system.value(search.form(fact)) is None:
            adopt(fact)

    for fact in _counted_units(analysis):
        if not evaluate(search.form(fact), solution):
            adopt(fact)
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
    """A bar's end stays level with what it meets, unless each has its own number and they only happen to be equal."""
    board = analysis.board
    stated = {fact.left for fact in board.facts if fact.kind == "amount" and all(of is ONE for _, of in fact.right)}
    spans = {total[0][1] for total in stated if len(total) == 1}
    ends = {row.prefix(span.end) for row in board.diagram.rows.values() for span in (row.whole, *row.solid)}
    for fact, *_ in conventions(board):
        if fact.kind != "level":
            return
        pair = {span for _, span in fact.left + fact.right}
        if pair & ends and not pair <= spans:
            yield fact


def _counted_units(analysis: Analysis) -> Iterator[Fact]:
    """That a part under "how many boxes?" is one box. Where the drawing says so, the boxes drawn must stay true."""
    diagram = analysis.board.diagram
    for ask in analysis.board.asks:
        if ask.kind in ("count", "multiple") and len(parts := diagram.segments_in(ask.extent)) > 1:
            yield from (Fact("copy", ask.line, length((part,)), ask.denominator) for part in parts)
