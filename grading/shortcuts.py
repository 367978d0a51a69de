"""Finds the ways in which a sound diagram can reach an answer without modelling the problem."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import chain, combinations

from sympy import Expr, Rational, Symbol

from ..dsl.numbers import Number
from ..solver.analysis import Analysis
from ..solver.derivation import Derivation
from ..solver.search import Finding
from ..solver.terms import Given
from ..verifier.problem import Problem
from ..verifier.results import Verdict

MESSAGES = {
    "extra-questions": "the draft asks more questions than the problem does",
    "copied-answer": "the answer is only a copy of one given, or a row of ones",
    "invented-number": "the answer rests on a number, or a count of units, that the problem does not give",
    "other-problem": "the answer uses too few of the problem's numbers to be about it",
}
# With no gold answer to count them by: "how many has each of the three?"
_MOST_QUESTIONS = 3
# A problem may imply such a count with no numeral: "Ann, Ben and Cy", "a square", "there and back".
_IMPLIED_COUNT = 4
_MOST_UNITS = 20


def asks_too_much(analysis: Analysis, problem_text: str, golds: int) -> bool:
    """Each further question is a further guess at the gold answer."""
    asked = {(label.extent, label.reading.question.form) for label in analysis.board.labels if label.reading.question}
    wanted = max(golds or _MOST_QUESTIONS, min(problem_text.count("?") + problem_text.count("？"), _MOST_QUESTIONS))
    return len(asked) > wanted


def final_of_two(analysis: Analysis) -> int | None:
    """Where one of two questions is only a step toward the other, the place of the other."""
    if analysis.status != "solved" or len(analysis.findings) != 2:
        return None
    first, second = map(_givens, analysis.findings)
    return 1 if first < second else 0 if second < first else None


def shortcut(analysis: Analysis, verdict: Verdict, problem: Problem | None) -> str | None:
    """A key of `MESSAGES`, or None, for a draft whose answers are proved."""
    foreign = {d.line for d in verdict.diagnostics if d.code == "foreign-number"}
    used: list[Number] = []
    for finding in analysis.findings:
        givens = _givens(finding)
        values = {given.value for given in givens}
        if any(given.line in foreign for given in givens):
            return "invented-number"
        if not problem and finding.value not in values and values != {1}:
            continue
        formula = _formula(analysis, finding, problem)
        if formula.is_Symbol or (formula.is_Number and finding.ask.kind == "amount"):
            return "copied-answer"
        counts = {part for number in formula.atoms(Rational) for part in (abs(number.p), number.q)}
        if problem and not all(_is_implied(count, problem) for count in counts):
            return "invented-number"
        used += [*values, *counts]
    return "other-problem" if problem and not is_about(problem, used) else None


def is_about(problem: Problem, numbers: Sequence[Number]) -> bool:
    """Whether there are two of the problem's own numbers among these, or the only one that it has."""
    stated = {given.value for given in problem.stated}
    sides = {side for n in numbers if n for side in (n, abs(1 - n), Fraction(1) / n)}
    return len(stated & sides) >= min(len(stated), 2)


def _givens(finding: Finding) -> set[Given]:
    return {*finding.ask.givens(), *(given for fact in finding.facts for given in fact.givens())}


def _formula(analysis: Analysis, finding: Finding, problem: Problem | None) -> Expr:
    """The answer, with one symbol for each value. A number used many times, or a row of units, shows as a constant."""
    # The verifier lets any problem imply 1, and takes "7 units" for a count of what is drawn.
    free_one = not problem or all(given.value != 1 for given in problem.stated)
    fixed = {given for given in _givens(finding) if free_one and given.value == 1}
    if problem:
        fixed |= {g for g in _givens(finding) if _counts_units(analysis, g) and not problem.supports(g.value)}
    derivation = Derivation(chain(finding.facts, *finding.assumptions), analysis.board.diagram.origins, fixed)
    formula = derivation.formula(finding.ask.numerator, finding.ask.denominator)
    assert formula is not None
    first: dict[Number, Symbol] = {}
    same = {symbol: first.setdefault(given.value, symbol) for given, symbol in derivation.symbols.items()}
    return formula.xreplace(same) if len(first) < len(same) else formula


def _counts_units(analysis: Analysis, given: Given) -> bool:
    quantities = (q for label in analysis.board.labels if label.line == given.line for q in label.reading.quantities)
    return any(q.unit and q.unit.dimension == "parts" and given in q.term.givens() for q in quantities)


def _is_implied(count: int, problem: Problem) -> bool:
    """Whether a drawn count of units can come from the problem: 3:4 gives 7, and "5 times" gives 4 and 6."""
    if count <= _IMPLIED_COUNT or problem.supports(count):
        return True
    parts = {part for given in problem.stated for part in (given.value.numerator, given.value.denominator)}
    small = {1, *(part for part in parts if part <= _MOST_UNITS)}
    return any(count in (a + b, abs(a - b), a * b) for a, b in combinations(small, 2))
