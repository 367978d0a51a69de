"""Asks whether a fact holds in the drawing's proportions, at whatever scale it is drawn."""

from enum import Enum

from ..diagram import CONSTANT, SCALE, Diagram
from ..facts import ONE, Fact, Measure, Sum
from ..linear import Echelon, Form
from ..terms import Number, divide


class Fit(Enum):
    CONFIRMED = "holds, by the facts so far"
    OPEN = "can hold, and would fix a scale"
    MISFIT = "cannot hold"


class Drawing:
    """The unknowns here are how long the bars' unit and each other measure are drawn."""

    def __init__(self, diagram: Diagram) -> None:
        self._x = diagram.x
        self._sizes = Echelon()

    def fit(self, fact: Fact) -> Fit:
        form, _ = self._sizes.reduce(self._form(fact.left, fact.right))
        if not form:
            return Fit.CONFIRMED
        return Fit.OPEN if min(form.values()) < 0 < max(form.values()) else Fit.MISFIT

    def accept(self, fact: Fact) -> bool:
        """Learns from the fact if it fits, and says whether it does."""
        fit = self.fit(fact)
        if fit is Fit.OPEN:
            self._sizes.add(self._form(fact.left, fact.right))
        return fit is not Fit.MISFIT

    def size(self, measure: Measure) -> Number | None:
        return self._sizes.value({SCALE if measure is ONE else measure.unknown: 1})

    def implied_scale(self, fact: Fact) -> Number | None:
        """How long the bars' unit would be drawn if the fact held."""
        form, _ = self._sizes.reduce(self._form(fact.left, fact.right))
        return divide(-form[CONSTANT], form[SCALE]) if form.keys() == {CONSTANT, SCALE} else None

    def _form(self, left: Sum, right: Sum) -> Form:
        form: Form = {}
        for sign, total in ((1, left), (-1, right)):
            for coefficient, operand in total:
                if isinstance(operand, Measure):
                    unknown, value = SCALE if operand is ONE else operand.unknown, coefficient.value
                else:
                    unknown, value = CONSTANT, coefficient.value * (self._x[operand.end] - self._x[operand.start])
                form[unknown] = form.get(unknown, 0) + (value if sign > 0 else -value)
        return {unknown: value for unknown, value in form.items() if value}
