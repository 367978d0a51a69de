from collections.abc import Iterator

from ..rule import Case, Fault, Rule


def check(case: Case) -> Iterator[Fault]:
    for label in case.board.labels:
        # "3 boxes × 12 eggs" names two givens. "3 × 12" only calculates.
        if any(q.calculated and len(q.unit_choices) < 2 for q in label.reading.quantities):
            yield Fault(label.statement, "this label holds a calculation")


RULE = Rule(
    "calculation-in-label",
    "conciseness",
    check,
    what="A label holds arithmetic.",
    why="Labels state the givens. The working belongs beside the figure.",
    help='state the givens in words, as in "3 boxes of 20"',
    example="""
        HL "Books" 0 42 18
        HB "3 × 20" N 0 0 60
        HB "18 left" S 0 42 60
        HB "read?" S 0 0 42
    """,
    instead="""
        HL "Books" 0 42 18
        HB "3 boxes of 20" N 0 0 60
        HB "18 left" S 0 42 60
        HB "read?" S 0 0 42
    """,
)
