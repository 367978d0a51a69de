"""The first step of every public function: from what the user wrote to a plain draft."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from .. import first_use
from ..dsl import Diagnostic, Draft, DraftError, TwdError, parse
from ..dsl.budget import THOROUGH, budgeted

# Plain drafts are drawn without the solver's libraries, so those are imported where they are needed.
if TYPE_CHECKING:
    from ..solver.analysis import Analysis
    from ..verifier.results import Verdict


@dataclass
class Loaded:
    """`draft` is what was `written`, in the four plain statements. The functions that are given this share one proof.

    For an expansion, `origins` maps each of its lines to the macro that it draws, and `warnings` are on the macros.
    """

    written: Draft
    draft: Draft
    origins: Mapping[int, int] = field(default_factory=dict)
    warnings: tuple[Diagnostic, ...] = ()
    _analysis: "Analysis | None" = field(default=None, init=False)
    _verdicts: dict[str | None, "Verdict"] = field(default_factory=dict, init=False)

    @property
    def problem(self) -> str | None:
        return self.written.problem

    @property
    def analysis(self) -> "Analysis":
        """Raises `DraftError` for a draft past the solver's limits."""
        if not self._analysis:
            with first_use:
                from ..solver.analysis import analyse

            self._analysis = analyse(self.draft)
        return self._analysis

    def verdict(self, problem: str | None = None) -> "Verdict":
        """Against `problem`, or else the draft's own. Its lines are those of `draft`."""
        problem = problem_for(self.written, problem)
        if problem not in self._verdicts:
            with first_use:
                from ..verifier.judging import judge

            self._verdicts[problem] = judge(self.analysis, problem)
        return self._verdicts[problem]

    def written_line(self, line: int) -> int:
        """The user's line for a line of `draft`."""
        return self.origins.get(line, line)

    def as_written(self, diagnostics: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
        """Diagnostics on `draft`, moved to the user's lines."""
        return (*dict.fromkeys(map(self._moved, diagnostics)), *self.warnings) if self.origins else tuple(diagnostics)

    def _moved(self, diagnostic: Diagnostic) -> Diagnostic:
        line = self.written_line(diagnostic.line)
        related = sorted(set(map(self.written_line, diagnostic.related)) - {line})
        return replace(diagnostic, line=line, column=1, related=tuple(related))


Source = str | Draft | Loaded


def require_problem(problem: object) -> None:
    if not isinstance(problem, str | None):
        raise TwdError(f"expected a problem's text, not {type(problem).__name__}")


def problem_for(draft: Draft, problem: str | None) -> str | None:
    """The problem that was given, unless it is blank, or else the draft's own."""
    return problem if problem and problem.strip() else draft.problem


def parsed(source: Source) -> Draft:
    if isinstance(source, Loaded):
        return source.written
    if not isinstance(source, str | Draft):
        raise TwdError(f"expected a draft's text or a Draft, not {type(source).__name__}")
    return parse(source) if isinstance(source, str) else source


@budgeted(THOROUGH)
def load(source: Source, language: str | None = None) -> Loaded:
    """`language` is that of an expansion's labels. Raises `DraftError`."""
    if isinstance(source, Loaded):
        return source
    if not (draft := parsed(source)).macros:
        return Loaded(draft, draft)
    with first_use:
        from .expansion import expand_macros

    return expand_macros(draft, language)


def shared(source: Source, language: str | None = None) -> Source:
    """The draft, loaded once for several functions. One that does not load is left for each to report."""
    try:
        return load(source, language)
    except DraftError:
        return source
