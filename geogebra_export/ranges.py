"""Steps and ranges for the sliders, such that every combination of them is a sound problem."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import product
from math import gcd, prod

from sympy import factorint

from ..dsl.budget import spend
from .polynomials import Formula, Formulas, SparsePolynomial, terms, value_at, variables
from .sliders import Movable

# A range grows in this many rounds, so that sliders that compete for room each get a share.
_ROUNDS = 12
_FEWEST_STEPS = 4
_MOST_GROWTH = 4
_LARGEST_TRIAL = 100

Terms = list[tuple[int, list[int]]]


def whole_steps(formulas: Formulas, wholes: Iterable[Formula]) -> dict[int, int]:
    """Steps that keep these polynomials whole: about the present values, each coefficient must be."""
    steps = dict.fromkeys(formulas.free, 1)
    needs: list[tuple[tuple[int, ...], int]] = []
    for formula in wholes:
        if (divisor := int(formula.denom.LC)) > 1:
            for places, coefficient in _about(formula.numer, formulas.now).items():
                needs.append((places, divisor // gcd(coefficient, divisor)))
    for places, divisor in sorted(needs, key=lambda need: len(need[0])):
        while places and (missing := divisor // gcd(prod(steps[place] for place in places), divisor)) > 1:
            finest = min(places, key=lambda place: steps[place] / formulas.now[place])
            steps[finest] *= max(factorint(missing, limit=_LARGEST_TRIAL))
    return steps


def _about(polynomial: SparsePolynomial, centre: list[int]) -> Counter[tuple[int, ...]]:
    """The coefficients in each variable's distance from the centre."""
    shifted: Counter[tuple[int, ...]] = Counter()
    for coefficient, places in terms(polynomial):
        spend(2 ** len(places) * (3 + len(places)))
        for moves in product((False, True), repeat=len(places)):
            chosen = list(zip(places, moves, strict=True))
            shifted[tuple(p for p, m in chosen if m)] += coefficient * prod(centre[p] for p, m in chosen if not m)
    return shifted


def positive_ranges(formulas: Formulas, steps: dict[int, int], positives: Iterable[Formula]) -> dict[int, range]:
    """Ranges in which each of these formulas stays above zero, whatever the other sliders do."""
    guards: dict[int, list[Terms]] = defaultdict(list)
    for factor in _factors(positives, formulas.now):
        guard = terms(factor)
        for place in variables(factor):
            guards[place].append(guard)
    low, high = list(formulas.now), list(formulas.now)

    def is_safe(place: int) -> bool:
        spend(sum(map(len, guards[place])))
        # Every variable is positive, so no term is ever less than it is here.
        return all(sum(c * prod((low if c > 0 else high)[p] for p in ps) for c, ps in g) > 0 for g in guards[place])

    wishes = {place: _wished_steps(formulas.movables[place], step) for place, step in steps.items()}
    for turn, (place, step) in product(range(1, _ROUNDS + 1), steps.items()):
        for ends, wished, move in zip((low, high), wishes[place], (-step, step), strict=True):
            before = ends[place]
            ends[place] = formulas.now[place] + move * -(-wished * turn // _ROUNDS)
            while ends[place] != before and not is_safe(place):
                ends[place] = before + move * ((ends[place] - before) // move // 2)
    return {place: range(low[place], high[place] + 1, step) for place, step in steps.items()}


def _factors(positives: Iterable[Formula], now: list[int]) -> set[SparsePolynomial]:
    """A formula keeps its sign while each of its factors does. These are signed to be positive now."""
    found = set()
    for polynomial in {part for formula in positives for part in (formula.numer, formula.denom)}:
        if len({coefficient > 0 for coefficient in polynomial.coeffs()}) > 1:
            spend(100 if polynomial.is_linear else 2_000 * len(polynomial))
            factors = [polynomial] if polynomial.is_linear else [factor for factor, _ in polynomial.factor_list()[1]]
            for _, factor in (factor.clear_denoms() for factor in factors):
                found.add(factor if value_at(factor, now) > 0 else -factor)
    return found


def _wished_steps(movable: Movable, step: int) -> tuple[int, int]:
    """How many steps down and up: from a half to double, or a few steps for a small number."""
    now, one = movable.slot.ticks, 1 / movable.slot.tick
    reach = min(_FEWEST_STEPS * step, _MOST_GROWTH * now)
    lowest, highest = max(min(now // 2, now - reach), 1), now + max(now, reach)
    # Plurals stay plural, "times" still means more, and a share stays less than the whole.
    if now > one and (movable.scales or one == 1):
        lowest = max(lowest, int(one) + 1)
    elif now < one and movable.scales:
        highest = min(highest, -(-one // 1) - 1)
    return (now - lowest) // step, (highest - now) // step
