from collections.abc import Iterator

from ..rule import Case, Fault, Rule


def check(case: Case) -> Iterator[Fault]:
    return (Fault(doubt.label.statement, doubt.reason) for doubt in case.board.doubts if doubt.kind == "comparison")


RULE = Rule(
    "misplaced-comparison",
    "numeric",
    check,
    what="A label says by how much its bar differs from a named one, and stands where the two do not differ.",
    why="The bar is built on another bar than the words name, so the figure shows a different problem.",
    help="start the bar with a copy of the one that the label names",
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
