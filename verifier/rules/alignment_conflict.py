from collections.abc import Iterator

from ..rule import Case, Fault, Rule


def check(case: Case) -> Iterator[Fault]:
    for doubt in case.board.doubts:
        if doubt.kind == "gap" and doubt.other:
            label, other = doubt.label, doubt.other.bar
            message = f'the bar is drawn as long as "{other.name}", though this label makes it shorter'
            yield Fault(label.statement, message, (label.rows[0].bar.line, other.line))


RULE = Rule(
    "alignment-conflict",
    "alignment",
    check,
    what=(
        "A bar that is said to be shorter than another ends level with it, and its dashed gap sticks out beyond both."
    ),
    why=(
        "The gap points to one shared end and the line to another, so the comparison is not in the figure. This "
        "is the paper's alignment conflict (Appendix D.3)."
    ),
    help="shorten the solid part, so that the dashed gap ends level with the longer bar",
    example="""
        HL "Day 1" 0 480
        HL "Day 2" 1 480 -35
        VL 480 0 1
        HB "480 m" N 0 0 480
        HB "35 less" S 1 480 515
        VB "total?" 530 0 1
    """,
    instead="""
        HL "Day 1" 0 480
        HL "Day 2" 1 445 -35
        VL 480 0 1
        HB "480 m" N 0 0 480
        HB "35 less" S 1 445 480
        VB "total?" 500 0 1
    """,
)
