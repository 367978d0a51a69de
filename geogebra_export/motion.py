"""How a solved draft moves: its sliders, and what follows from them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import lcm, prod

from ..layout.figure import Figure, Geometry
from ..layout.plain_geometry import plain_geometry
from ..model.equations import as_sum, difference
from ..model.givens import operations
from ..model.questions import Question
from ..solver.analysis import Analysis
from .polynomials import Formula, Formulas, terms, variables
from .ranges import positive_ranges, whole_steps
from .sliders import movables_of

# GeoGebra's numbers are doubles, and it takes two that agree in their first digits for equal.
_LARGEST_EXACT = 10**12


@dataclass(frozen=True)
class Motion:
    """`ranges` holds each slider's values by its place in `formulas.movables`. `boundaries` go by row, from x = 0."""

    formulas: Formulas
    ranges: dict[int, range]
    boundaries: dict[int, list[Formula]]
    answers: dict[Question, Formula]

    def is_exact(self) -> bool:
        """Returns whether GeoGebra can work out every answer and label without rounding."""
        highest = [self.ranges[p][-1] if p in self.ranges else now for p, now in enumerate(self.formulas.now)]
        shown = [*self.answers.values(), *map(self.formulas.ticks, self.formulas.movables)]
        for polynomial in (part for formula in shown for part in (formula.numer, formula.denom)):
            if sum(abs(c) * prod(highest[p] for p in places) for c, places in terms(polynomial)) > _LARGEST_EXACT:
                return False
        return True


def motion_of(analysis: Analysis, figure: Figure) -> Motion:
    """Returns the motion of a solved draft whose figure fits its relations."""
    geometry = figure.geometry() if figure.geometry else plain_geometry(analysis)
    formulas = Formulas(geometry, movables_of(analysis, figure, geometry))
    # A divisor cannot move and leave a quotient whole.
    formulas.fix({place for whole in _wholes(analysis, formulas, geometry) for place in variables(whole.denom)})
    steps = whole_steps(formulas, _wholes(analysis, formulas, geometry))
    ranges = positive_ranges(formulas, steps, _positives(analysis, formulas, figure, geometry))
    formulas.fix([place for place, values in ranges.items() if values[0] == values[-1]])
    boundaries = {number: list(map(formulas.of, row)) for number, row in geometry.boundaries.items()}
    return Motion(formulas, {p: ranges[p] for p in formulas.free}, boundaries, _answers(analysis, formulas))


def _answers(analysis: Analysis, formulas: Formulas) -> dict[Question, Formula]:
    questions = (finding.question for finding in analysis.findings)
    return {question: formulas.of(question.numerator) / formulas.of(question.base) for question in questions}


def _wholes(analysis: Analysis, formulas: Formulas, geometry: Geometry) -> set[Formula]:
    """Returns what must stay whole. Lengths keep to the finest part that the draft now has, such as hundredths."""
    lengths = set(map(formulas.of, geometry.settled))
    variables = analysis.model.variables
    sizes = [formulas.of(as_sum(q)) for q in variables if q.is_item or analysis.search.value(q) is not None]
    amounts = [formulas.term(m.given) for m in formulas.movables if not m.scales]
    finest = lcm(*(formulas.value(formula).denominator for formula in (*lengths, *amounts)))
    wholes = {formula * finest for formula in lengths} | set(map(formulas.ticks, formulas.movables))
    # One item's size is whole in a draft of whole things, such as the eggs in each box.
    wholes.update(size for size in sizes if finest == 1 and formulas.value(size).denominator == 1)
    for question, answer in _answers(analysis, formulas).items():
        if question.kind in ("amount", "count", "multiple"):
            wholes.add(answer * lcm(formulas.value(answer).denominator, finest if question.kind == "amount" else 1))
    return wholes


def _positives(analysis: Analysis, formulas: Formulas, figure: Figure, geometry: Geometry) -> Iterator[Formula]:
    sums = [difference(end, start) for row in geometry.boundaries.values() for start, end in pairwise(row)]
    sums += [*map(as_sum, analysis.model.variables), *geometry.guards]
    sums += [total for finding in analysis.findings for total in (finding.question.numerator, finding.question.base)]
    # A line that passes beyond a shorter bar must not come to cut it.
    for link in figure.draft.links:
        first, *others = figure.draft.bars_under(link)
        x = geometry.boundaries[first.row][first.boundary_at[link.x]]
        sums += [difference(x, geometry.boundaries[bar.row][-1]) for bar in others if link.x not in bar.boundary_at]
    yield from map(formulas.of, sums)
    yield from map(formulas.ticks, formulas.movables)
    # Nor must a subtraction in a label, such as `20 - 3`, turn negative.
    calculations = (o for total in geometry.equations for _, term, _ in total for o in operations(term))
    yield from (formulas.term(operation) for operation in calculations if operation.operator == "-" and operation.value)
