from collections.abc import Iterator

from ...solver.diagram import Span
from ..rule import Case, Fault, Rule


def check(case: Case) -> Iterator[Fault]:
    board = case.board
    if not case.problem or not case.problem.multiples or board.multiples or board.measures:
        return
    runs = (span for fact in case.analysis.premises if fact.kind == "run" for _, span in fact.left)
    for number in sorted({span.row for span in runs if isinstance(span, Span)}):
        row = board.diagram.rows[number]
        sizes = [board.diagram.drawn(segment) for segment in row.segments]
        units = max(map(sizes.count, sizes))
        # One unit may be the base itself, or be cut by what is taken away.
        slack = int(len(board.names) == 1 or bool(row.dashed))
        if not any(units - slack <= multiple <= units + slack for multiple in case.problem.multiples):
            yield Fault(row.bar, f"the answer rests on these {units} units, and the problem has another multiple")


RULE = Rule(
    "miscounted-units",
    "completeness",
    check,
    what=(
        "With a problem to check against: the problem states a multiple, no label does, and the answer rests on "
        "another number of drawn units."
    ),
    why="The count of units is then a given that the problem does not have.",
    help="label the multiple, and draw that many units",
    example="""
        HL "Ann" 0 12
        HL "Ben" 1 12 12 12
        HB "12" N 0 0 12
        HB "?" S 1 0 36
    """,
    instead="""
        HL "Ann" 0 12
        HL "Ben" 1 12 12
        HB "12" N 0 0 12
        HB "twice as many" N 1 0 24
        HB "?" S 1 0 24
    """,
    problem="Ann has 12 shells, and Ben twice as many. How many has Ben?",
)
