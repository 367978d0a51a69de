"""A finding as a formula in the givens."""

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import reduce
from operator import add, mul

from sympy import Expr, Symbol

from ..solver.derivation import Derivation
from ..solver.formula import print_formula
from ..solver.search import Finding
from ..solver.terms import UNITY, Given, Term, constant

_SIGN = re.compile(r"\(\d+/\d+\)|[-*/]")
_SIGNS = {"*": " × ", "/": " ÷ ", "-": "−"}


def formula_of(finding: Finding) -> tuple[Term, str]:
    """As a term that other facts can use, and as text."""
    derivation = Derivation(finding.facts, ())
    formula = derivation.formula(finding.ask.numerator, finding.ask.denominator)
    assert formula is not None
    givens = {symbol: given for given, symbol in derivation.symbols.items()}
    return _term(formula, givens), print_formula(formula, derivation.symbols)


def with_school_signs(formula: str) -> str:
    """× and ÷ for * and /, apart from the slash of a fraction that stands alone."""
    return _SIGN.sub(lambda sign: _SIGNS.get(sign[0], sign[0]), formula)


def _term(formula: Expr, givens: Mapping[Symbol, Given]) -> Term:
    if formula.is_Symbol:
        return givens[formula]
    if formula.is_Rational:
        return constant(Fraction(formula.p, formula.q))
    if formula.is_Pow:
        power: Term = reduce(mul, [_term(formula.base, givens)] * abs(int(formula.exp)))
        return power if formula.exp > 0 else UNITY / power
    term: Term = reduce(add if formula.is_Add else mul, (_term(operand, givens) for operand in formula.args))
    return term
