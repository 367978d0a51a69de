from collections.abc import Iterator

from ...dsl import Diagnostic, error_at
from ..rule import Case, CodedRule


def check(case: Case) -> Iterator[Diagnostic]:
    for row in (row for row in case.diagram.rows.values() if not row.dashed):
        braces = case.drawing.braces_on(row)
        # A bar of all that was sold has nothing taken from it. One with a remainder has.
        remainders = [brace.extent[0] for brace in braces if "left" in brace.says and "lost" not in brace.says]
        for brace in braces if remainders else ():
            if "lost" in brace.says and not all(brace.extent[0].overlaps(rest) for rest in remainders):
                yield error_at(brace.statement, "solid-removal", row.bar.line)


RULE = CodedRule(
    "solid-removal",
    "reduction",
    check,
    what="A bar shows a remainder, and the part that was taken from it is solid.",
    why="Solid means that something is there. A reader would count the removed part too.",
    example="""
        HL "Cakes" 0 11 5
        HB "16" N 0 0 16
        HB "sold 5" S 0 11 16
        HB "left?" S 0 0 11
    """,
    instead="""
        HL "Cakes" 0 11 -5
        HB "16" N 0 0 16
        HB "sold 5" S 0 11 16
        HB "left?" S 0 0 11
    """,
)
