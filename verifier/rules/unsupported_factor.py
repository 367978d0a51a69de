from collections.abc import Iterator

from ..rule import Case, Fault, Rule


def check(case: Case) -> Iterator[Fault]:
    for doubt in case.board.doubts:
        if doubt.kind == "factor":
            yield Fault(doubt.label.statement, doubt.reason)


RULE = Rule(
    "unsupported-factor",
    "numeric",
    check,
    what="A multiple, fraction, percentage or ratio fits none of the bases that its words allow.",
    why="The factor is wrong, or the drawing is, or the base is not in the figure.",
    help='name the base, as in "1/4 of the total", and draw the span in that proportion',
    example="""
        HL "Pay" 0 90 -10
        HB "$100" N 0 0 100
        HB "15% tax" S 0 90 100
        HB "left?" S 0 0 90
    """,
    instead="""
        HL "Pay" 0 85 -15
        HB "$100" N 0 0 100
        HB "15% tax" S 0 85 100
        HB "left?" S 0 0 85
    """,
)
