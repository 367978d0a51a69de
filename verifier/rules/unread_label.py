from collections.abc import Iterator

from ...dsl import Diagnostic
from ...solver.faults import unread_labels
from ..rule import Case, CodedRule


def check(case: Case) -> Iterator[Diagnostic]:
    return unread_labels(case.analysis)


RULE = CodedRule(
    "unread-label",
    "completeness",
    check,
    what=(
        "A label holds a number or an operation that no reading accounts for, or its question can be read in no "
        "single way."
    ),
    why=(
        "The draft may well be right, so this is no fault. What the label could change stays open: `numeric`, and"
        " `completeness` and `leakage` too if it bears on a question."
    ),
    example="""
        HL "Red" 0 5
        HL "Yellow" 1 5 5 5
        HB "5" N 0 0 5
        HB "red squared, less 10" N 1 0 15
        HB "?" S 1 0 15
    """,
    instead="""
        HL "Red" 0 5
        HL "Yellow" 1 5 5 5
        HB "5" N 0 0 5
        HB "3 times red" N 1 0 15
        HB "?" S 1 0 15
    """,
    effect="leaves open",
)
