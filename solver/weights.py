"""Has SymPy solve for the weight of each given amount in an answer.

An answer is a weighted sum of the equations. The weights solve one linear system, whose coefficients are polynomials in
the factors that the draft gives. Solving for weights, and not for the unknowns, also serves where some stay open.
"""

from collections import Counter
from functools import cache
from typing import Any, NamedTuple

from sympy import QQ, ZZ, Symbol
from sympy.polys.domains import PolynomialRing
from sympy.polys.matrices import DomainMatrix
from sympy.polys.matrices.exceptions import DMNonInvertibleMatrixError

from ..dsl.budget import current_budget, remembered, spend
from ..dsl.numbers import Number, divide
from ..model.echelon import Echelon

# A product of numbered variables, and a sum of multiples of such products.
Monomial = tuple[int, ...]
Polynomial = tuple[tuple[Monomial, Number], ...]
# Each coefficient by its column.
SparseRow = tuple[tuple[int, Polynomial], ...]
# A number, times each polynomial to its power.
Weight = tuple[Number, tuple[tuple[Polynomial, int], ...]]

# Few systems are large, and few large ones come twice.
_MOST_REMEMBERED_ROWS = 16
# SymPy's general factoring cannot be interrupted, so it gets only short polynomials.
_MOST_FACTORED_TERMS = 8


class System(NamedTuple):
    """Each row has a column for each of the `equations`, and then one for the question.

    There is a row for each of the `unknowns`, and for each of the `amounts` that is given.
    """

    equations: int
    variables: int
    unknowns: tuple[SparseRow, ...]
    amounts: tuple[SparseRow, ...]


def weights_in(system: System) -> tuple[tuple[Weight, ...], ...] | None:
    """Returns each amount's weight as a sum of one or two parts, or None if some factors would leave it open."""
    is_small = len(system.unknowns) + len(system.amounts) <= 2 * _MOST_REMEMBERED_ROWS
    return (_remembered_weights if is_small else _weights)(system)


class _CountedRing(PolynomialRing):  # type: ignore[misc]
    """SymPy divides once at each step of its elimination, so that is where its work is paid for."""

    def exquo(self, a: Any, b: Any) -> Any:
        spend(20 + 8 * len(a) * len(b) + len(a) ** 2 / 4)
        return a.quo_ground(b.LC) if b.is_ground else a.exquo(b)


@cache
def _domain(variables: int, is_whole: bool) -> Any:
    numbers = ZZ if is_whole else QQ
    return _CountedRing(numbers, [Symbol(f"g{place}") for place in range(variables)]) if variables else numbers


def _weights(system: System) -> tuple[tuple[Weight, ...], ...] | None:
    is_whole = all(
        type(number) is int for row in (*system.unknowns, *system.amounts) for _, p in row for _, number in p
    )
    domain, size = _domain(system.variables, is_whole), system.equations
    unknowns, amounts = ([{at: _element(p, domain) for at, p in row} for row in rows] for rows in system[2:])
    if not system.variables:
        _pay_in_advance(unknowns)
    wanted = {place: {0: row.pop(size)} for place, row in enumerate(unknowns) if size in row}
    matrix = DomainMatrix({place: row for place, row in enumerate(unknowns) if row}, (len(unknowns), size), domain)
    try:
        solved, denominator = matrix.solve_den(DomainMatrix(wanted, (len(unknowns), 1), domain))
    except DMNonInvertibleMatrixError:
        return None
    # The question less the weighted equations has no unknown left, and so is its answer.
    multipliers = {at: -weight for (at, _), weight in solved.to_dok().items()} | {size: denominator}
    numerators = [
        sum((c * multipliers[at] for at, c in row.items() if at in multipliers), domain.zero) for row in amounts
    ]
    below = _factored(denominator, domain)
    return tuple(
        tuple(_quotient(_factored(part, domain), below) for part in parts) for parts in _split(numerators, denominator)
    )


_remembered_weights = remembered(2_000)(_weights)


def _pay_in_advance(rows: list[dict[int, Any]]) -> None:
    """SymPy's elimination of plain numbers cannot be counted, so a like one of our own is, several times over."""
    spend(60 + 10 * len(rows))
    if len(rows) > _MOST_REMEMBERED_ROWS:
        before, system = current_budget().spent, Echelon()
        for row in rows:
            system.add({at + 1: _number(coefficient) for at, coefficient in row.items()})
        system.solved()
        spend(4 * (current_budget().spent - before))


def _split(numerators: list[Any], denominator: Any) -> list[list[Any]]:
    """An amount that is taken off before sharing, and put back afterwards, stands twice: `3*(54 - 5)/7 + 5`."""
    parts = [[numerator] if numerator else [] for numerator in numerators]
    if (
        len(numerators) == 2
        and denominator in (sum(numerators), -sum(numerators))
        and all(numerators)
        and numerators[0] != numerators[1]
    ):
        parts[0] = [-numerators[1], sum(numerators)]
    return parts


def _element(polynomial: Polynomial, domain: Any) -> Any:
    spend(4 * len(polynomial))
    if not domain.is_Poly:
        return _in(domain, polynomial[0][1])
    powers = range(domain.ngens)
    return domain.zero.new({tuple(map(m.count, powers)): _in(domain.domain, c) for m, c in polynomial})


def _in(numbers: Any, number: Number) -> Any:
    return ZZ(number) if numbers is ZZ else QQ(*number.as_integer_ratio())


def _number(rational: Any) -> Number:
    return divide(int(rational.numerator), int(rational.denominator))


def _factored(element: Any, domain: Any) -> tuple[Number, Counter[Polynomial]]:
    """Returns a number, and the power of each factor."""
    if not domain.is_Poly:
        return _number(element), Counter()
    factors: list[Any] = []
    for variable in (v for v, degree in zip(domain.gens, element.degrees(), strict=True) if degree > 0):
        # A factor and the whole after a rise or a fall by it are by far the commonest divisors.
        for divisor in (variable, variable - 1, variable + 1):
            while not element.is_ground and (divisor is variable or len(element) > 1):
                spend(20 + 10 * len(element) + len(element) ** 2 / 4)
                quotient, remainder = element.div(divisor)
                if remainder:
                    break
                factors, element = [*factors, divisor], quotient
    number, element = element.primitive()
    if element.LC < 0:
        number, element = -number, -element
    if not element.is_linear and len(element) <= _MOST_FACTORED_TERMS and _may_split(element):
        spend(1_000 * len(element))
        content, found = element.factor_list()
        number, factors = number * content, factors + [factor for factor, power in found for _ in range(power)]
    elif not element.is_ground:
        factors.append(element)
    return _number(number), Counter(map(_polynomial, factors))


def _may_split(element: Any) -> bool:
    """A product of two sums that share no variable has at least four terms."""
    return len(element) >= 4 and max(element.degrees()) <= 2


def _polynomial(element: Any) -> Polynomial:
    monomials = (tuple(v for v, power in enumerate(powers) for _ in range(power)) for powers in element)
    return tuple(sorted(zip(monomials, map(_number, element.values()), strict=True)))


def _quotient(above: tuple[Number, Counter[Polynomial]], below: tuple[Number, Counter[Polynomial]]) -> Weight:
    powers = above[1].copy()
    powers.subtract(below[1])
    return divide(above[0], below[0]), tuple((factor, power) for factor, power in powers.items() if power)
