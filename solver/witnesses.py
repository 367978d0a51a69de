"""Two solutions that both fit the labels of an underdetermined drawing, and differ in the answer."""

from fractions import Fraction
from itertools import chain, pairwise

from ..dsl.numbers import Number, divide
from ..model.echelon import Form, evaluate
from ..model.equations import linear_form
from ..model.quantities import CONSTANT
from ..model.questions import Question
from .analysis import Analysis
from .prover import Prover
from .search import Search, equations_of
from .solution import Witness

Assignment = dict[int, Number]


def witnesses_of(analysis: Analysis, question: Question) -> tuple[Witness, ...]:
    rows = analysis.model.diagram.rows
    return tuple(
        Witness(
            Fraction(_answer_in(question, solution)),
            tuple(
                (number, tuple(Fraction(solution.get(s.end, 0) - solution.get(s.start, 0)) for s in row.segments))
                for number, row in rows.items()
            ),
        )
        for solution in _two_solutions(analysis, question)
    )


def any_solution(search: Search) -> tuple[Assignment, Search]:
    """Returns lengths that fit the labels, the drawn ones if they do, and the search whose equations they satisfy."""
    model = search.model
    equations = [*search.equations, *equations_of(chain.from_iterable(search.adopted))]
    if model.drawing and model.drawing.drawn_values:
        drawn = model.drawing.drawn_values | {CONSTANT: 1}
        if not any(evaluate(equation.form, drawn) for equation in equations):
            return drawn, search
    prover = Prover(model)
    if (solution := prover.solution(equations)) is None:
        solution, search = prover.solution(search.equations) or {}, Search(model)
    return solution | {CONSTANT: 1}, search


def _answer_in(question: Question, solution: Assignment) -> Number:
    return divide(evaluate(linear_form(question.numerator), solution), evaluate(linear_form(question.base), solution))


def _two_solutions(analysis: Analysis, question: Question) -> tuple[Assignment, Assignment]:
    first, search = any_solution(analysis.search)
    model = analysis.model
    points = [list(row.point_at.values()) for row in model.diagram.rows.values()]
    unknowns = [p for p in chain(*points, (item.unknown for item in model.variables)) if p not in model.diagram.origins]
    reduced = {unknown: search.system.reduce({unknown: 1})[0] for unknown in unknowns}
    positive: list[Form] = [{b: 1, a: -1} for row in points for a, b in pairwise(row)]
    positive += [{item.unknown: 1} for item in model.variables]
    asked = (search.system.reduce(linear_form(total))[0] for total in (question.numerator, question.base))
    for moved in sorted({unknown for form in asked for unknown in form} - {CONSTANT}):
        direction = {unknown: form.get(moved, 0) for unknown, form in reduced.items()}
        room = [divide(evaluate(f, first), -rate) for f in positive if (rate := evaluate(f, direction)) < 0]
        step = 1 if not room or min(room) > 1 else Fraction(min(room), 2)
        second = first | {unknown: first[unknown] + step * rate for unknown, rate in direction.items()}
        if _answer_in(question, second) != _answer_in(question, first):
            return first, second
    raise AssertionError("an open question has a direction in which its answer moves")
