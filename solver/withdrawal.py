"""Withdraws each proved answer that a label with no reading, or with a doubtful one, could change."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from .. import first_use
from .facts import Fact, length, linear_form
from .meaning import Doubt, Label
from .meaning.units import alike

if TYPE_CHECKING:
    from .analysis import Analysis

_AT_ODDS = "it can be read in more than one way, and the drawing does not bear out the likeliest"


def withdraw_doubtful(analysis: "Analysis") -> None:
    board = analysis.board
    labels = {label.line: label for label in board.labels}
    blocking = [d for d in board.doubts if analysis.open_asks or d.label.reading.question]
    shaky = [labels[fact.line] for fact in board.misfits if _is_shaky(analysis, labels[fact.line], fact)]
    shaky += _drawn_as_amounts(analysis)
    graph = None
    if board.doubts or shaky:
        # Few drafts need the graph, and importing networkx is a sixth of a whole command.
        with first_use:
            from .graph import ConstraintGraph

        graph = ConstraintGraph(board, analysis.premises)
    for finding in list(analysis.findings):
        ask = finding.ask
        reached = graph.reach(ask) if graph else set()
        # Labels alone fix this span's length, and the drawing agrees: nothing said elsewhere can change it.
        secure = ask.kind == "amount" and not finding.assumptions and not board.misfits
        used = {fact.line for fact in finding.facts}
        against = [
            doubt
            for doubt in board.doubts
            if doubt.label.extent[0].end in reached
            and (doubt.kind != "unread" or not secure or doubt.label.line in used or doubt.label.extent == ask.extent)
        ]
        against += [Doubt(label, _AT_ODDS) for label in shaky if label.extent[0].end in reached]
        if ask.must_be_whole and finding.value.denominator > 1:
            against.append(Doubt(labels[ask.line], "the count is not whole, and nothing says which way to round it"))
        if finding.value <= 0:
            against.append(Doubt(labels[ask.line], "the labels make this difference zero or less"))
        if against:
            analysis.findings.remove(finding)
            blocking += against
    analysis.blocking = list(dict.fromkeys(blocking))


def _is_shaky(analysis: "Analysis", label: Label, misfit: Fact) -> bool:
    """Whether a fact that the drawing contradicts is likelier misread than misdrawn."""
    if misfit.kind == "count" or (misfit.kind == "same" and misfit.related):
        return not any(q.unit and q.unit.dimension == "parts" for q in label.reading.quantities)
    # "满200元减50元" is no subtraction, and the 2 of "raisins (2)" may be a share.
    is_odd = "open" in label.reading.tags or any(q.calculated for q in label.reading.quantities)
    if is_odd and not analysis.interpretation.is_freehand:
        return True
    rates = [q for q in label.reading.quantities if q.per]
    asked = [ask.unit for ask in analysis.board.asks if ask.unit]
    return any(not q.unit or not any(alike(q.unit, unit) for unit in asked) for q in rates)


def _drawn_as_amounts(analysis: "Analysis") -> Iterator[Label]:
    """Labels with a number that is just what their span is drawn as, though they were read to give it another length.

    Where the drawing and the labels disagree, that is far likelier a misreading than chance.
    """
    board, units = analysis.board, analysis.interpretation.units
    if analysis.interpretation.is_drawn_true:
        return
    for label in board.labels:
        drawn = board.diagram.drawn(*label.extent)
        amounts = (units.amount(q)[0][0].value for q in label.reading.quantities if units.is_own(q.unit) and not q.soft)
        if not label.is_name and drawn in amounts:
            proved = analysis.search.system.value(linear_form(length(label.extent), (), board.diagram.origins))
            if proved not in (None, drawn):
                yield label
