"""Solves the facts with SymPy, keeping each given as a symbol, so that a result is a formula in the givens."""

from collections.abc import Callable, Container, Iterable
from functools import cache
from heapq import heapify, heappop, heappush

from sympy import Expr, S, Symbol

from ..dsl.budget import spend
from .coefficients import Coefficient, expression, inverse, is_plain, negative, plain, product, total
from .diagram import CONSTANT
from .facts import ONE, Fact, Sum, unknowns
from .linear import LONG_SUM, ratio
from .terms import UNITY, Given, Operation, Term

SymbolicForm = dict[int, Coefficient]

# Factors of factors nest. With more of them than this they stay numbers, which keeps a formula flat.
_SYMBOLIC_FACTORS = 12
_UNITY = plain(1)


@cache
def _symbol(place: int) -> Symbol:
    return Symbol(f"g{place}")


class Derivation:
    """`symbols` maps each given to its symbol, `g1` onward in the order of the facts. `fixed` givens stay numbers."""

    def __init__(self, facts: Iterable[Fact], origins: Container[int], fixed: Container[Given] = ()) -> None:
        facts = sorted(facts, key=lambda fact: fact.line)
        self._origins = origins
        self.symbols: dict[Given, Symbol] = {}
        scaling = [term for f in facts for term, of in f.left + f.right if of is not ONE and term is not UNITY]
        factors = {given for term in scaling for given in term.givens()}
        numeric = factors if len(factors) > _SYMBOLIC_FACTORS else set()
        self._is_fixed: Callable[[Given], bool] = lambda given: given in fixed or given in numeric
        self._solved: dict[int, tuple[int, SymbolicForm]] = {}
        # Unknowns that are found, but put in only at the end.
        self._deferred: dict[int, tuple[int, SymbolicForm]] = {}
        self._eliminate([self._form(fact.left, fact.right) for fact in facts])

    def formula(self, numerator: Sum, denominator: Sum = ()) -> Expr | None:
        """The sum, or the quotient of two, if the facts determine it."""
        above = self._reduced(self._form(numerator, ()))
        if denominator in ((), ((UNITY, ONE),)):
            return None if above.keys() - {CONSTANT} else expression(above.get(CONSTANT, plain(0)))
        below = self._reduced(self._form(denominator, ()))
        values = [{unknown: value for unknown, (value, _, _) in form.items() if value} for form in (above, below)]
        if ratio(*values) is None:
            return None
        shared = min(values[1])
        return expression(product(above[shared], inverse(below[shared]))) if shared in above else S.Zero

    def _coefficient(self, term: Term) -> Coefficient:
        if isinstance(term, Operation):
            left, right = self._coefficient(term.left), self._coefficient(term.right)
            if term.operator in "+-":
                return total(left, right if term.operator == "+" else negative(right))
            return product(left, right if term.operator == "*" else inverse(right))
        if isinstance(term, Given) and not self._is_fixed(term):
            return term.value, 1, self.symbols.setdefault(term, _symbol(len(self.symbols) + 1))
        return plain(term.value)

    def _form(self, left: Sum, right: Sum) -> SymbolicForm:
        spend(15 + 5 * len(left + right))
        form: SymbolicForm = {}
        for side, addends in ((1, left), (-1, right)):
            for unknown, sign, term in unknowns(addends, self._origins):
                coefficient = _UNITY if term is UNITY else self._coefficient(term)
                _accumulate(form, unknown, coefficient if side == sign else negative(coefficient))
        return form

    def _eliminate(self, forms: list[SymbolicForm]) -> None:
        """Takes the equation with the fewest unknowns first, as a person would. That keeps formulas short."""
        queue = [(len(form.keys() - {CONSTANT}), place) for place, form in enumerate(forms)]
        heapify(queue)
        waiting: dict[int, set[int]] = {}
        for place, form in enumerate(forms):
            for unknown in form:
                waiting.setdefault(unknown, set()).add(place)
        done: set[int] = set()
        while queue:
            _, place = heappop(queue)
            if place in done:
                continue
            done.add(place)
            form = forms[place]
            if not (candidates := self._open(form)):
                continue
            pivot = max([(is_plain(form[u]), abs(form[u][0]) == 1, u) for u in candidates])[-1]
            scale = negative(inverse(form.pop(pivot)))
            solved = form if scale == _UNITY else {unknown: product(c, scale) for unknown, c in form.items()}
            deferred = len(candidates) == 1 and any(
                u != CONSTANT or len(c[2].args) > LONG_SUM for u, c in solved.items()
            )
            (self._deferred if deferred else self._solved)[pivot] = (len(done), solved)
            for other in waiting.pop(pivot) - done:
                if pivot in forms[other]:
                    if not deferred:
                        _substitute(forms[other], pivot, solved)
                        for unknown in solved:
                            waiting.setdefault(unknown, set()).add(other)
                    heappush(queue, (len(self._open(forms[other])), other))

    def _open(self, form: SymbolicForm) -> list[int]:
        spend(1 + len(form) / 10)
        return [unknown for unknown in form if unknown != CONSTANT and unknown not in self._deferred]

    def _reduced(self, form: SymbolicForm) -> SymbolicForm:
        constants: list[Coefficient] = []
        # A solved unknown refers to later ones, and a deferred one to earlier ones.
        for found, first in ((self._solved, min), (self._deferred, max)):
            while pivots := [(found[unknown][0], unknown) for unknown in form if unknown in found]:
                spend(len(form) / 4)
                _, pivot = first(pivots)
                constants += [form.pop(CONSTANT)] if CONSTANT in form else []
                _substitute(form, pivot, found[pivot][1])
        constants += [form.pop(CONSTANT)] if CONSTANT in form else []
        if constants and (summed := total(*constants))[1]:
            form[CONSTANT] = summed
        return form


def _accumulate(form: SymbolicForm, unknown: int, addend: Coefficient) -> None:
    value, number, _ = form[unknown] = total(form[unknown], addend) if unknown in form else addend
    # Two givens that merely happen to cancel both stay in the formula.
    if not (number if unknown == CONSTANT else value):
        del form[unknown]


def _substitute(form: SymbolicForm, pivot: int, solved: SymbolicForm) -> None:
    factor = form.pop(pivot)
    for unknown, coefficient in solved.items():
        _accumulate(form, unknown, product(factor, coefficient))
