from collections.abc import Iterator

from ...dsl import Diagnostic, error_at
from ..rule import Case, CodedRule


def check(case: Case) -> Iterator[Diagnostic]:
    for caption, _, form, _, base in case.drawing.multiples:
        if form == "multiple" and base and not caption.is_group and base[0].row > caption.extent[0].row:
            yield error_at(caption.statement, "base-below", case.diagram.rows[base[0].row].bar.line)


RULE = CodedRule(
    "base-below",
    "multiplicative",
    check,
    what="The base of a multiple is drawn below it.",
    why="A reader meets the unit first, and then its copies.",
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
