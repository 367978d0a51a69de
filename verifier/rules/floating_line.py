from collections.abc import Iterator

from ...dsl import Diagnostic, Link
from ...solver.faults import floating_ends
from ..rule import Case, CodedRule


def check(case: Case) -> Iterator[Diagnostic]:
    for mark in case.diagram.floating:
        if isinstance(mark, Link):
            yield from floating_ends(case.model.draft, mark)


RULE = CodedRule(
    "floating-line",
    "alignment",
    check,
    what="A `VL` misses a boundary on one of its end rows, or cuts through a segment of a row between them.",
    why="A line says that boundaries coincide. Where there is none, it says nothing that can be checked.",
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
