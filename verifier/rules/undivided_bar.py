from collections.abc import Iterator

from ..rule import Case, Fault, Rule


def check(case: Case) -> Iterator[Fault]:
    rows = list(case.board.diagram.rows.values())
    if any(len(row.segments) > 1 for row in rows):
        return
    # Bars that are only added up are themselves the parts of their total.
    related = case.board.multiples or any(label.direction for label in case.board.labels)
    if related or not case.board.groups:
        yield Fault(rows[-1].bar, "no bar is divided into parts", tuple(row.bar.line for row in rows))


RULE = Rule(
    "undivided-bar",
    "decomposition",
    check,
    what=(
        "No bar is divided, so no part or difference is drawn. A base that is one unit, and bars that are only "
        "added up, are fine."
    ),
    why="The parts are what turns a list of numbers into a model.",
    help="cut the bars where they differ, or into their parts",
    example="""
        HL "Ann" 0 12
        HL "Ben" 1 17
        HB "12" N 0 0 12
        HB "5 more than Ann" N 1 0 17
        HB "?" S 1 0 17
    """,
    instead="""
        HL "Ann" 0 12
        HL "Ben" 1 12 5
        VL 12 0 1
        HB "12" N 0 0 12
        HB "5 more" N 1 12 17
        HB "?" S 1 0 17
    """,
)
