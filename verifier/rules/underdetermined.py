from collections.abc import Iterator

from ...dsl import Diagnostic
from ...solver.faults import open_questions
from ..rule import Case, CodedRule


def check(case: Case) -> Iterator[Diagnostic]:
    # A floating end is an unknown of its own, and has its own rule.
    if not case.diagram.floating:
        yield from open_questions(case.analysis)


RULE = CodedRule(
    "underdetermined",
    "completeness",
    check,
    what="The labels allow more than one answer to a question.",
    why="A reader sees the labels, not the lengths in the code. A given that is only drawn is missing.",
    example="""
        HL "Books" 0 42 18
        HB "60" N 0 0 60
        HB "left" S 0 42 60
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
