from collections.abc import Iterator

from ...dsl import Diagnostic, error_at, format_number
from ..rule import Case, CodedRule


def check(case: Case) -> Iterator[Diagnostic]:
    drawing = case.drawing
    if drawing.scale and not drawing.to_scale and not drawing.misfits:
        yield error_at(case.model.draft.statements[0], "out-of-scale", scale=format_number(drawing.scale))


RULE = CodedRule(
    "out-of-scale",
    "numeric",
    check,
    what="The proportions are right, but the lengths are not the quantities, in any unit that the labels use.",
    why=(
        "The paper's rubric wants each length to be a true value of the problem, and counts uniform scaling as fatal."
    ),
    example="""
        HL "Books" 0 7 3
        HB "60" N 0 0 10
        HB "18 left" S 0 7 10
        HB "read?" S 0 0 7
    """,
    instead="""
        HL "Books" 0 42 18
        HB "60" N 0 0 60
        HB "18 left" S 0 42 60
        HB "read?" S 0 0 42
    """,
)
