"""Every length and answer as a formula in the independent givens."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import reduce
from math import prod
from typing import Any

from sympy import QQ, Symbol
from sympy.polys.fields import FracField

from ..dsl.budget import spend
from ..solver.derivation import Derivation
from ..solver.diagram import Span
from ..solver.facts import ONE, Fact, Measure, Sum, unknowns
from ..solver.meaning import Board
from ..solver.terms import UNITY, Given, Operation, Term
from .givens import Movable

# SymPy's sparse polynomials, and quotients of two. Variable i is the written digits of given i, as a whole number.
Polynomial = Any
Formula = Any


class Formulas:
    """`free` are the places in `movables` of the independent givens. The rest are constants, or follow from these."""

    def __init__(self, board: Board, facts: list[Fact], movables: list[Movable]) -> None:
        self.movables, self._origins = movables, board.diagram.origins
        self.now = [movable.slot.ticks for movable in movables]
        self._field = FracField([Symbol(f"n{place}") for place in range(len(movables))], QQ)
        self.free = list(range(len(movables)))
        self._givens = {m.given: n * QQ(m.slot.tick) for m, n in zip(movables, self._field.gens, strict=True)}
        fixed = {given for fact in facts for given in fact.givens()} - self._givens.keys()
        derivation = Derivation(facts, self._origins, fixed)
        spans = [row.prefix(segment.end) for row in board.diagram.rows.values() for segment in row.segments]
        symbols = {symbol: self._givens[given] for given, symbol in derivation.symbols.items()}
        self._unknowns = {ONE.unknown: self._field.one}
        operands: dict[int, Span | Measure] = {span.end: span for span in spans}
        for unknown, operand in (operands | {measure.unknown: measure for measure in board.measures}).items():
            self._unknowns[unknown] = self._converted(derivation.formula(((UNITY, operand),)), symbols)
        # The derivation passes over a fact that the others imply. Such a fact ties its givens together.
        for fact in facts:
            while residue := _sum(self.of(fact.left), -self.of(fact.right)).numer:
                self._tie(residue)

    def of(self, total: Sum) -> Formula:
        result = self._field.zero
        for unknown, sign, term in unknowns(total, self._origins):
            part = self._unknowns[unknown] if term is UNITY else _product(self.term(term), self._unknowns[unknown])
            result = _sum(result, part if sign > 0 else -part)
        return result

    def term(self, term: Term) -> Formula:
        if isinstance(term, Operation):
            left, right = self.term(term.left), self.term(term.right)
            if term.operator in "+-":
                return left + right if term.operator == "+" else left - right
            return left * right if term.operator == "*" else left / right
        if isinstance(term, Given) and term in self._givens:
            return self._givens[term]
        return self._field(QQ(term.value))

    def ticks(self, movable: Movable) -> Formula:
        return self._givens[movable.given] / QQ(movable.slot.tick)

    def moving(self) -> list[Movable]:
        """The givens that are sliders, or follow one."""
        return [movable for movable in self.movables if not self._givens[movable.given].numer.is_ground]

    def value(self, formula: Formula) -> Fraction:
        return Fraction(evaluate(formula.numer, self.now), evaluate(formula.denom, self.now))

    def fix(self, places: Iterable[int]) -> None:
        for place in places:
            self._replace(place, self._field.ring(self.now[place]))

    def _tie(self, residue: Polynomial) -> None:
        """A tied factor stays as it is. Among amounts, the last one written follows from the others."""
        involved = variables(residue)
        if factors := [place for place in involved if self.movables[place].scales]:
            return self.fix(factors[-1:])
        for place in reversed(involved):
            slope = residue.diff(self._field.ring.gens[place])
            if slope.is_ground:
                return self._replace(place, self._field.ring.gens[place] - residue.quo_ground(slope.LC))
        return self.fix([involved[-1]])

    def _replace(self, place: int, by: Polynomial) -> None:
        variable, field = self._field.ring.gens[place], self._field
        self.free.remove(place)
        tables: list[dict[Any, Formula]] = [self._givens, self._unknowns]
        for table in tables:
            for key, formula in table.items():
                if formula.numer.degree(variable) > 0 or formula.denom.degree(variable) > 0:
                    spend(200 + 4 * _terms_in(formula) * len(by))
                    table[key] = field.new(formula.numer.compose(variable, by), formula.denom.compose(variable, by))

    def _converted(self, expression: Any, symbols: Mapping[Symbol, Formula]) -> Formula:
        if expression.is_Symbol:
            return symbols[expression]
        if expression.is_Rational:
            return self._field(QQ(expression.p, expression.q))
        if expression.is_Pow:
            return self._converted(expression.base, symbols) ** int(expression.exp)
        parts = [self._converted(part, symbols) for part in expression.args]
        return reduce(_sum if expression.is_Add else _product, parts)


def _sum(a: Formula, b: Formula) -> Formula:
    """Most sums have no denominator, and SymPy would spend nearly all its time looking for one to cancel."""
    spend(20 + _terms_in(a) + _terms_in(b))
    if a.denom == b.denom == 1:
        return a.raw_new(a.numer + b.numer, a.denom)
    _pay_to_cancel(a, b)
    return a + b


def _product(a: Formula, b: Formula) -> Formula:
    _pay_to_cancel(a, b)
    return a * b


def _pay_to_cancel(a: Formula, b: Formula) -> None:
    spend(100 + 10 * _terms_in(a) * _terms_in(b))


def _terms_in(formula: Formula) -> int:
    return len(formula.numer) + len(formula.denom)


def variables(polynomial: Polynomial) -> list[int]:
    return [place for place, degree in enumerate(polynomial.degrees()) if degree > 0]


def terms(polynomial: Polynomial) -> list[tuple[int, list[int]]]:
    """Each coefficient with the variables that it multiplies. SymPy keeps a quotient's coefficients whole."""
    return [
        (int(coefficient), [place for place, power in enumerate(powers) for _ in range(power)])
        for powers, coefficient in polynomial.terms()
    ]


def evaluate(polynomial: Polynomial, point: list[int]) -> int:
    return sum(coefficient * prod(point[place] for place in places) for coefficient, places in terms(polynomial))
