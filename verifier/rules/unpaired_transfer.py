from collections.abc import Iterator

from ..rule import Case, Fault, Rule


def check(case: Case) -> Iterator[Fault]:
    for transfer in case.board.transfers:
        if not transfer.fact:
            message = f'"{transfer.other.bar.name}" has no segment for the other half of this transfer'
            yield Fault(transfer.label.statement, message, (transfer.other.bar.line,))


RULE = Rule(
    "unpaired-transfer",
    "transfer",
    check,
    what=(
        "A label gives something to another bar, or gets it from one, and that bar does not show it. Giving to "
        "someone who is not in the figure is a plain reduction."
    ),
    why="The total changes, though the problem only moves things.",
    help="draw the amount dashed on the giver and solid on the receiver",
    example="""
        HL "Ann" 0 20 -4
        HL "Ben" 1 20
        VL 20 0 1
        HB "gives Ben 4" N 0 20 24
        HB "20" S 1 0 20
        HB "at first?" S 0 0 24
    """,
    instead="""
        HL "Ann" 0 20 -4
        HL "Ben" 1 16 4
        VL 20 0 1
        HB "gives Ben 4" N 0 20 24
        HB "16" S 1 0 16
        HB "gets 4" S 1 16 20
        HB "at first?" S 0 0 24
    """,
)
