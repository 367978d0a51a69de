"""Shows that a conflict needs a line, by finding lengths that fit all its other lines."""

from collections.abc import Iterable
from typing import NamedTuple

from ..dsl.numbers import Number, divide
from ..model.echelon import LONG_SUM, Form, vanishing_sums

# Lengths are counted in steps of this fineness, so that the shortest one is a whole number.
_STEPS_PER_UNIT = 10**9


class Constraint(NamedTuple):
    """`form` is zero in an equation, and otherwise a positive length. `formula` says that to z3."""

    line: int
    formula: str
    form: Form
    is_equation: bool

    @property
    def least(self) -> int:
        return 0 if self.is_equation else 1

    def allows(self, value: Number) -> bool:
        return value == 0 if self.is_equation else value > 0


def shares_mended(constraints: Iterable[Constraint]) -> dict[int, Number]:
    """For some lines, how much of the conflict goes if that line alone does. At 1, the other lines can all hold.

    The constraints that cannot all hold come first. Some are independent, and each takes its least value. The rest are
    sums of those, and one of them then fails. Each independent one in turn is changed by just enough to mend that
    failure. Its line is needed for the conflict if the change breaks no constraint of another line.
    """
    # A long sum that came early would be copied into all that follow.
    constraints = sorted(constraints, key=lambda c: (not c.is_equation, len(c.form) > LONG_SUM))
    lengths = {place for place, c in enumerate(constraints) if not c.is_equation}
    sums: dict[int, Form] = {}
    values: dict[int, Number] = {}
    for place, weights, constant in vanishing_sums(c.form for c in constraints):
        del weights[place]
        sums[place] = weights
        values[place] = constant * _STEPS_PER_UNIT - sum(map(weights.__getitem__, lengths & weights.keys()))
    broken = [place for place, value in values.items() if not constraints[place].allows(value)]
    excess, mending = values[broken[0]] - constraints[broken[0]].least, sums[broken[0]]
    affected = {place: list(broken) for place in mending}
    for other, weights in sums.items():
        for place in weights.keys() & affected.keys():
            affected[place].append(other)
    shares: dict[int, Number] = {}
    for place, weight in mending.items():
        line, change = constraints[place].line, divide(excess, weight)
        share: Number = 1
        for other in affected[place]:
            c, value, loss = constraints[other], values[other], sums[other].get(place, 0) * change
            if c.line != line and not c.allows(value - loss):
                share = min(share, divide(value, loss + 1) if 0 < value <= loss and not c.is_equation else 0)
        shares[line] = max(share, shares.get(line, 0))
    if len({constraints[place].line for place in broken}) == 1:
        shares[constraints[broken[0]].line] = 1
    return shares
