from collections.abc import Iterator

from ...solver.labels import Unit
from ...solver.meaning import Label
from ...solver.terms import Given
from ..rule import Case, Fault, Rule

_MOST_LISTED = 3


def check(case: Case) -> Iterator[Fault]:
    if not (problem := case.problem):
        return
    used = {given for fact in case.analysis.premises for given in fact.givens()}
    used |= {given for ask in case.board.asks for given in ask.givens()}
    for label in case.board.labels:
        for given, unit, is_factor in _numbers(case, label):
            if given in used and not problem.supports(given.value, unit, is_factor):
                yield Fault(label.statement, f"the problem neither states nor implies {given.text}")


def _numbers(case: Case, label: Label) -> Iterator[tuple[Given, Unit | None, bool]]:
    parts = len(case.board.parts(label))
    for q in label.reading.quantities:
        # "3 units" is the problem's fraction or ratio. The 2 of "2 days" and of "92 × 2" counts what it lists.
        if q.unit and q.unit.dimension == "parts":
            continue
        counts = q.calculated or not case.analysis.interpretation.units.is_own(q.unit)
        listed = parts if counts and parts <= _MOST_LISTED else None
        # The numbers of a calculation, or of "2 h 30 min", are not each in its unit.
        unit = q.unit if isinstance(q.term, Given) else None
        yield from ((given, unit, False) for given in q.term.givens() if given.value != listed)
    for factor in label.reading.factors:
        yield from ((given, None, True) for given in factor.term.givens())
        if literal := factor.base.literal:
            yield from ((given, literal.unit, False) for given in literal.term.givens())
    for ratio in label.reading.ratios:
        yield from ((given, None, False) for term in ratio.terms for given in term.givens())


RULE = Rule(
    "foreign-number",
    "completeness",
    check,
    what=(
        "With a problem to check against: a label brings in a number that the problem neither states nor implies."
        ' "A week" implies 7, "half" implies 1/2, and 20% off implies 80%.'
    ),
    why="The number is either worked out, which hides a step, or belongs to another problem.",
    help="label only the problem's own numbers, and leave worked-out values to the lengths",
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
)
