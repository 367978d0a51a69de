"""Bounds the constants of an answer's formula without deriving it, which costs a fifth of a reward.

The constants are determinants of the equations' coefficients. Where each equation is a difference of two unknowns,
those are 0, 1 or -1, and an equation that is a sum of k such differences multiplies them by k at most. A factor is a
symbol of its own, so the addends that it multiplies are counted apart.
"""

from math import inf, prod

from ..model.equations import Sum
from ..model.givens import UNITY, Given, Operation, Term, leaves, operations
from ..model.quantities import ONE
from ..model.questions import WHOLE_NUMBER
from ..solver.search import Finding


def largest_count(finding: Finding) -> float:
    """Returns a bound on each constant of the formula, where givens of one value are one given. It may be infinite."""
    question, sums = finding.question, finding.zeros()
    sums += [question.numerator] if question.base is WHOLE_NUMBER else [question.numerator, question.base]
    terms = [term for total in sums for _, term, quantity in total if term is not UNITY or quantity is ONE]
    terms += [question.scale] * (question.scale is not UNITY)
    if not all(map(_is_product_of_givens, terms)):
        return inf
    uses = [given.value for term in terms for given in term.givens()]
    # Each further use of a number can double a constant.
    return prod(map(_differences_in, sums)) << (len(uses) - len(set(uses)))


def _is_product_of_givens(term: Term) -> bool:
    if not isinstance(term, Operation):
        return isinstance(term, Given)
    are_givens = all(isinstance(leaf, Given) for leaf in leaves(term))
    return are_givens and all(operation.operator in "*/" for operation in operations(term))


def _differences_in(total: Sum) -> int:
    """Returns the most unknowns that are added, or taken away, under one factor."""
    tally: dict[tuple[Term, int], int] = {}
    for sign, term, quantity in total:
        for _, its_sign in quantity.unknowns if quantity is not ONE else ():
            tally[term, sign * its_sign] = tally.get((term, sign * its_sign), 0) + 1
    return max(tally.values(), default=1)
