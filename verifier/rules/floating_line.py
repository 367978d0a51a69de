from collections.abc import Iterator

from ...dsl import Diagnostic, Link
from ...solver import problems
from ..rule import Case, Rule


def check(case: Case) -> Iterator[Diagnostic]:
    for link in case.board.diagram.floating:
        if isinstance(link, Link):
            yield from problems.floating(case.analysis, link)


RULE = Rule(
    "floating-line",
    "alignment",
    check,
    what="A `VL` misses a boundary on one of its end rows, or cuts through a segment of a row between them.",
    why="A line says that boundaries coincide. Where there is none, it says nothing that can be checked.",
    help="put the line on a boundary that the rows share, or split the segment that it crosses",
    example="""
        HL "Ann" 0 12
        HL "Ben" 1 12 5
        VL 10 0 1
        HB "12" N 0 0 12
        HB "5 more" N 1 12 17
        HB "?" S 1 0 17
    """,
    instead="""
        HL "Ann" 0 12
        HL "Ben" 1 12 5
        VL 12 0 1
        HB "12" N 0 0 12
        HB "5 more" N 1 12 17
        HB "?" S 1 0 17
    """,
)
