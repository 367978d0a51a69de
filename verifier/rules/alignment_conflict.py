from collections.abc import Iterator

from ...dsl import Diagnostic, error_at
from ..rule import Case, CodedRule


def check(case: Case) -> Iterator[Diagnostic]:
    for doubt in case.model.doubts:
        if doubt.kind == "gap" and doubt.other:
            caption = case.drawing.captions[doubt.line]
            lines = caption.rows[0].bar.line, doubt.other.line
            yield error_at(caption.statement, "alignment-conflict", *lines, other=doubt.other.name)


RULE = CodedRule(
    "alignment-conflict",
    "alignment",
    check,
    what=(
        "A bar that is said to be shorter than another ends level with it, and its dashed gap sticks out beyond both."
    ),
    why=(
        "The gap points to one shared end and the line to another, so the comparison is not in the figure. This "
        "is the paper's alignment conflict (Appendix D.3)."
    ),
    example="""
        HL "Day 1" 0 480
        HL "Day 2" 1 480 -35
        VL 480 0 1
        HB "480 m" N 0 0 480
        HB "35 less" S 1 480 515
        VB "total?" 530 0 1
    """,
    instead="""
        HL "Day 1" 0 480
        HL "Day 2" 1 445 -35
        VL 480 0 1
        HB "480 m" N 0 0 480
        HB "35 less" S 1 445 480
        VB "total?" 500 0 1
    """,
)
