from collections.abc import Iterator

from ...dsl import format_number
from ..rule import Case, Fault, Rule


def check(case: Case) -> Iterator[Fault]:
    interpretation = case.analysis.interpretation
    if interpretation.scale and not interpretation.to_scale and not case.board.misfits:
        scale = format_number(interpretation.scale)
        yield Fault(case.analysis.draft.statements[0], f"every length is {scale} times what the labels say")


RULE = Rule(
    "out-of-scale",
    "numeric",
    check,
    what="The proportions are right, but the lengths are not the quantities, in any unit that the labels use.",
    why=(
        "The paper's rubric wants each length to be a true value of the problem, and counts uniform scaling as fatal."
    ),
    help="use the quantities themselves as lengths, or run `twd fix`",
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
