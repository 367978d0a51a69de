"""Adds to a plain draft's relations what its drawing alone says, until every boundary is determined."""

from collections.abc import Iterator
from itertools import chain, pairwise, takewhile

from ..dsl.numbers import Number, divide
from ..model.echelon import evaluate
from ..model.equations import Sum, as_sum, difference, linear_form
from ..model.givens import Given, constant
from ..model.graph import Model
from ..model.quantities import ONE, Quantity
from ..model.relations import Amount, Relation
from ..solver.analysis import Analysis
from ..solver.search import equations_of
from ..solver.witnesses import any_solution
from .figure import Geometry


def plain_geometry(analysis: Analysis) -> Geometry:
    """Returns the geometry of a solved plain draft. The answers are already proved, so nothing added can change one."""
    model, diagram, search = analysis.model, analysis.model.diagram, analysis.search.restarted()
    while search.adopt_next():
        pass
    assumed = [*chain.from_iterable(search.adopted), *_level_ends(model)]
    zeros = [difference(e.left, e.right) for e in (*search.equations, *equations_of(assumed))]
    solution, _ = any_solution(search)

    def size(total: Sum) -> Number:
        return evaluate(linear_form(total), solution)

    def adopt(zero: Sum) -> None:
        search.system.add(linear_form(zero))
        zeros.append(zero)

    def keep_proportion(quantity: Quantity, to: Quantity) -> None:
        zero = difference(as_sum(quantity), as_sum(to, constant(divide(size(as_sum(quantity)), size(as_sum(to))))))
        if search.system.value(linear_form(zero)) is None:
            adopt(zero)

    for zero in _counted_units(model):
        if not size(zero):
            adopt(zero)
    rows = [[diagram.quantity((segment,)) for segment in row.segments] for row in diagram.rows.values()]
    settled = [as_sum(segment) for row in rows for segment in row if search.value(segment) is not None]
    # Open parts of a row share what is left as they are drawn, and what is still open keeps its size.
    for row in rows:
        for before, segment in pairwise([segment for segment in row if search.value(segment) is None]):
            keep_proportion(segment, before)
    for quantity in chain(*rows, model.variables):
        if search.value(quantity) is None:
            keep_proportion(quantity, ONE)
    boundaries = {
        number: [(), *(as_sum(diagram.quantity((row.prefix(segment.end),))) for segment in row.segments)]
        for number, row in diagram.rows.items()
    }
    givens_on: dict[int, list[Given]] = {}
    for given in sorted(model.roles, key=lambda given: given.place):
        givens_on.setdefault(given.line, []).append(given)
    return Geometry(zeros, boundaries, [], [lack for lack in _lacks(model) if size(lack) > 0], settled, givens_on)


def _level_ends(model: Model) -> Iterator[Relation]:
    """A bar's end stays level with what it meets, unless each has its own number and they only happen to be equal."""
    stated = {relation.subject for relation in model.relations if isinstance(relation, Amount)}
    ends = {(row.prefix(span.end),) for row in model.diagram.rows.values() for span in (row.whole, *row.solid)}
    for relation, *_ in takewhile(lambda convention: convention[0].source == "level", model.conventions()):
        if any(quantity.spans in ends for quantity in relation.quantities) and not set(relation.quantities) <= stated:
            yield relation


def _counted_units(model: Model) -> Iterator[Sum]:
    """That a part under "how many boxes?" is one box. Where the drawing says so, the boxes drawn must stay true."""
    for question in model.questions:
        if question.kind in ("count", "multiple") and len(parts := model.diagram.segments_in(question.span)) > 1:
            yield from (difference(as_sum(model.diagram.quantity((part,))), question.base) for part in parts)


def _lacks(model: Model) -> Iterator[Sum]:
    """By how much each remainder falls short of making one more of what is counted."""
    for question in model.questions:
        if question.kind == "count":
            last = question.span[-1]
            rest = model.diagram.quantity((model.diagram.rows[last.row].suffix(last.end),))
            yield difference(question.base, as_sum(rest))
