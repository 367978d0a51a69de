"""Bounds the constants of an answer's formula without deriving it, which costs a fifth of a reward.

The constants are determinants of the equations' coefficients. Where each equation is a difference of two unknowns, those
are 0, 1 or -1. An equation that is a sum of k such differences can multiply them by k at most, and so on for the others.
A factor is a symbol of its own, so the addends that it multiplies are counted apart.
"""

from collections import Counter
from itertools import chain
from math import inf

from ..model.equations import Sum, difference
from ..model.givens import UNITY, Given, Term
from ..model.quantities import ONE
from ..solver.search import Finding, equations_of


def largest_count(finding: Finding) -> float:
    """Returns a bound on each constant of the formula, where givens of one value are one given. It may be infinite."""
    question, assumed = finding.question, equations_of(chain.from_iterable(finding.conventions))
    sums = [difference(equation.left, equation.right) for equation in (*finding.equations, *assumed)]
    uses = Counter[object]()
    bound = 1.0 if question.kind == "amount" and question.scale is UNITY else inf
    for total in (*sums, question.numerator):
        for _, term, quantity in total:
            if isinstance(term, Given):
                uses[term.value] += 1
            elif term is not UNITY or quantity is ONE:
                return inf
        bound *= _differences_in(total)
    # Each further use of a number can double a constant.
    return bound * 2.0 ** (uses.total() - len(uses))


def _differences_in(total: Sum) -> int:
    """Returns the most unknowns that are added, or taken away, under one factor."""
    tally: dict[tuple[Term, int], int] = {}
    for sign, term, quantity in total:
        for _, its_sign in quantity.unknowns if quantity is not ONE else ():
            tally[term, sign * its_sign] = tally.get((term, sign * its_sign), 0) + 1
    return max(tally.values(), default=1)
