from collections.abc import Iterator
from itertools import pairwise

from ...dsl import Diagnostic, error_at
from ..rule import Case, CodedRule


def check(case: Case) -> Iterator[Diagnostic]:
    for row in (row for row in case.diagram.rows.values() if row.dashed):
        gains = [brace.extent[0] for brace in case.drawing.braces_on(row) if "added" in brace.says]
        for (first, _), (second, segment) in pairwise(zip(row.bar.lengths, row.segments, strict=True)):
            if first < 0 < second and not any(gain.holds(segment) for gain in gains):
                yield error_at(row.bar, "dashed-before-solid")
                break


RULE = CodedRule(
    "dashed-before-solid",
    "reduction",
    check,
    what="A dashed segment stands left of a solid one that is not a later gain.",
    why="What remains should start at 0, so that it can be compared with other bars.",
    example="""
        HL "Cakes" 0 -5 11
        HB "16" N 0 0 16
        HB "sold 5" S 0 0 5
        HB "left?" S 0 5 16
    """,
    instead="""
        HL "Cakes" 0 11 -5
        HB "16" N 0 0 16
        HB "sold 5" S 0 11 16
        HB "left?" S 0 0 11
    """,
)
