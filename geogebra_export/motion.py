"""How a solved draft moves: its sliders, and what follows from them."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import lcm, prod

from ..dsl.numbers import exact
from ..solver.analysis import Analysis
from ..solver.diagram import Span
from ..solver.facts import ONE, Ask, length
from ..solver.terms import UNITY, Operation, Term
from .formulas import Formula, Formulas, terms, variables
from .givens import movable_givens
from .layout_facts import complete
from .ranges import positive_ranges, whole_steps

# GeoGebra's numbers are doubles, and it takes two that agree in their first digits for equal.
_LARGEST_EXACT = 10**12


@dataclass(frozen=True)
class Motion:
    """`ranges` holds each slider's values by its place in `formulas.movables`. `boundaries` go by row, from x = 0."""

    formulas: Formulas
    ranges: dict[int, range]
    boundaries: dict[int, list[Formula]]
    answers: dict[Ask, Formula]

    def is_exact(self) -> bool:
        """Whether GeoGebra can work out every answer and label without rounding."""
        highest = [self.ranges[p][-1] if p in self.ranges else now for p, now in enumerate(self.formulas.now)]
        shown = [*self.answers.values(), *map(self.formulas.ticks, self.formulas.movables)]
        for polynomial in (part for formula in shown for part in (formula.numer, formula.denom)):
            if sum(abs(c) * prod(highest[p] for p in places) for c, places in terms(polynomial)) > _LARGEST_EXACT:
                return False
        return True


def motion_of(analysis: Analysis) -> Motion:
    """For a solved draft whose drawing fits its labels."""
    facts, determined = complete(analysis)
    formulas = Formulas(analysis.board, facts, movable_givens(analysis))
    # A divisor cannot move and leave a quotient whole.
    formulas.fix({place for whole in _wholes(analysis, formulas, determined) for place in variables(whole.denom)})
    steps = whole_steps(formulas, _wholes(analysis, formulas, determined))
    ranges = positive_ranges(formulas, steps, _positives(analysis, formulas))
    formulas.fix([place for place, values in ranges.items() if values[0] == values[-1]])
    boundaries = {
        number: [formulas.of(length((row.prefix(point),))) for point in row.point_at.values()]
        for number, row in analysis.board.diagram.rows.items()
    }
    return Motion(formulas, {p: ranges[p] for p in formulas.free}, boundaries, _answers(analysis, formulas))


def _answers(analysis: Analysis, formulas: Formulas) -> dict[Ask, Formula]:
    return {ask: formulas.of(ask.numerator) / formulas.of(ask.denominator) for ask in analysis.board.asks}


def _wholes(analysis: Analysis, formulas: Formulas, determined: list[Span]) -> set[Formula]:
    """What must stay whole. Lengths keep to the finest part that the draft now has, such as hundredths."""
    lengths = {formulas.of(length((segment,))) for segment in determined}
    sizes = [formulas.of(((UNITY, measure),)) for measure in analysis.board.measures]
    amounts = [formulas.term(m.given) for m in formulas.movables if not m.scales]
    finest = lcm(*(formulas.value(formula).denominator for formula in (*lengths, *amounts)))
    wholes = {formula * finest for formula in lengths} | set(map(formulas.ticks, formulas.movables))
    # One item's size is whole in a draft of whole things, such as the eggs in each box.
    wholes.update(size for size in sizes if finest == 1 and formulas.value(size).denominator == 1)
    for ask, answer in _answers(analysis, formulas).items():
        if ask.kind in ("amount", "count", "multiple"):
            wholes.add(answer * lcm(formulas.value(answer).denominator, finest if ask.kind == "amount" else 1))
    return wholes


def _positives(analysis: Analysis, formulas: Formulas) -> Iterator[Formula]:
    board = analysis.board
    diagram = board.diagram
    yield from (formulas.of(length((segment,))) for row in diagram.rows.values() for segment in row.segments)
    yield from (formulas.of(((UNITY, measure),)) for measure in (ONE, *board.measures))
    yield from map(formulas.ticks, formulas.movables)
    yield from (formulas.of(total) for ask in board.asks for total in (ask.numerator, ask.denominator))
    for fact in board.facts:
        yield from (formulas.term(part) for term, _ in fact.left + fact.right for part in _differences(term))
    # A remainder stays too small to make one more.
    for ask in board.asks:
        if ask.kind == "count" and ask.extent:
            rest = diagram.rows[ask.extent[-1].row].suffix(ask.extent[-1].end)
            if formulas.value(lack := formulas.of(ask.denominator) - formulas.of(length((rest,)))) > 0:
                yield lack
    # A line that passes beyond a shorter bar must not come to cut it.
    for link in diagram.draft.links:
        x = formulas.of(length((diagram.linked(link)[0],)))
        yield from (
            x - formulas.of(length((row.whole,)))
            for row in diagram.rows_under(link)
            if exact(link.x) not in row.point_at
        )


def _differences(term: Term) -> Iterator[Term]:
    """The subtractions in a label such as `20 - 3`, which must not turn negative."""
    if isinstance(term, Operation):
        if term.operator == "-" and term.value:
            yield term
        yield from (*_differences(term.left), *_differences(term.right))
