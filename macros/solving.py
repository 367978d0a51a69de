"""Proves the answers of a macro draft from its relations, before anything is drawn."""

from dataclasses import dataclass, replace
from fractions import Fraction

from ..dsl import Diagnostic, Draft, DraftError, format_number
from ..dsl.macro_errors import error_at
from ..solver.conflicts import minimal_conflict
from ..solver.facts import Ask
from ..solver.labels import Unit
from ..solver.labels.language import language_of
from ..solver.prover import RefutedError
from ..solver.results import Answer, Solution
from ..solver.search import Finding, Search
from ..solver.wording import answer_text
from .errors import UnsolvableError
from .formulas import formula_text
from .reading import read_story
from .relations import Question
from .sets import double_counts
from .spelling import suspect_names
from .system import System, signed
from .wording import Words

_ASK_KINDS = {"times": "multiple", "fraction": "fraction", "ratio": "fraction", "percent": "percent"}


@dataclass(frozen=True)
class Solved:
    """`findings` has one for each of the story's questions."""

    draft: Draft
    system: System
    findings: list[Finding]
    warnings: tuple[Diagnostic, ...]

    def solution(self) -> Solution:
        answers = tuple(map(_answer, self.system.story.questions, self.findings))
        unasked = () if answers else (error_at(self.draft.macros[-1], "no-question", "no ASK asks a question"),)
        return Solution("solved" if answers else "no_question", answers, (*unasked, *self.warnings))


def solve_macros(draft: Draft) -> Solved:
    """Raises `UnsolvableError`, or `DraftError` for macros that make no sense."""
    system = System(story := read_story(draft))
    if not story.relations:
        raise DraftError([error_at(draft.macros[0], "empty", "the draft has no relation")], draft.source)
    words = Words(story, language_of(draft))
    prover, stated = system.prover(story.may_be_empty), list(system.board.facts)
    if not system.search.consistent or not prover.is_satisfiable(stated):
        conflict = _with_factors(system, minimal_conflict(prover))
        raise UnsolvableError([_contradiction(draft, system, words, conflict)], draft.source, conflict=conflict)
    _pin_empty(system)
    findings = [_find(system, question, words) for question in story.questions]
    if errors := _left_open(system, findings):
        raise UnsolvableError([*errors, *suspect_names(draft, solved=False)], draft.source, "underdetermined")
    found = [finding for finding in findings if finding]
    if not prover.allow_only(stated, found):
        raise RefutedError("z3 allows other answers than those found")
    return Solved(draft, system, found, (*suspect_names(draft, solved=True), *double_counts(story)))


def _with_factors(system: System, conflict: tuple[int, ...]) -> tuple[int, ...]:
    """A product also rests on the lines that gave its known side."""
    terms = [factor.term for groups, factor in system.factors.items() if groups.line in conflict]
    return tuple(sorted({*conflict, *(given.line for term in terms for given in term.givens())}))


def _contradiction(draft: Draft, system: System, words: Words, conflict: tuple[int, ...]) -> Diagnostic:
    macro = next(macro for macro in draft.macros if macro.line == conflict[-1])
    lines = f"lines {', '.join(map(str, conflict))}" if len(conflict) > 1 else "this line"
    code, message = "conflicting-relations", f"{lines} cannot all hold" if len(conflict) > 1 else f"{lines} cannot hold"
    if system.search.consistent:
        code, message = "negative-amount", f"by {lines}, some amount would be zero or less"
        for quantity in (q for r in system.story.relations if r.line in conflict for q in r.quantities):
            value = system.value(quantity)
            if value is not None and (value < 0 or (not value and quantity not in system.story.may_be_empty)):
                message = f'by {lines}, "{words.described(quantity)}" would be {format_number(value)}'
                break
    return error_at(macro, code, message, related=conflict[:-1])


def _pin_empty(system: System) -> None:
    """Regions that add up to nothing are each empty, which equations alone do not show."""
    optional = system.story.may_be_empty
    for quantity in system.measures:
        is_open = quantity in optional and system.value(quantity) is None
        if is_open and not system.prover(optional - {quantity}).is_satisfiable(system.board.facts):
            system.board.facts.append(system.pinned(quantity, Fraction(0)))
            system.search = Search(system.board)


def _find(system: System, question: Question, words: Words) -> Finding | None:
    first, *others = map(system.size, question.operands)
    unit = words.unit_of(question.operands[0])
    ask = Ask(question.line, words.question(question), "amount", (), first, unit=Unit("things", text=unit))
    if question.kind == "total":
        ask = replace(ask, numerator=sum(others, first))
    elif question.kind == "diff":
        found = system.search.find(replace(ask, numerator=first + signed(others[0], -1)))
        if not found or found.value >= 0:
            return found
        ask = replace(ask, numerator=others[0] + signed(first, -1))
    elif others:
        if system.value(question.operands[1]) == 0:
            return None
        ask = replace(ask, kind=_ASK_KINDS[question.kind], denominator=others[0], is_ratio=question.kind == "ratio")
    return system.search.find(ask)


def _left_open(system: System, findings: list[Finding | None]) -> list[Diagnostic]:
    message = "the other relations fix neither the number of these groups nor their size"
    errors = [error_at(groups.macro, "underdetermined", message) for groups in system.unsettled]
    for question, finding in zip(system.story.questions, findings, strict=True):
        if not finding:
            help = "if everyone is in a set, say NEITHER 0" if system.story.sets else ""
            errors.append(error_at(question.macro, "underdetermined", "the relations do not determine this", help))
    return errors


def _answer(question: Question, finding: Finding) -> Answer:
    value = Fraction(finding.value)
    return Answer(finding.ask.label, question.line, value, answer_text(finding.ask, value), formula_text(finding), ())
