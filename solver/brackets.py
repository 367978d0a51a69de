"""Writes a sum of products as a person would: what they share is taken outside a bracket, and nothing is negative."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from ..dsl.budget import arithmetic_steps, spend, too_much_work
from ..dsl.limits import MAX_FORMULA_SIZE
from ..dsl.numbers import Number
from ..model.givens import ARITHMETIC, UNITY, Given, Operation, Term, leaves

# More amounts than this are added up before they are taken away.
_MOST_SUBTRACTED = 8


class Bracketed(NamedTuple):
    """A formula, with how many parts it has, and the place in the draft of its first given."""

    term: Term
    size: int
    first: tuple[int, int]


# A sign, and the power of each factor, by its place among the pieces.
Product = tuple[int, dict[int, int]]
_NO_GIVEN = (0, 0)


class Brackets:
    """Builds one formula. Its `pieces` are numbered, so that products can share them."""

    def __init__(self) -> None:
        self.pieces: list[Bracketed] = []
        self._places: dict[object, int] = {}

    def place_of(self, term: Term) -> int:
        """Returns the number of a piece that is taken whole."""
        key = id(term) if isinstance(term, Operation) else term
        if key not in self._places:
            numbers = leaves(term)
            first = min(((n.line, n.place) for n in numbers if isinstance(n, Given)), default=_NO_GIVEN)
            self._places[key] = self._add(Bracketed(term, 2 * len(numbers) - 1, first))
        return self._places[key]

    def product(self, number: Number, powers: Mapping[int, int]) -> Product:
        """Returns the number times the pieces."""
        factors = {place: power for place, power in powers.items() if power}
        for part, power in ((abs(number.numerator), 1), (number.denominator, -1)):
            if part != 1:
                factors[self.place_of(Term(part))] = power
        return 1 if number > 0 else -1, factors

    def bracket(self, products: list[Product]) -> Product:
        """Returns the sum as one product."""
        products = self._gathered(products)
        if len(products) == 1:
            return products[0]
        addends = [(sign, self.piece_of(factors)) for sign, factors in products]
        outer = -1 if sum(sign * piece.term.value for sign, piece in addends) < 0 else 1
        kept, taken = (sorted((p for s, p in addends if s == sign), key=lambda p: p.first) for sign in (outer, -outer))
        if taken and len(kept) <= _MOST_SUBTRACTED:
            kept.sort(key=lambda piece: -piece.term.value)
        total = _all("+", kept) if kept else Bracketed(Term(0), 1, _NO_GIVEN)
        for piece in [_all("+", taken)] if len(taken) > _MOST_SUBTRACTED else taken:
            total = _joined(total, "-", piece)
        return outer, {self._add(total): 1}

    def piece_of(self, factors: dict[int, int]) -> Bracketed:
        """Returns a product with its shares and then its brackets last, and then its divisors."""
        ranked = sorted(
            factors, key=lambda at: (self.pieces[at].size > 1, self.pieces[at].term.value < 1, self.pieces[at].first)
        )
        above = [self.pieces[place] for place in ranked for _ in range(factors[place])]
        below = [self.pieces[place] for place in ranked for _ in range(-factors[place])]
        piece = _all("*", above) if above else Bracketed(UNITY, 1, _NO_GIVEN)
        for divisor in below:
            piece = _joined(piece, "/", divisor)
        return piece

    def _gathered(self, products: list[Product]) -> list[Product]:
        """Takes out the factor that most of the products share, again and again."""
        while len(products) > 1:
            spend(5 + 3 * len(products))
            shared = Counter(
                (place, 1 if power > 0 else -1) for _, factors in products for place, power in factors.items()
            )
            best = max(shared, key=lambda factor: (shared[factor], -factor[1]), default=None)
            if not best or shared[best] < 2:
                break
            place, power = best
            inside = [(sign, _times(f, place, -power)) for sign, f in products if f.get(place, 0) * power > 0]
            sign, factors = self.bracket(inside)
            products = [
                (sign, _times(factors, place, power)),
                *(p for p in products if p[1].get(place, 0) * power <= 0),
            ]
        return products

    def _add(self, piece: Bracketed) -> int:
        self.pieces.append(piece)
        return len(self.pieces) - 1


def _times(factors: dict[int, int], place: int, power: int) -> dict[int, int]:
    return {at: its for at, its in (factors | {place: factors.get(place, 0) + power}).items() if its}


def _all(operator: str, pieces: list[Bracketed]) -> Bracketed:
    """Joins halves, so that a long sum is not nested deeper than Python's stack."""
    if len(pieces) == 1:
        return pieces[0]
    middle = (len(pieces) + 1) // 2
    return _joined(_all(operator, pieces[:middle]), operator, _all(operator, pieces[middle:]))


def _joined(left: Bracketed, operator: str, right: Bracketed) -> Bracketed:
    if (size := left.size + right.size + 1) > MAX_FORMULA_SIZE:
        raise too_much_work("too-large.formula", most=MAX_FORMULA_SIZE)
    term = ARITHMETIC[operator](left.term, right.term)
    spend(3 + arithmetic_steps(term.value))
    firsts = left.first, right.first
    return Bracketed(term, size, max(firsts) if _NO_GIVEN in firsts else min(firsts))
