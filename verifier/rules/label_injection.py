from collections.abc import Iterator

from ..rule import Case, Fault, Rule


def check(case: Case) -> Iterator[Fault]:
    board, conflict = case.board, case.analysis.conflict
    misfits = {fact.line for fact in board.misfits if fact.kind == "amount"}
    if len(misfits) == 1 and case.analysis.interpretation.to_scale:
        for label in board.labels:
            if label.line in misfits and label.line in conflict and len(board.parts(label)) > 1:
                yield Fault(label.statement, "the parts under this label do not add up to its number", conflict)


RULE = Rule(
    "label-injection",
    "numeric",
    check,
    what="A label claims a total that its parts, by their own labels and as drawn, do not make.",
    why=(
        "A worked-out number is written as text with nothing in the figure to support it. This is the paper's "
        "label injection (Appendix D.2)."
    ),
    help="ask for the total with `?`, and let the parts give it",
    example="""
        HL "Pears" 0 38
        HL "Peaches" 1 38 28
        HB "38" N 0 0 38
        HB "66" S 1 0 66
        VB "132" 70 0 1
    """,
    instead="""
        HL "Pears" 0 38
        HL "Peaches" 1 38 28
        HB "38" N 0 0 38
        HB "66" S 1 0 66
        VB "total?" 70 0 1
    """,
)
