from collections.abc import Iterator

from ...dsl import Diagnostic, error_at
from ...model.relations import states_amount
from ..rule import Case, CodedRule


def check(case: Case) -> Iterator[Diagnostic]:
    drawing, conflict = case.drawing, case.analysis.conflict
    misfits = {relation.line for relation in drawing.misfits if states_amount(relation)}
    if len(misfits) == 1 and drawing.to_scale:
        caption = drawing.captions[misfits.pop()]
        if caption.line in conflict and len(caption.parts(case.diagram)) > 1:
            yield error_at(caption.statement, "label-injection", *conflict)


RULE = CodedRule(
    "label-injection",
    "numeric",
    check,
    what="A label claims a total that its parts, by their own labels and as drawn, do not make.",
    why=(
        "A worked-out number is written as text with nothing in the figure to support it. This is the paper's "
        "label injection (Appendix D.2)."
    ),
    example="""
        HL "Pears" 0 38
        HL "Peaches" 1 38 28
        HB "38" N 0 0 38
        HB "66" S 1 0 66
        VB "132" 70 0 1
    """,
    instead="""
        HL "Pears" 0 38
        HL "Peaches" 1 38 28
        HB "38" N 0 0 38
        HB "66" S 1 0 66
        VB "total?" 70 0 1
    """,
)
