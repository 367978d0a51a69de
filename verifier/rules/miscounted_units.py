from collections.abc import Iterator

from ...dsl import Diagnostic, error_at
from ..rule import Case, CodedRule


def check(case: Case) -> Iterator[Diagnostic]:
    diagram, conventions = case.diagram, case.analysis.conventions
    if (
        not conventions
        or not case.problem
        or not case.problem.multiples
        or case.drawing.multiples
        or case.model.variables
    ):
        return
    runs = (convention[0].quantities[0] for convention in conventions if convention[0].source == "run")
    for number in sorted({unit.spans[0].row for unit in runs}):
        row = diagram.rows[number]
        sizes = [diagram.drawn(segment) for segment in row.segments]
        units = max(map(sizes.count, sizes))
        # One unit may be the base itself, or be cut by what is taken away.
        slack = int(len(diagram.rows) == 1 or bool(row.dashed))
        if not any(units - slack <= multiple <= units + slack for multiple in case.problem.multiples):
            yield error_at(row.bar, "miscounted-units", units=units)


RULE = CodedRule(
    "miscounted-units",
    "completeness",
    check,
    what=(
        "With a problem to check against: the problem states a multiple, no label does, and the answer rests on "
        "another number of drawn units."
    ),
    why="The count of units is then a given that the problem does not have.",
    example="""
        HL "Ann" 0 12
        HL "Ben" 1 12 12 12
        HB "12" N 0 0 12
        HB "?" S 1 0 36
    """,
    instead="""
        HL "Ann" 0 12
        HL "Ben" 1 12 12
        HB "12" N 0 0 12
        HB "twice as many" N 1 0 24
        HB "?" S 1 0 24
    """,
    problem="Ann has 12 shells, and Ben twice as many. How many has Ben?",
)
