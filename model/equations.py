"""Sums of multiples of quantities, in which every relation and question states its meaning."""

from ..dsl.budget import spend
from .echelon import Form
from .givens import UNITY, Given, Term
from .quantities import ONE, Quantity

# Each addend is a sign, a coefficient and a quantity.
Sum = tuple[tuple[int, Term, Quantity], ...]
# An amount that is either still to be found, or given.
Size = Quantity | Term


def as_sum(size: Size, factor: Term = UNITY, sign: int = 1) -> Sum:
    """Returns the size, times the factor, as a sum of one addend."""
    return ((sign, factor, size),) if isinstance(size, Quantity) else ((sign, factor * size, ONE),)


def givens_in(total: Sum) -> list[Given]:
    return [given for _, coefficient, _ in total for given in coefficient.givens()]


def linear_form(left: Sum, right: Sum = ()) -> Form:
    """Returns the left side less the right, as a coefficient for each unknown."""
    form: Form = {}
    for side, total in ((1, left), (-1, right)):
        for sign, coefficient, quantity in total:
            size = coefficient.value
            for unknown, its_sign in quantity.unknowns:
                value = size if side * sign == its_sign else -size
                form[unknown] = form[unknown] + value if unknown in form else value
    spend(3 + len(form))
    return form if all(form.values()) else {unknown: value for unknown, value in form.items() if value}


def difference(left: Sum, right: Sum) -> Sum:
    return left + tuple([(-sign, term, quantity) for sign, term, quantity in right])
