"""Asks whether a fact holds in the drawing's proportions, at whatever scale it is drawn."""

from enum import Enum

from ...dsl.budget import spend
from ...dsl.numbers import Number, divide
from ..diagram import CONSTANT, SCALE, Diagram
from ..facts import ONE, Fact, Measure
from ..linear import Echelon, Form


class Fit(Enum):
    CONFIRMED = "holds, by the facts so far"
    OPEN = "can hold, and would fix a scale"
    MISFIT = "cannot hold"


class Drawing:
    """The unknowns here are how long the bars' unit and each other measure are drawn."""

    def __init__(self, diagram: Diagram) -> None:
        self._x, self._steps_per_span = diagram.x, diagram.steps_per_span
        self._sizes = Echelon()

    def fit(self, fact: Fact) -> Fit:
        return _fit(self._residue(fact))

    def accept(self, fact: Fact) -> bool:
        """Learns from the fact if it fits, and says whether it does."""
        if (fit := _fit(form := self._residue(fact))) is Fit.OPEN:
            self._sizes.add(form)
        return fit is not Fit.MISFIT

    def size(self, measure: Measure) -> Number | None:
        return self._sizes.value({SCALE if measure is ONE else measure.unknown: 1})

    def implied_scale(self, fact: Fact) -> Number | None:
        """How long the bars' unit would be drawn if the fact held."""
        form = self._residue(fact)
        return divide(-form[CONSTANT], form[SCALE]) if form.keys() == {CONSTANT, SCALE} else None

    def _residue(self, fact: Fact) -> Form:
        """By how much the fact's sides differ as drawn, in the sizes that are still unknown."""
        spend(3 + (4 + self._steps_per_span) * (len(fact.left) + len(fact.right)))
        form: Form = {}
        for sign, total in ((1, fact.left), (-1, fact.right)):
            for coefficient, operand in total:
                if isinstance(operand, Measure):
                    unknown, value = SCALE if operand is ONE else operand.unknown, coefficient.value
                else:
                    unknown, value = CONSTANT, coefficient.value * (self._x[operand.end] - self._x[operand.start])
                value = value if sign > 0 else -value
                form[unknown] = form[unknown] + value if unknown in form else value
        return self._sizes.reduce(form)[0]


def _fit(residue: Form) -> Fit:
    if not residue:
        return Fit.CONFIRMED
    return Fit.OPEN if min(residue.values()) < 0 < max(residue.values()) else Fit.MISFIT
