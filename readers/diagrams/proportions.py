"""Asks whether a relation holds in the drawing's proportions, at whatever scale it is drawn."""

from enum import Enum

from ...dsl.budget import spend
from ...dsl.numbers import Number, divide
from ...model.diagram import Diagram
from ...model.echelon import Echelon, Form
from ...model.equations import Sum
from ...model.quantities import CONSTANT, ONE, SCALE, Quantity
from ...model.relations import Relation


class Fit(Enum):
    CONFIRMED = "holds, by the relations so far"
    OPEN = "can hold, and would fix a scale"
    MISFIT = "cannot hold"


class Proportions:
    """The unknowns here are how long the bars' unit and each other measure are drawn."""

    def __init__(self, diagram: Diagram) -> None:
        self._diagram = diagram
        self._sizes = Echelon()
        self._measured: dict[Relation, list[Form]] = {}

    def fit(self, relation: Relation) -> Fit:
        fits = {_fit(self._sizes.reduce(gap)[0]) for gap in self._gaps(relation)}
        return fits.pop() if len(fits) == 1 else Fit.MISFIT

    def accept(self, relation: Relation) -> bool:
        """Learns from a relation of one equation if it fits, and says whether it does."""
        if (fit := _fit(form := self._residue(relation))) is Fit.OPEN:
            self._sizes.add(form)
        return fit is not Fit.MISFIT

    def size(self, item: Quantity) -> Number | None:
        return self._sizes.value({SCALE if item is ONE else item.unknown: 1})

    def implied_scale(self, relation: Relation) -> Number | None:
        """How long the bars' unit would be drawn if a relation of one equation held."""
        form = self._residue(relation)
        return divide(-form[CONSTANT], form[SCALE]) if form.keys() == {CONSTANT, SCALE} else None

    def _residue(self, relation: Relation) -> Form:
        """Returns the gap of a relation of one equation, in the sizes that are still unknown."""
        return self._sizes.reduce(self._gaps(relation)[0])[0]

    def _gaps(self, relation: Relation) -> list[Form]:
        """Returns by how much the sides of each equation differ as drawn."""
        spend(3)
        if relation not in self._measured:
            self._measured[relation] = [self._gap(left, right) for left, right in relation.sides()]
        return self._measured[relation]

    def _gap(self, left: Sum, right: Sum) -> Form:
        form: Form = {}
        for side, total in ((1, left), (-1, right)):
            for sign, coefficient, quantity in total:
                if quantity.spans:
                    unknown, value = CONSTANT, coefficient.value * self._diagram.drawn(*quantity.spans)
                else:
                    unknown, value = SCALE if quantity is ONE else quantity.unknown, coefficient.value
                value = value if side == sign else -value
                form[unknown] = form[unknown] + value if unknown in form else value
        spend(6 + 4 * (len(left) + len(right)))
        return form


def _fit(residue: Form) -> Fit:
    if not residue:
        return Fit.CONFIRMED
    return Fit.OPEN if min(residue.values()) < 0 < max(residue.values()) else Fit.MISFIT
