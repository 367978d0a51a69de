from collections.abc import Iterator

from ...solver.labels.grammar import values_in
from ..rule import Case, Fault, Rule


def omitted_numbers(case: Case) -> list[str]:
    """The numbers that the problem states and no label has, as the problem writes them."""
    if not case.problem:
        return []
    shown = {value for label in case.board.labels for value in values_in(label.text)}
    shown |= {other for value in shown if value and value < 2 for other in (1 - value, value - 1)}
    return list(dict.fromkeys(given.text for given in case.problem.stated if given.value not in shown))


def check(case: Case) -> Iterator[Fault]:
    if missing := omitted_numbers(case):
        yield Fault(case.analysis.draft.statements[0], f"no label has the problem's {', '.join(missing)}")


RULE = Rule(
    "omitted-number",
    "completeness",
    check,
    what="With a problem to check against: the problem states a number that no label has.",
    why=(
        "Problems often hold numbers that their answer does not need, so this only warns. If the number is "
        "needed, the diagram proves the answer to a different problem."
    ),
    help="label the number if the answer depends on it",
    example="""
        HL "Books" 0 42 18
        HB "60" N 0 0 60
        HB "18 left" S 0 42 60
        HB "read?" S 0 0 42
    """,
    instead="""
        HL "Books, in 5 weeks" 0 42 18
        HB "60" N 0 0 60
        HB "18 left" S 0 42 60
        HB "read?" S 0 0 42
    """,
    problem="Mia has 5 weeks to read 60 books, and 18 are left. How many has she read?",
    effect="warns about",
)
