from collections.abc import Iterator

from ...dsl import Diagnostic, error_at
from ...model.graph import Model
from ...readers.phrases.grammar import values_in
from ...readers.problems import ProblemText
from ..rule import Case, CodedRule


def omitted_numbers(model: Model, problem: ProblemText) -> list[str]:
    """Returns the numbers that the problem states and the draft lacks, as the problem writes them."""
    given = {given.value for given in model.roles} | {n.value for macro in model.draft.macros for n in macro.numerals}
    if not (missing := [number for number in problem.stated if number.value not in given]):
        return []
    shown = given | {value for text in dict.fromkeys(model.draft.texts) for value in values_in(text)}
    shown |= {other for value in shown if value and value < 2 for other in (1 - value, value - 1)}
    return list(dict.fromkeys(number.text for number in missing if number.value not in shown))


def check(case: Case) -> Iterator[Diagnostic]:
    draft = case.model.draft
    if case.problem and (missing := tuple(omitted_numbers(case.model, case.problem))):
        place, key = (
            (draft.macros[0], "omitted-number.macros") if draft.macros else (draft.statements[0], "omitted-number")
        )
        yield error_at(place, key, numbers=missing)


RULE = CodedRule(
    "omitted-number",
    "completeness",
    check,
    what="With a problem to check against: the problem states a number that no label has.",
    why=(
        "Problems often hold numbers that their answer does not need, so this only warns. If the number is "
        "needed, the diagram proves the answer to a different problem."
    ),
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
    judge_macros=True,
)
