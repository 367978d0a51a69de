"""Labels that the drawing contradicts, and that are likelier misread than misdrawn."""

from collections.abc import Iterator

from ...language import Message
from ...model.doubts import Doubt
from ...model.givens import constant
from ...model.relations import Groups, Relation
from .bar_units import alike
from .board import PlacedLabel
from .scale import Interpretation

_AT_ODDS = Message("doubt.at-odds")


def shaky_labels(interpretation: Interpretation) -> Iterator[Doubt]:
    if interpretation.is_drawn_true:
        return
    board, units = interpretation.board, interpretation.units
    labels = {label.line: label for label in board.labels}
    for misfit in board.misfits:
        if _is_shaky(interpretation, labels[misfit.line], misfit):
            yield Doubt(misfit.line, _AT_ODDS, "shaky")
    # A number that is just what its span is drawn as is hardly so by chance, if it was read to mean another length.
    for label in board.labels:
        drawn = board.diagram.drawn(*label.extent)
        amounts = (units.amount(q).value for q in label.reading.quantities if units.is_own(q.unit) and not q.soft)
        if not label.is_name and drawn in amounts:
            yield Doubt(label.line, _AT_ODDS, "shaky", unless=label.amount(constant(drawn)))


def _is_shaky(interpretation: Interpretation, label: PlacedLabel, misfit: Relation) -> bool:
    if isinstance(misfit, Groups) or (misfit.related and misfit.source == "stated"):
        return not any(q.unit and q.unit.dimension == "parts" for q in label.reading.quantities)
    # "满200元减50元" is no subtraction, and the 2 of "raisins (2)" may be a share.
    is_odd = "open" in label.reading.tags or any(q.calculated for q in label.reading.quantities)
    if is_odd and not interpretation.is_freehand:
        return True
    rates = [q for q in label.reading.quantities if q.per]
    asked = [question.unit for question in interpretation.board.questions if question.unit]
    return any(not q.unit or not any(alike(q.unit, unit) for unit in asked) for q in rates)
