"""Decides which givens may move, for new variants and for GeoGebra's sliders alike."""

from collections.abc import Iterable
from itertools import chain

from ..model.equations import Sum, givens_in
from ..model.givens import Given, Role, is_spelled, operations
from ..model.quantities import ONE
from ..solver.analysis import Analysis
from .digits import numbers_in


def movable_givens(analysis: Analysis) -> dict[Given, bool]:
    """Returns the givens that could take another value, each with whether it multiplies something that can change."""
    model = analysis.model
    sums = [equation.left + equation.right for equation in analysis.search.equations]
    sums += [question.numerator + question.base for question in model.questions]
    used = {given for total in sums for given in givens_in(total)}
    # A label or a name that merely mentions a number would go stale if the number moved.
    mentioned = {given.value for given in model.roles if given not in used}
    mentioned.update(numbers_in(" ; ".join(quantity.name for quantity in model.variables)))
    rigid = model.drawing.rigid_givens() if model.drawing else set()
    scaling = multipliers(sums)
    return {
        given: given in scaling
        for given, role in model.roles.items()
        if given in used
        and given.value
        and given.value not in mentioned
        and given not in rigid
        and not _is_phrase(given, role)
    }


def multipliers(sums: Iterable[Sum]) -> set[Given]:
    """Returns the givens that multiply an unknown or each other."""
    found: set[Given] = set()
    for _, term, quantity in chain.from_iterable(sums):
        if quantity is not ONE:
            found.update(term.givens())
        for operation in operations(term):
            if operation.operator == "/":
                found.update(operation.right.givens())
            elif operation.operator == "*" and operation.right.givens():
                found.update(operation.left.givens())
    return found


def _is_phrase(given: Given, role: Role) -> bool:
    """Returns whether no other number would do in its phrase: 3 : 2, "3 units", "twice", 2/5."""
    return role.kind in ("ratio", "units") or (role.kind == "factor" and (role.form == "fraction" or is_spelled(given)))
