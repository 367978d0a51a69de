from collections.abc import Iterator

from ...dsl import Diagnostic, error_at
from ..rule import Case, CodedRule


def check(case: Case) -> Iterator[Diagnostic]:
    return (error_at(c.statement, "calculation-in-label") for c in case.drawing.captions.values() if c.calculates)


RULE = CodedRule(
    "calculation-in-label",
    "conciseness",
    check,
    what="A label holds arithmetic.",
    why="Labels state the givens. The working belongs beside the figure.",
    example="""
        HL "Books" 0 42 18
        HB "3 × 20" N 0 0 60
        HB "18 left" S 0 42 60
        HB "read?" S 0 0 42
    """,
    instead="""
        HL "Books" 0 42 18
        HB "3 boxes of 20" N 0 0 60
        HB "18 left" S 0 42 60
        HB "read?" S 0 0 42
    """,
)
