from collections.abc import Iterator

from ...solver.problems import statement_on
from ...solver.wording import describe_fact
from ..rule import Case, Fault, Rule


def check(case: Case) -> Iterator[Fault]:
    for fact in {fact.line: fact for fact in case.board.misfits if fact.kind != "transfer"}.values():
        message = f"the drawn lengths do not have {describe_fact(fact, case.board.diagram)}"
        yield Fault(statement_on(case.analysis, fact.line), message, (fact.related,) if fact.related else ())


RULE = Rule(
    "length-mismatch",
    "numeric",
    check,
    what="A label disagrees with the drawn lengths, at the scale that the other labels give.",
    why="Either the label or the drawing is wrong, and the figure misleads.",
    help="correct the label if it is wrong; otherwise run `twd fix` to redraw the bars",
    example="""
        HL "Books" 0 30 30
        HB "60" N 0 0 60
        HB "18 left" S 0 30 60
        HB "read?" S 0 0 30
    """,
    instead="""
        HL "Books" 0 42 18
        HB "60" N 0 0 60
        HB "18 left" S 0 42 60
        HB "read?" S 0 0 42
    """,
)
