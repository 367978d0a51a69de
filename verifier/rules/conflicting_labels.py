from collections.abc import Iterator

from ...dsl import Diagnostic
from ...solver.faults import conflicts
from ..rule import Case, CodedRule


def check(case: Case) -> Iterator[Diagnostic]:
    return conflicts(case.analysis)


RULE = CodedRule(
    "conflicting-labels",
    "numeric",
    check,
    what=(
        "No positive lengths satisfy all the labels and lines. The lines shown conflict, and would not if any one"
        " were dropped."
    ),
    why="Anything follows from a contradiction, so no answer is given.",
    example="""
        HL "Books" 0 42 18
        HB "60" N 0 0 60
        HB "70 left" S 0 42 60
        HB "read?" S 0 0 42
    """,
    instead="""
        HL "Books" 0 42 18
        HB "60" N 0 0 60
        HB "18 left" S 0 42 60
        HB "read?" S 0 0 42
    """,
    judge_macros=True,
)
