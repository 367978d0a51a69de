from collections.abc import Iterator

from ...dsl import Brace, Diagnostic
from ...solver.faults import floating_ends
from ..rule import Case, CodedRule


def check(case: Case) -> Iterator[Diagnostic]:
    for mark in case.diagram.floating:
        if isinstance(mark, Brace):
            yield from floating_ends(case.model.draft, mark)


RULE = CodedRule(
    "floating-brace",
    "alignment",
    check,
    what="A brace ends where its own bar has no boundary.",
    why="The brace then marks no part of the bar, and its label says nothing about any segment.",
    example="""
        HL "Books" 0 42 18
        HB "60" N 0 0 60
        HB "18 left" S 0 42 60
        HB "read?" S 0 0 40
    """,
    instead="""
        HL "Books" 0 42 18
        HB "60" N 0 0 60
        HB "18 left" S 0 42 60
        HB "read?" S 0 0 42
    """,
)
