from collections.abc import Iterator

from ...dsl import Diagnostic, error_at
from ..rule import Case, CodedRule


def check(case: Case) -> Iterator[Diagnostic]:
    for line, other, pairing in case.drawing.transfers:
        if pairing:
            labels_differ = pairing.related is not None and set(case.analysis.conflict) == {line, pairing.related}
            if labels_differ or pairing in case.drawing.misfits:
                related = pairing.related or other.bar.line
                yield error_at(case.model.statement_on(line), "unequal-transfer", related, other=other.bar.name)


RULE = CodedRule(
    "unequal-transfer",
    "transfer",
    check,
    what="What one bar gives and what the other gets differ, in their labels or in their lengths.",
    why="A transfer takes from one bar exactly what it adds to the other.",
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
