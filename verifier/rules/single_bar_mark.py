from collections.abc import Iterator

from ...dsl import Group, Link
from ..rule import Case, Fault, Rule


def check(case: Case) -> Iterator[Fault]:
    for mark in case.analysis.draft.statements:
        if isinstance(mark, Group | Link) and mark.first_row == mark.last_row:
            yield Fault(mark, f"a {'VB' if isinstance(mark, Group) else 'VL'} must span at least two bars")


RULE = Rule(
    "single-bar-mark",
    "usage",
    check,
    what="A `VB` or a `VL` spans only one bar.",
    why="Both say something about several bars: a total, or a shared boundary.",
    help="span the rows that are meant, or use `HB` for the whole of one bar",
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
