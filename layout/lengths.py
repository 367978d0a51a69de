"""A length for every quantity. Those that the relations leave free get one that looks natural and means nothing."""

from dataclasses import dataclass, field
from fractions import Fraction
from random import Random

from ..dsl.budget import arithmetic_steps, spend
from ..dsl.numbers import Number, divide, exact
from ..model.echelon import Echelon
from ..model.equations import Size, Sum, as_sum
from ..model.givens import Term, constant
from ..model.quantities import CONSTANT, ONE, Quantity
from ..solver.analysis import Analysis, force_empty
from ..solver.prover import Prover, RefutedError
from ..solver.search import Search
from ..solver.smtlib import smt_number

# Multiples of the largest given. They are uneven, so that free lengths seldom meet others by accident.
_TRIED = tuple(Fraction(percent, 100) for percent in (137, 83, 41, 19, 311, 7, 710, 2))


@dataclass(frozen=True, order=True, slots=True)
class Length:
    """A `value`, and the `sum` of quantities and givens that it is.

    `drift` is how it would move if the given amounts all changed a little, at random. Two lengths are equal only if
    they also drift alike, so a figure never leans on two amounts that merely happen to be the same.
    """

    value: Number
    drift: Number
    sum: Sum = field(default=(), compare=False)

    def __bool__(self) -> bool:
        return bool(self.value)

    def __add__(self, other: "Length") -> "Length":
        return self._plus(other, 1)

    def __sub__(self, other: "Length") -> "Length":
        return self._plus(other, -1)

    def times(self, factor: Term | Number) -> "Length":
        term = factor if isinstance(factor, Term) else constant(factor)
        scaled = tuple([(sign, term * coefficient, quantity) for sign, coefficient, quantity in self.sum])
        spend(4 + len(scaled) + 2 * arithmetic_steps(self.drift))
        return Length(exact(self.value * term.value), exact(self.drift * term.value), scaled)

    def _plus(self, other: "Length", sign: int) -> "Length":
        if not other.sum:
            return self
        total = list(self.sum)
        spend(3 + len(total) * len(other.sum) / 4 + 2 * arithmetic_steps(self.drift))
        for its_sign, term, quantity in other.sum:
            if (opposite := (-sign * its_sign, term, quantity)) in total:
                total.remove(opposite)
            else:
                total.append((sign * its_sign, term, quantity))
        return Length(exact(self.value + sign * other.value), exact(self.drift + sign * other.drift), tuple(total))


ZERO = Length(0, 0)


class Lengths:
    """Gives the length of each quantity and given amount. The equations of its `search` leave nothing open."""

    def __init__(self, analysis: Analysis) -> None:
        self.search = analysis.search.restarted()
        force_empty(self.search)
        self.free = _fill_in(self.search)
        self._drifts = _drifts(self.search)
        self._values = {u: form.get(CONSTANT, 0) for u, form in self.search.system.solved().items()}

    def of(self, size: Size) -> Length:
        value = self._values[size.unknown] if isinstance(size, Quantity) else size.value
        return Length(exact(value), self._drifts.get(size, 0), as_sum(size)) if value else ZERO


def _fill_in(search: Search) -> set[Quantity]:
    """Forces a value on each open quantity, and returns those that were open."""
    model, prover = search.model, Prover(search.model)
    free = [quantity for quantity in model.variables if search.value(quantity) is None]
    positive = [f"(> x{quantity.unknown} 0.0)" for quantity in free]
    amounts = [term.value for e in search.equations for _, term, quantity in e.left + e.right if quantity is ONE]
    largest = Fraction(max(amounts, default=0) or 60)
    for place, quantity in enumerate(quantity for quantity in free if search.value(quantity) is None):
        wishes = (largest * (1 + Fraction(place % 7, 11)) * multiple for multiple in _TRIED)
        tried = (round(wish) if wish > 3 else round(wish, 2) for wish in wishes)
        fits = (
            v
            for v in tried
            if prover.is_satisfiable(search.equations, *positive, f"(= x{quantity.unknown} {smt_number(v)})")
        )
        if (value := next(fits, None)) is None:
            if not (solution := prover.solution(search.equations, *positive)):
                raise RefutedError("z3 finds no lengths for relations that it found consistent")
            value = solution[quantity.unknown]
        search.force(quantity, exact(value))
    return set(free)


def _drifts(search: Search) -> dict[Size, Number]:
    """Returns one way in which the quantities and the given amounts could all move together. Factors stay."""
    model, system = search.model, Echelon()
    unknowns: dict[Size, int] = {quantity: quantity.unknown for quantity in model.variables}
    for equation in (equation for equation in search.equations if equation.relation.source != "forced"):
        form = dict(equation.form)
        form.pop(CONSTANT, None)
        for sign, term, _ in (addend for addend in equation.zero if addend[2] is ONE):
            # In a product of two givens, the last is the size of a group.
            amount = term.givens()[-1]
            unknown = unknowns.setdefault(amount, len(unknowns) + len(model.diagram.x))
            form[unknown] = sign * (divide(term.value, amount.value) if amount.value else 1)
        system.add(form)
    for quantity in model.variables:
        if not search.value(quantity):
            system.add({quantity.unknown: 1})
    chance = Random(0)
    for unknown in unknowns.values():
        system.add({unknown: 1, CONSTANT: chance.randrange(1, 10**6)})
    solved = system.solved()
    return {size: exact(solved[unknown].get(CONSTANT, 0)) for size, unknown in unknowns.items()}
