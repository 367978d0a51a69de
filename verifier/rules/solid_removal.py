from collections.abc import Iterator

from ..rule import Case, Fault, Rule


def check(case: Case) -> Iterator[Fault]:
    for row, braces in case.board.braces.items():
        # A bar of all that was sold has nothing taken from it. One with a remainder has.
        remainders = [b.extent[0] for b in braces if "rest" in b.reading.tags and "loss" not in b.reading.tags]
        for brace in braces if remainders and not row.dashed else ():
            if "loss" in brace.reading.tags and not all(brace.extent[0].overlaps(rest) for rest in remainders):
                yield Fault(brace.statement, "this part is taken away, but drawn solid", (row.bar.line,))


RULE = Rule(
    "solid-removal",
    "reduction",
    check,
    what="A bar shows a remainder, and the part that was taken from it is solid.",
    why="Solid means that something is there. A reader would count the removed part too.",
    help="make the removed segment's length negative",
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
