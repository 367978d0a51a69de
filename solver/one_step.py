"""Writes one formula for what a set of linear equations determines, from the weights that SymPy finds."""

from collections.abc import Callable, Iterable
from typing import Any

from ..dsl.budget import spend
from ..dsl.numbers import Number, divide
from ..model.echelon import Echelon
from ..model.equations import Sum, linear_form
from ..model.givens import UNITY, Operation, Term, fold
from ..model.quantities import ONE
from .brackets import Brackets, Product
from .weights import Monomial, Polynomial, SparseRow, System, weights_in

# With more factors or equations than this, the polynomials would grow too large.
_MOST_FACTORS, _MOST_EQUATIONS = 8, 40
# A sum of multiples of products. A product lists its pieces' places, with `~place` for one that divides.
_Expanded = dict[Monomial, Number]
_MINUS = {"+": 1, "-": -1}


class FormulaWriter:
    """`leaf` may put another term in a number's place, which is then taken whole.

    Unless it is `with_factors`, the factors of the equations are worked out, and only their amounts stay givens.
    """

    def __init__(self, leaf: Callable[[Term], Term], with_factors: bool = True) -> None:
        self._leaf, self._with_factors = leaf, with_factors
        self._brackets = Brackets()
        self._sums: dict[tuple[Polynomial, tuple[int, ...]], Product] = {}

    def formula(self, wanted: Sum, zeros: list[Sum], scale: Term = UNITY, divisor: Sum = ()) -> Term | None:
        """Returns what is `wanted`, scaled and divided, where each of `zeros` is zero. None if that leaves it open."""
        above, below = self._solved(wanted, zeros), self._solved(divisor, zeros) if divisor else (1, {})
        if not above or not below:
            return None
        inverse = below[0], {place: -power for place, power in below[1].items()}
        sign, powers = _multiplied([above, inverse, self._bracket(self._expanded(scale).items())])
        term = self._brackets.piece_of(powers).term
        return term if sign > 0 or not term.value else Term(0) - term

    def _solved(self, wanted: Sum, zeros: list[Sum]) -> Product | None:
        """Returns what is `wanted` as one product."""
        unknowns: dict[int, dict[int, _Expanded]] = {}
        amounts: dict[Monomial, dict[int, _Expanded]] = {}
        variables: dict[int, int] = {}
        layout, zeros = _take_layout(zeros)
        for column, total in enumerate([*zeros, wanted]):
            spend(4 + 4 * len(total))
            for sign, term, quantity in total:
                if quantity is ONE:
                    for monomial, number in self._expanded(term).items():
                        _accumulate(amounts.setdefault(monomial, {}).setdefault(column, {}), (), sign * number)
                    continue
                for monomial, number in (self._expanded(term) if self._with_factors else {(): term.value}).items():
                    renumbered = tuple(sorted([variables.setdefault(place, len(variables)) for place in monomial]))
                    for unknown, count in layout.reduce(dict(quantity.unknowns))[0].items():
                        entry = unknowns.setdefault(unknown, {}).setdefault(column, {})
                        _accumulate(entry, renumbered, sign * count * number)
        if len(variables) > _MOST_FACTORS or (variables and len(zeros) > _MOST_EQUATIONS):
            return None
        rows = (tuple(map(_sparse_row, some.values())) for some in (unknowns, amounts))
        if (weights := weights_in(System(len(zeros), len(variables), *rows))) is None:
            return None
        products: dict[frozenset[tuple[int, int]], Number] = {}
        for monomial, parts in zip(amounts, weights, strict=True):
            for number, factors in parts:
                sign, powers = _multiplied(
                    [(1, _powers(monomial)), *(self._factor(f, n, tuple(variables)) for f, n in factors)]
                )
                _accumulate(products, frozenset(powers.items()), sign * number)
        return self._brackets.bracket(
            [self._brackets.product(number, dict(powers)) for powers, number in products.items()]
        )

    def _factor(self, polynomial: Polynomial, power: int, variables: tuple[int, ...]) -> Product:
        if (polynomial, variables) not in self._sums:
            addends = ((tuple([variables[v] for v in monomial]), number) for monomial, number in polynomial)
            self._sums[polynomial, variables] = self._bracket(addends)
        sign, powers = self._sums[polynomial, variables]
        return sign if power % 2 else 1, {place: its * power for place, its in powers.items()}

    def _bracket(self, addends: Iterable[tuple[Monomial, Number]]) -> Product:
        return self._brackets.bracket(
            [self._brackets.product(number, _powers(monomial)) for monomial, number in addends]
        )

    def _expanded(self, term: Term) -> _Expanded:
        return {(): 1} if term is UNITY else fold(term, self._expanded_leaf, self._combined)

    def _expanded_leaf(self, term: Term) -> _Expanded:
        term = self._leaf(term)
        if type(term) is Term:
            return {(): term.value} if term.value else {}
        return {(self._brackets.place_of(term),): 1}

    def _combined(self, operation: Operation, left: _Expanded, right: _Expanded) -> _Expanded:
        result = dict(left) if operation.operator in _MINUS else {}
        if operation.operator == "/" and len(right) == 1:
            right = {tuple([~place for place in monomial]): divide(1, number) for monomial, number in right.items()}
        elif operation.operator == "/":
            right = {(~self._brackets.place_of(operation.right),): 1}
        spend(2 + len(left) * len(right))
        for monomial, number in right.items():
            if operation.operator in _MINUS:
                _accumulate(result, monomial, _MINUS[operation.operator] * number)
            else:
                for other, its_number in left.items():
                    _accumulate(result, tuple(sorted(monomial + other)), number * its_number)
        return result


def _take_layout(zeros: list[Sum]) -> tuple[Echelon, list[Sum]]:
    """Returns the equations that only say which lengths are equal or add up, and the others, which hold the givens."""
    layout, others = Echelon(), []
    for zero in zeros:
        if all(term is UNITY and quantity is not ONE for _, term, quantity in zero):
            layout.add(linear_form(zero))
        else:
            others.append(zero)
    return layout, others


def _accumulate(total: dict[Any, Number], key: object, number: Number) -> None:
    total[key] = total.get(key, 0) + number
    if not total[key]:
        del total[key]


def _sparse_row(row: dict[int, _Expanded]) -> SparseRow:
    return tuple([(column, tuple(entry.items())) for column, entry in row.items() if entry])


def _powers(monomial: Monomial) -> dict[int, int]:
    return _multiplied([(1, {place: 1} if place >= 0 else {~place: -1}) for place in monomial])[1]


def _multiplied(products: list[Product]) -> Product:
    sign, powers = 1, dict[int, int]()
    for its_sign, factors in products:
        sign *= its_sign
        for place, power in factors.items():
            powers[place] = powers.get(place, 0) + power
    return sign, {place: power for place, power in powers.items() if power}
