from collections.abc import Iterator
from itertools import chain

from ...dsl import Diagnostic, error_at
from ...model.questions import Question
from ...model.relations import Relation
from ..rule import Case, CodedRule


def check(case: Case) -> Iterator[Diagnostic]:
    if not (problem := case.problem):
        return
    model = case.model
    for given, role in model.roles.items():
        # "3 units" is the problem's fraction or ratio, and 0 says "none".
        if (
            not given.value
            or role.kind == "units"
            or role.counts_listed
            or problem.supports(given.value, role.unit, role.kind == "factor")
        ):
            continue
        if any(given in part.givens() for part in chain[Relation | Question](model.relations, model.questions)):
            key = "foreign-number" if model.drawing else "foreign-number.macros"
            yield error_at(model.statement_on(given.line), key, number=given.text)


RULE = CodedRule(
    "foreign-number",
    "completeness",
    check,
    what=(
        "With a problem to check against: a label or a macro brings in a number that the problem neither states "
        "nor implies."
        ' "A week" implies 7, "half" implies 1/2, and 20% off implies 80%.'
    ),
    why="The number is either worked out, which hides a step, or belongs to another problem.",
    example="""
        HL "Books" 0 40 20
        HB "60" N 0 0 60
        HB "20 left" S 0 40 60
        HB "read?" S 0 0 40
    """,
    instead="""
        HL "Books" 0 42 18
        HB "60" N 0 0 60
        HB "18 left" S 0 42 60
        HB "read?" S 0 0 42
    """,
    problem="Of 60 books, 18 are left to read. How many have been read?",
    judge_macros=True,
)
