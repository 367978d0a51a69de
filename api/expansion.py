"""Picks the figure of a macro draft: the plainest one whose labels alone prove the macros' own answers."""

from dataclasses import replace

from ..dsl import Draft, DraftError, format_draft, parse
from ..dsl.budget import TooMuchWorkError
from ..dsl.macro_errors import error_at
from ..macros.errors import UndrawableError
from ..macros.figure import figures
from ..macros.solving import Solved, solve_macros
from ..solver.labels.language import language_of
from .loading import Loaded


def expand_macros(draft: Draft, language: str | None) -> Loaded:
    """Raises `DraftError`."""
    language = language_of(draft, language)
    solved = solve_macros(draft)
    for question, finding in zip(solved.system.story.questions, solved.findings, strict=True):
        if not finding.value:
            message = "the answer is 0, and a figure has no segment of that length to ask about"
            raise UndrawableError([error_at(question.macro, "undrawable", message)], draft.source)
    try:
        return _best_figure(draft, solved, language)
    except TooMuchWorkError:
        raise _undrawable(draft, "finding its figure takes more steps than one call may") from None


def _best_figure(draft: Draft, solved: Solved, language: str) -> Loaded:
    best: tuple[tuple[int, int], Loaded] | None = None
    reason = "no figure was found whose labels alone prove the same answer"
    for statements in figures(solved.system, language):
        try:
            plain = parse(format_draft(replace(draft, macros=(), statements=statements)))
            origins = {new.line: old.line for new, old in zip(plain.statements, statements, strict=True)}
            figure = Loaded(draft, plain, origins, solved.warnings)
            faults = _faults(figure, solved)
        except DraftError as error:
            reason = f"its figure cannot be written: {error.diagnostics[0].message}"
            continue
        if faults is not None and (not best or faults < best[0]):
            best = faults, figure
            if not any(faults):
                break
    if not best:
        raise _undrawable(draft, reason)
    return best[1]


def _undrawable(draft: Draft, reason: str) -> UndrawableError:
    help = "`twd solve` proves the answer without a figure"
    return UndrawableError([error_at(draft.macros[-1], "undrawable", reason, help)], draft.source)


def _faults(figure: Loaded, solved: Solved) -> tuple[int, int] | None:
    """How many critical faults the figure has and how many in all, or None if it does not prove the same answers."""
    analysis = figure.analysis
    if analysis.status != ("solved" if solved.findings else "no_question") or analysis.board.misfits:
        return None
    if [finding.value for finding in analysis.findings] != [finding.value for finding in solved.findings]:
        return None
    faults = [d for d in figure.verdict().diagnostics if d.code not in ("no-question", "omitted-number")]
    return sum(fault.severity == "error" for fault in faults), len(faults)
