from collections.abc import Iterator

from ...dsl import Diagnostic, error_at
from ..rule import Case, CodedRule


def check(case: Case) -> Iterator[Diagnostic]:
    for doubt in case.model.doubts:
        if doubt.kind == "factor":
            yield error_at(case.model.statement_on(doubt.line), "unsupported-factor", reason=doubt.reason)


RULE = CodedRule(
    "unsupported-factor",
    "numeric",
    check,
    what="A multiple, fraction, percentage or ratio fits none of the bases that its words allow.",
    why="The factor is wrong, or the drawing is, or the base is not in the figure.",
    example="""
        HL "Pay" 0 90 -10
        HB "$100" N 0 0 100
        HB "15% tax" S 0 90 100
        HB "left?" S 0 0 90
    """,
    instead="""
        HL "Pay" 0 85 -15
        HB "$100" N 0 0 100
        HB "15% tax" S 0 85 100
        HB "left?" S 0 0 85
    """,
)
