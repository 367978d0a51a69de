from collections.abc import Iterator
from itertools import pairwise

from ..rule import Case, Fault, Rule


def check(case: Case) -> Iterator[Fault]:
    for row in case.board.diagram.rows.values():
        if not row.dashed:
            continue
        gains = [b.extent[0] for b in case.board.braces[row] if b.reading.tags & {"get", "gain", "plus", "more"}]
        for (first, _), (second, segment) in pairwise(zip(row.bar.lengths, row.segments, strict=True)):
            if first < 0 < second and not any(gain.holds(segment) for gain in gains):
                yield Fault(row.bar, "a solid segment follows a dashed one")
                break


RULE = Rule(
    "dashed-before-solid",
    "reduction",
    check,
    what="A dashed segment stands left of a solid one that is not a later gain.",
    why="What remains should start at 0, so that it can be compared with other bars.",
    help="put what remains first, and what is taken away after it",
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
