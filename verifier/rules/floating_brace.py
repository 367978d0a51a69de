from collections.abc import Iterator

from ...dsl import Brace, Diagnostic
from ...solver import problems
from ..rule import Case, Rule


def check(case: Case) -> Iterator[Diagnostic]:
    for brace in case.board.diagram.floating:
        if isinstance(brace, Brace):
            yield from problems.floating(case.analysis, brace)


RULE = Rule(
    "floating-brace",
    "alignment",
    check,
    what="A brace ends where its own bar has no boundary.",
    why="The brace then marks no part of the bar, and its label says nothing about any segment.",
    help="end the brace on a running total of its bar's lengths, or run `twd fix`",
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
