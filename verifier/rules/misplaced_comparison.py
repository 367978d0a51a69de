from collections.abc import Iterator

from ...dsl import Diagnostic, error_at
from ..rule import Case, CodedRule


def check(case: Case) -> Iterator[Diagnostic]:
    for doubt in case.model.doubts:
        if doubt.kind == "comparison":
            yield error_at(case.model.statement_on(doubt.line), "misplaced-comparison", reason=doubt.reason)


RULE = CodedRule(
    "misplaced-comparison",
    "numeric",
    check,
    what="A label says by how much its bar differs from a named one, and stands where the two do not differ.",
    why="The bar is built on another bar than the words name, so the figure shows a different problem.",
    example="""
        HL "Ann 12" 0 12
        HL "Ben 20" 1 20
        HL "Cy?" 2 12 5
        HB "5 more than Ben" N 2 12 17
    """,
    instead="""
        HL "Ann 12" 0 12
        HL "Ben 20" 1 20
        HL "Cy?" 2 20 5
        HB "5 more than Ben" N 2 20 25
    """,
)
