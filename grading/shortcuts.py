"""Finds the ways in which a sound diagram can reach an answer without modelling the problem."""

from collections.abc import Sequence
from itertools import combinations

from ..dsl.numbers import Number, divide
from ..model.givens import Given, Term, leaves
from ..readers.problems import ProblemText
from ..solver.analysis import Analysis
from ..solver.derivation import Derivation
from ..solver.search import Finding
from ..verifier.judgement import Ruling
from .count_bound import largest_count

# With no gold answer to count them by: "how many has each of the three?"
_MOST_QUESTIONS = 3
# A problem may imply such a count with no numeral: "Ann, Ben and Cy", "a square", "there and back".
_IMPLIED_COUNT = 4
_MOST_UNITS = 20


def asks_too_much(analysis: Analysis, problem_text: str, golds: int) -> bool:
    """Each further question is a further guess at the gold answer."""
    model = analysis.model
    if model.drawing:
        asked = len({(caption.extent, caption.asks) for caption in model.drawing.captions.values() if caption.asks})
    else:
        asked = len(model.questions)
    wanted = max(golds or _MOST_QUESTIONS, min(problem_text.count("?") + problem_text.count("？"), _MOST_QUESTIONS))
    return asked > wanted


def final_of_two(analysis: Analysis) -> int | None:
    """Where one of two questions is only a step toward the other, the place of the other."""
    if analysis.status != "solved" or len(analysis.findings) != 2:
        return None
    first, second = (finding.givens() for finding in analysis.findings)
    return 1 if first < second else 0 if second < first else None


def shortcut(analysis: Analysis, ruling: Ruling, problem: ProblemText | None) -> str | None:
    """Returns the code of an objection, or None, for a draft whose answers are proved."""
    foreign = {d.line for d in ruling.diagnostics if d.code == "foreign-number"}
    used: list[Number] = []
    for finding in analysis.findings:
        givens = finding.givens()
        values = {given.value for given in givens}
        if any(given.line in foreign for given in givens):
            return "invented-number"
        if finding.value not in values and not _may_hide_count(analysis, finding, givens, problem):
            used += values
            continue
        formula = _formula(analysis, finding, problem)
        if isinstance(formula, Given) or (not formula.givens() and finding.question.kind == "amount"):
            return "copied-answer"
        counts = {
            part for leaf in leaves(formula) if not isinstance(leaf, Given) for part in leaf.value.as_integer_ratio()
        }
        if problem and not all(_is_implied(count, problem) for count in counts):
            return "invented-number"
        used += [*values, *counts]
    return "other-problem" if problem and not is_about(problem, used) else None


def _may_hide_count(analysis: Analysis, finding: Finding, givens: set[Given], problem: ProblemText | None) -> bool:
    """Returns whether the constants of the answer's formula could matter, so that it must be derived."""
    values = [given.value for given in givens]
    if not problem:
        return set(values) == {1}
    if not finding.value or any(_is_constant(analysis, given, problem) for given in givens):
        return True
    if (largest := largest_count(finding)) > _MOST_UNITS or not is_about(problem, values):
        return True
    return not all(_is_implied(count, problem) for count in range(_IMPLIED_COUNT + 1, int(largest) + 1))


def is_about(problem: ProblemText, numbers: Sequence[Number]) -> bool:
    """Whether there are two of the problem's own numbers among these, or the only one that it has."""
    stated = {given.value for given in problem.stated}
    enough = min(len(stated), 2)
    other_sides = (side for n in numbers if n for side in (n, abs(1 - n), divide(1, n)))
    return len(stated.intersection(numbers) - {0}) >= enough or len(stated.intersection(other_sides)) >= enough


def _formula(analysis: Analysis, finding: Finding, problem: ProblemText | None) -> Term:
    """Returns the answer with one given for each value. A much used number, or a row of units, is a constant."""
    first: dict[Number, Given] = {}

    def alias(given: Given) -> Term:
        return Term(given.value) if _is_constant(analysis, given, problem) else first.setdefault(given.value, given)

    return Derivation(analysis.search, alias).of(finding, shortest=False)


def _is_constant(analysis: Analysis, given: Given, problem: ProblemText | None) -> bool:
    """The verifier lets any problem imply 1, and takes "7 units" for a count of what is drawn."""
    if given.value == 1:
        return not problem or all(stated.value != 1 for stated in problem.stated)
    role = analysis.model.roles[given]
    return problem is not None and (role.kind == "units" or role.counts_listed) and not problem.supports(given.value)


def _is_implied(count: int, problem: ProblemText) -> bool:
    """Whether a drawn count of units can come from the problem: 3:4 gives 7, and "5 times" gives 4 and 6."""
    if count <= _IMPLIED_COUNT or problem.supports(count):
        return True
    parts = {part for given in problem.stated for part in (given.value.numerator, given.value.denominator)}
    small = {1, *(part for part in parts if part <= _MOST_UNITS)}
    return any(count in (a + b, abs(a - b), a * b) for a, b in combinations(small, 2))
