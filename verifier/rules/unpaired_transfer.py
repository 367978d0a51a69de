from collections.abc import Iterator

from ...dsl import Diagnostic, error_at
from ..rule import Case, CodedRule


def check(case: Case) -> Iterator[Diagnostic]:
    for line, other, pairing in case.drawing.transfers:
        if not pairing:
            yield error_at(case.model.statement_on(line), "unpaired-transfer", other.bar.line, other=other.bar.name)


RULE = CodedRule(
    "unpaired-transfer",
    "transfer",
    check,
    what=(
        "A label gives something to another bar, or gets it from one, and that bar does not show it. Giving to "
        "someone who is not in the figure is a plain reduction."
    ),
    why="The total changes, though the problem only moves things.",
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
