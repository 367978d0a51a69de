from collections.abc import Iterator

from ..rule import Case, Fault, Rule


def check(case: Case) -> Iterator[Fault]:
    conflict = case.analysis.conflict
    for transfer in case.board.transfers:
        if fact := transfer.fact:
            labels_differ = fact.related is not None and set(conflict) == {fact.line, fact.related}
            if labels_differ or fact in case.board.misfits:
                message = f'what "{transfer.other.bar.name}" gets is not what is given here'
                yield Fault(transfer.label.statement, message, (fact.related or transfer.other.bar.line,))


RULE = Rule(
    "unequal-transfer",
    "transfer",
    check,
    what="What one bar gives and what the other gets differ, in their labels or in their lengths.",
    why="A transfer takes from one bar exactly what it adds to the other.",
    help="give both halves the same amount",
    example="""
        HL "Ann" 0 20 -4
        HL "Ben" 1 14 6
        VL 20 0 1
        HB "gives Ben 4" N 0 20 24
        HB "14" S 1 0 14
        HB "gets 6" S 1 14 20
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
