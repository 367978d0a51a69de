"""Every length and answer as a formula in the independent givens."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from math import prod
from typing import Any

from sympy import QQ, Symbol
from sympy.polys.fields import FracField
from sympy.polys.matrices import DomainMatrix

from ..dsl.budget import spend
from ..layout.figure import Geometry
from ..model.echelon import Echelon, Form
from ..model.equations import Sum, linear_form
from ..model.givens import ARITHMETIC, UNITY, Operation, Term, fold
from ..model.quantities import CONSTANT, ONE
from .sliders import Movable

# SymPy's sparse polynomials, and quotients of two. Variable i is the written digits of given i, as a whole number.
SparsePolynomial = Any
Formula = Any


class Formulas:
    """`free` are the places in `movables` of the independent givens. The rest are constants, or follow from these."""

    def __init__(self, geometry: Geometry, movables: list[Movable]) -> None:
        self.movables = movables
        self.now = [movable.slot.ticks for movable in movables]
        self._field = FracField([Symbol(f"n{place}") for place in range(len(movables))], QQ)
        self.free = list(range(len(movables)))
        self._givens: dict[Term, Formula] = {
            m.given: n * QQ(m.slot.tick) for m, n in zip(movables, self._field.gens, strict=True)
        }
        self._unknowns = self._solved(geometry.equations)
        # An equation that the others imply ties its givens together, and so does what the figure takes to be equal.
        for zero in (*geometry.equations, *geometry.ties):
            while residue := self.of(zero).numer:
                self._tie(residue)

    def of(self, total: Sum) -> Formula:
        result = self._field.zero
        for sign, term, quantity in total:
            size = self._field.zero
            for unknown, its_sign in quantity.unknowns:
                size = _sum(size, self._unknowns[unknown] if sign == its_sign else -self._unknowns[unknown])
            result = _sum(result, size if term is UNITY else _product(self.term(term), size))
        return result

    def term(self, term: Term) -> Formula:
        def combined(operation: Operation, left: Formula, right: Formula) -> Formula:
            _pay_to_cancel(left, right)
            return ARITHMETIC[operation.operator](left, right)

        return fold(term, lambda leaf: self._givens.get(leaf) or self._field(QQ(leaf.value)), combined)

    def _solved(self, zeros: list[Sum]) -> dict[int, Formula]:
        """Returns every unknown. Equations with fixed coefficients go first, which leaves SymPy only a few."""
        moves = [any(q is not ONE and self._moves(term) for _, term, q in zero) for zero in zeros]
        independent, steady, moving = Echelon(), Echelon(), []
        # A negative unknown stands for each amount that moves.
        known: dict[int, Formula] = {CONSTANT: self._field.one}
        for has_moving_factor, zero in sorted(zip(moves, zeros, strict=True), key=lambda pair: pair[0]):
            rank = len(independent)
            if not independent.add(linear_form(zero)) or len(independent) == rank:
                continue
            if has_moving_factor:
                moving.append(zero)
                continue
            form = linear_form(tuple(addend for addend in zero if not self._moves(addend[1])))
            for sign, term, _ in (addend for addend in zero if self._moves(addend[1])):
                form[-len(known)], known[-len(known)] = sign, self.term(term)
            steady.add(form)
        forms = steady.solved()
        unknowns = list(independent.solved())
        known |= self._solved_by_sympy(moving, forms, [u for u in unknowns if u not in forms], known)
        return known | {unknown: self._combination(form, known) for unknown, form in forms.items()}

    def _solved_by_sympy(
        self, zeros: list[Sum], forms: dict[int, Form], open: list[int], known: dict[int, Formula]
    ) -> dict[int, Formula]:
        """Returns the `open` unknowns. `forms` has the others in terms of those, and of what is `known`."""
        if not open:
            return {}
        columns, rows = {unknown: at for at, unknown in enumerate(open)}, {}
        for place, zero in enumerate(zeros):
            row: dict[int, Formula] = defaultdict(lambda: self._field.zero)
            for sign, term, quantity in zero:
                for unknown, its_sign in quantity.unknowns:
                    for inner, number in forms.get(unknown, {unknown: 1}).items():
                        size = _product(known.get(inner, self._field.one), self._field(QQ(sign * its_sign * number)))
                        at = columns.get(inner, len(open))
                        row[at] = _sum(row[at], _product(self.term(term), size))
            rows[place] = {at: entry for at, entry in row.items() if entry}
        spend(40 * sum(_terms_in(entry) for row in rows.values() for entry in row.values()) * len(rows))
        reduced = DomainMatrix(rows, (len(open), len(open) + 1), self._field.to_domain()).rref(method="GJ")[0].to_dok()
        return {unknown: -reduced.get((at, len(open)), self._field.zero) for unknown, at in columns.items()}

    def _combination(self, form: Form, known: dict[int, Formula]) -> Formula:
        polynomial, rest = self._field.ring.zero, self._field.zero
        spend(100 + 15 * len(form))
        for unknown, number in form.items():
            part = known[unknown]
            if part.denom.is_ground:
                polynomial += part.numer.mul_ground(QQ(number) / part.denom.LC)
            else:
                rest = _sum(rest, _product(part, self._field(QQ(number))))
        return _sum(self._field.new(polynomial), rest)

    def _moves(self, term: Term) -> bool:
        return any(given in self._givens for given in term.givens())

    def ticks(self, movable: Movable) -> Formula:
        return self._givens[movable.given] / QQ(movable.slot.tick)

    def moving(self) -> list[Movable]:
        """The givens that are sliders, or follow one."""
        return [movable for movable in self.movables if not self._givens[movable.given].numer.is_ground]

    def value(self, formula: Formula) -> Fraction:
        return Fraction(value_at(formula.numer, self.now), value_at(formula.denom, self.now))

    def fix(self, places: Iterable[int]) -> None:
        for place in places:
            self._replace(place, self._field.ring(self.now[place]))

    def _tie(self, residue: SparsePolynomial) -> None:
        """Fixes a factor that is tied to what it multiplies, or else makes the last amount follow from the others."""
        involved = sorted(variables(residue), key=lambda place: not self.movables[place].scales)
        factors = [place for place in involved if self.movables[place].scales]
        if factors and not residue.is_linear:
            return self.fix(factors[-1:])
        for place in reversed(involved):
            slope = residue.diff(self._field.ring.gens[place])
            if slope.is_ground:
                return self._replace(place, self._field.ring.gens[place] - residue.quo_ground(slope.LC))
        return self.fix([involved[-1]])

    def _replace(self, place: int, by: SparsePolynomial) -> None:
        variable, field = self._field.ring.gens[place], self._field
        self.free.remove(place)
        tables: list[dict[Any, Formula]] = [self._givens, self._unknowns]
        for table in tables:
            for key, formula in table.items():
                if formula.numer.degree(variable) > 0 or formula.denom.degree(variable) > 0:
                    spend(200 + 4 * _terms_in(formula) * len(by))
                    table[key] = field.new(formula.numer.compose(variable, by), formula.denom.compose(variable, by))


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


def variables(polynomial: SparsePolynomial) -> list[int]:
    return [place for place, degree in enumerate(polynomial.degrees()) if degree > 0]


def terms(polynomial: SparsePolynomial) -> list[tuple[int, list[int]]]:
    """Each coefficient with the variables that it multiplies. SymPy keeps a quotient's coefficients whole."""
    return [
        (int(coefficient), [place for place, power in enumerate(powers) for _ in range(power)])
        for powers, coefficient in polynomial.terms()
    ]


def value_at(polynomial: SparsePolynomial, point: list[int]) -> int:
    return sum(coefficient * prod(point[place] for place in places) for coefficient, places in terms(polynomial))
