from collections.abc import Iterator

from ..rule import Case, Fault, Rule


def check(case: Case) -> Iterator[Fault]:
    board, diagram = case.board, case.board.diagram
    said = any("same" in label.reading.tags for label in board.labels) or (case.problem and "same" in case.problem.tags)
    for transfer in board.transfers if said else ():
        rows = (transfer.label.rows[0], transfer.other)
        after = {diagram.drawn(*row.solid) for row in rows}
        linked = (link.x in after and set(rows) <= set(diagram.rows_under(link)) for link in diagram.draft.links)
        if transfer.fact and len(after) == 1 and not any(linked):
            message = "the bars are said to be equal after this transfer, and no line marks it"
            yield Fault(transfer.label.statement, message, (transfer.other.bar.line,))


RULE = Rule(
    "unmarked-equality",
    "transfer",
    check,
    what="A label or the problem says that two bars are equal after a transfer, and no `VL` joins their ends.",
    why="The equality is a given, and the line is how a figure states it.",
    help="add a `VL` where both solid parts end",
    example="""
        HL "Ann" 0 20 -4
        HL "Ben" 1 16 4
        HB "gives Ben 4" N 0 20 24
        HB "16" S 1 0 16
        HB "gets 4, then equal" S 1 16 20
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
