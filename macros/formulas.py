"""A finding as a formula in the givens."""

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import reduce
from operator import add, mul

from sympy import Expr, Symbol

from ..dsl.budget import too_much_work
from ..solver.coefficients import size_of
from ..solver.derivation import Derivation
from ..solver.formula import print_formula
from ..solver.search import Finding
from ..solver.terms import UNITY, Given, Term, constant

_SIGN = re.compile(r"\(\d+/\d+\)|[-*/]")
_SIGNS = {"*": " × ", "/": " ÷ ", "-": "−"}
# A term nests once for each of its parts, and Python's stack must hold that.
_LARGEST_FACTOR = 200


def formula_text(finding: Finding) -> str:
    return print_formula(*_derived(finding))


def formula_of(finding: Finding) -> tuple[Term, str]:
    """As a term that other facts can use, and as text."""
    formula, symbols = _derived(finding)
    if size_of(formula) > _LARGEST_FACTOR:
        raise too_much_work(f"the formula of a count or a size would have more than {_LARGEST_FACTOR} parts")
    return _term(formula, {symbol: given for given, symbol in symbols.items()}), print_formula(formula, symbols)


def _derived(finding: Finding) -> tuple[Expr, dict[Given, Symbol]]:
    derivation = Derivation(finding.facts, ())
    formula = derivation.formula(finding.ask.numerator, finding.ask.denominator)
    assert formula is not None
    return formula, derivation.symbols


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
