from collections.abc import Iterator

from ...dsl import Diagnostic, Group, Link, error_at
from ..rule import Case, CodedRule


def check(case: Case) -> Iterator[Diagnostic]:
    for mark in case.model.draft.statements:
        if isinstance(mark, (Group, Link)) and mark.first_row == mark.last_row:
            yield error_at(mark, "single-bar-mark", keyword="VB" if isinstance(mark, Group) else "VL")


RULE = CodedRule(
    "single-bar-mark",
    "usage",
    check,
    what="A `VB` or a `VL` spans only one bar.",
    why="Both say something about several bars: a total, or a shared boundary.",
    example="""
        HL "Pears" 0 38
        HL "Peaches" 1 38 28
        HB "38" N 0 0 38
        HB "66" S 1 0 66
        VB "total?" 70 1 1
    """,
    instead="""
        HL "Pears" 0 38
        HL "Peaches" 1 38 28
        HB "38" N 0 0 38
        HB "66" S 1 0 66
        VB "total?" 70 0 1
    """,
)
