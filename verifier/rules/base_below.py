from collections.abc import Iterator

from ..rule import Case, Fault, Rule


def check(case: Case) -> Iterator[Fault]:
    for label, factor, base in case.board.multiples:
        if factor.form == "multiple" and base and not label.is_group and base[0].row > label.extent[0].row:
            line = case.board.diagram.rows[base[0].row].bar.line
            yield Fault(label.statement, "the base of this multiple is on a lower row", (line,))


RULE = Rule(
    "base-below",
    "multiplicative",
    check,
    what="The base of a multiple is drawn below it.",
    why="A reader meets the unit first, and then its copies.",
    help="give the base the lower row number",
    example="""
        HL "Yellow" 0 5 5 5
        HL "Red" 1 5
        HB "3 times red" N 0 0 15
        HB "?" S 0 0 15
        HB "5" S 1 0 5
    """,
    instead="""
        HL "Red" 0 5
        HL "Yellow" 1 5 5 5
        HB "5" N 0 0 5
        HB "3 times red" N 1 0 15
        HB "?" S 1 0 15
    """,
)
