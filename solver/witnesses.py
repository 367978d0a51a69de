"""Two solutions that both fit the labels of an underdetermined draft, and differ in the answer."""

from fractions import Fraction
from itertools import chain, pairwise

from ..dsl.numbers import Number, divide
from .analysis import Analysis
from .diagram import CONSTANT
from .facts import Ask
from .linear import Form, evaluate
from .prover import Prover
from .search import Search

Solution = dict[int, Number]


def answer_in(search: Search, ask: Ask, solution: Solution) -> Number:
    numerator, denominator = search.quotient(ask)
    return divide(evaluate(numerator, solution), evaluate(denominator, solution))


def any_solution(analysis: Analysis) -> tuple[Solution, Search]:
    """Lengths that fit the labels, the drawn ones if they do, and the search whose equations they satisfy."""
    board, search = analysis.board, analysis.search
    drawn = analysis.interpretation.drawn_values()
    facts = [*board.facts, *chain.from_iterable(search.adopted)]
    if drawn:
        drawn[CONSTANT] = 1
        if not any(evaluate(search.form(fact), drawn) for fact in facts):
            return drawn, search
    prover = Prover(board)
    if (solution := prover.solution(facts)) is None:
        solution, search = prover.solution(board.facts) or {}, Search(board)
    return solution | {CONSTANT: 1}, search


def two_solutions(analysis: Analysis, ask: Ask) -> tuple[Solution, Solution]:
    first, search = any_solution(analysis)
    board = analysis.board
    points = [list(row.point_at.values()) for row in board.diagram.rows.values()]
    unknowns = [p for p in chain(*points, (m.unknown for m in board.measures)) if p not in board.diagram.origins]
    reduced = {unknown: search.system.reduce({unknown: 1})[0] for unknown in unknowns}
    positive: list[Form] = [{b: 1, a: -1} for row in points for a, b in pairwise(row)]
    positive += [{measure.unknown: 1} for measure in board.measures]
    free = sorted({u for form in search.quotient(ask) for u in search.system.reduce(form)[0]} - {CONSTANT})
    for moved in free:
        direction = {unknown: form.get(moved, 0) for unknown, form in reduced.items()}
        room = [divide(evaluate(f, first), -rate) for f in positive if (rate := evaluate(f, direction)) < 0]
        step = 1 if not room or min(room) > 1 else Fraction(min(room), 2)
        second = first | {unknown: first[unknown] + step * rate for unknown, rate in direction.items()}
        if answer_in(search, ask, second) != answer_in(search, ask, first):
            return first, second
    raise AssertionError("an open question has a direction in which its answer moves")
