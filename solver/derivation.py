"""Solves the facts with SymPy, keeping each given as a symbol, so that a result is a formula in the givens."""

import operator
from collections.abc import Callable, Container, Iterable
from functools import cache
from heapq import heapify, heappop, heappush

from sympy import Add, Expr, Rational, S, Symbol

from .diagram import CONSTANT
from .facts import ONE, Fact, Sum, unknowns
from .linear import ratio
from .terms import Given, Number, Operation, Term, divide

# Beside each formula goes its value, which tells a zero without simplifying.
Coefficient = tuple[Number, Expr]
SymbolicForm = dict[int, Coefficient]

_OPERATORS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
# Factors of factors nest. With more of them than this they stay numbers, which keeps a formula flat.
_SYMBOLIC_FACTORS = 12
# A longer sum is not copied into every equation that uses it, which would cost the square of its length.
_LONG_SUM = 12


@cache
def _symbol(place: int) -> Symbol:
    return Symbol(f"g{place}")


class Derivation:
    """`symbols` maps each given to its symbol, `g1` onward in the order of the facts. `fixed` givens stay numbers."""

    def __init__(self, facts: Iterable[Fact], origins: Container[int], fixed: Container[Given] = ()) -> None:
        facts = sorted(facts, key=lambda fact: fact.line)
        self._origins = origins
        self.symbols: dict[Given, Symbol] = {}
        factors = {g for f in facts for term, of in f.left + f.right if of is not ONE for g in term.givens()}
        numeric = factors if len(factors) > _SYMBOLIC_FACTORS else set()
        self._is_fixed: Callable[[Given], bool] = lambda given: given in fixed or given in numeric
        self._solved: dict[int, tuple[int, SymbolicForm]] = {}
        # Unknowns that are found, but put in only at the end.
        self._deferred: dict[int, tuple[int, SymbolicForm]] = {}
        self._eliminate([self._form(fact.left, fact.right) for fact in facts])

    def formula(self, numerator: Sum, denominator: Sum = ()) -> Expr | None:
        """The sum, or the quotient of two, if the facts determine it."""
        above = self._reduced(self._form(numerator, ()))
        below = self._reduced(self._form(denominator, ())) if denominator else {CONSTANT: (1, S.One)}
        values = [{unknown: value for unknown, (value, _) in form.items() if value} for form in (above, below)]
        if ratio(*values) is None:
            return None
        shared = min(values[1])
        return above[shared][1] / below[shared][1] if shared in above else S.Zero

    def _expression(self, term: Term) -> Expr:
        if isinstance(term, Operation):
            return _OPERATORS[term.operator](self._expression(term.left), self._expression(term.right))
        if isinstance(term, Given) and not self._is_fixed(term):
            return self.symbols.setdefault(term, _symbol(len(self.symbols) + 1))
        return S.One if term.value == 1 else Rational(term.value.numerator, term.value.denominator)

    def _form(self, left: Sum, right: Sum) -> SymbolicForm:
        form: SymbolicForm = {}
        for side, total in ((1, left), (-1, right)):
            for unknown, sign, term in unknowns(total, self._origins):
                expression = self._expression(term)
                _accumulate(form, unknown, (term.value, expression) if side == sign else (-term.value, -expression))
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
            pivot = max(candidates, key=lambda u: (form[u][1].is_Number, abs(form[u][0]) == 1, u))
            value, expression = form.pop(pivot)
            scale = (divide(-1, value), S.NegativeOne / expression)
            solved = {unknown: _product(coefficient, scale) for unknown, coefficient in form.items()}
            deferred = len(candidates) == 1 and any(
                u != CONSTANT or len(c[1].args) > _LONG_SUM for u, c in solved.items()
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
        return [unknown for unknown in form if unknown != CONSTANT and unknown not in self._deferred]

    def _reduced(self, form: SymbolicForm) -> SymbolicForm:
        constants: list[Coefficient] = []
        # A solved unknown refers to later ones, and a deferred one to earlier ones.
        for found, first in ((self._solved, min), (self._deferred, max)):
            while pivots := form.keys() & found.keys():
                _, pivot = first((found[unknown][0], unknown) for unknown in pivots)
                constants += [form.pop(CONSTANT)] if CONSTANT in form else []
                _substitute(form, pivot, found[pivot][1])
        constants += [form.pop(CONSTANT)] if CONSTANT in form else []
        if (total := Add(*(expression for _, expression in constants))) is not S.Zero:
            form[CONSTANT] = (sum(value for value, _ in constants), total)
        return form


def _product(a: Coefficient, b: Coefficient) -> Coefficient:
    if a[1] is S.One or b[1] is S.One:
        return b if a[1] is S.One else a
    return a[0] * b[0], a[1] * b[1]


def _accumulate(form: SymbolicForm, unknown: int, addend: Coefficient) -> None:
    if unknown not in form:
        form[unknown] = addend
    elif value := form[unknown][0] + addend[0]:
        form[unknown] = (value, form[unknown][1] + addend[1])
    elif unknown == CONSTANT and (rest := form[unknown][1] + addend[1]) is not S.Zero:
        # Two givens that merely happen to cancel both stay in the formula.
        form[unknown] = (0, rest)
    else:
        del form[unknown]


def _substitute(form: SymbolicForm, pivot: int, solved: SymbolicForm) -> None:
    factor = form.pop(pivot)
    for unknown, coefficient in solved.items():
        _accumulate(form, unknown, _product(factor, coefficient))
