"""Withdraws each proved answer that a label with no reading, or with a doubtful one, could change."""

from ..language import Message
from ..model.doubts import Doubt
from ..model.relations import Amount
from .search import Finding, Search


def withdraw_doubtful(search: Search, findings: list[Finding], any_open: bool) -> tuple[list[Finding], list[Doubt]]:
    """Returns the findings that stand, and the doubts that keep some question from having an answer."""
    model, drawing = search.model, search.model.drawing
    assert drawing
    doubts = [doubt for doubt in model.doubts if not doubt.unless or _is_refuted(search, doubt.unless)]
    blocking = [d for d in doubts if d.kind != "shaky" and (any_open or drawing.captions[d.line].asks)]
    assumed = [relation for finding in findings for convention in finding.conventions for relation in convention]
    kept = []
    for finding in findings:
        question = finding.question
        # Labels alone fix this span's length, and the drawing agrees: nothing said elsewhere can change it.
        secure = question.kind == "amount" and not finding.conventions and not drawing.misfits
        used = {relation.line for relation in finding.relations}
        against = [
            doubt
            for doubt in model.doubts_around(question, doubts, assumed)
            if doubt.kind != "unread"
            or not secure
            or doubt.line in used
            or drawing.captions[doubt.line].extent == question.span
        ]
        if question.must_be_whole and finding.value.denominator > 1:
            against.append(Doubt(question.line, Message("doubt.not-whole")))
        # Two bars may differ by nothing, if the labels and the drawing both say so.
        if finding.value < 0 or (not finding.value and not (secure and drawing.is_true)):
            against.append(Doubt(question.line, Message("doubt.not-positive")))
        blocking += against
        kept += [] if against else [finding]
    return kept, list(dict.fromkeys(blocking))


def _is_refuted(search: Search, amount: Amount) -> bool:
    return search.value(amount.subject) not in (None, amount.amount.value)
