from collections.abc import Iterator

from ...dsl import Diagnostic
from ...solver.faults import missing_question
from ..rule import Case, CodedRule


def check(case: Case) -> Iterator[Diagnostic]:
    return missing_question(case.analysis)


RULE = CodedRule(
    "no-question",
    "completeness",
    check,
    what="No label asks anything.",
    why="Without a question the figure has no answer to prove.",
    example="""
        HL "Books" 0 42 18
        HB "60" N 0 0 60
        HB "18 left" S 0 42 60
        HB "read" S 0 0 42
    """,
    instead="""
        HL "Books" 0 42 18
        HB "60" N 0 0 60
        HB "18 left" S 0 42 60
        HB "read?" S 0 0 42
    """,
    judge_macros=True,
)
