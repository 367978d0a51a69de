"""The first step of every public function: from what the user wrote to its model, its proof and its figure."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from .. import first_use
from ..dsl import Diagnostic, Draft, DraftError, TwdError, format_draft, language_of, parse
from ..dsl.budget import THOROUGH, budgeted
from ..layout.figure import Figure

# A plain draft is drawn without the solver's libraries, so those are imported where they are needed.
if TYPE_CHECKING:
    from ..solver.analysis import Analysis
    from ..verifier.verdict import Verdict


class UnsolvableError(DraftError):
    """Macros have no figure, as they contradict each other or leave a question open. `conflict` is as in `solve`."""

    def __init__(self, diagnostics: Iterable[Diagnostic], source: str = "", conflict: tuple[int, ...] = ()) -> None:
        super().__init__(diagnostics, source)
        self.conflict = conflict


class Loaded:
    """A parsed draft. Each thing is worked out when it is first wanted, and the functions that get this share it."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self._analysis: Analysis | None = None
        self._verdicts: dict[str | None, Verdict] = {}
        self._figures: dict[str, Figure] = {}

    @property
    def analysis(self) -> "Analysis":
        """Raises `DraftError` for macros that make no sense, and for a draft past the solver's limits."""
        if not self._analysis:
            with first_use:
                from ..solver.analysis import analyse

            self._analysis = analyse(self.draft)
        return self._analysis

    def verdict(self, problem: str | None = None) -> "Verdict":
        """Returns the verdict against `problem`, or else against the draft's own."""
        problem = problem_for(self.draft, problem)
        if problem not in self._verdicts:
            with first_use:
                from ..verifier.judgement import judge

            self._verdicts[problem] = judge(self.analysis, problem)
        return self._verdicts[problem]

    def figure(self, language: str | None = None) -> Figure:
        """Returns a plain draft itself, or the layout of macros with labels in the language. Raises `DraftError`."""
        if not self.draft.macros:
            return Figure(self.draft)
        if (language := language_of(self.draft, language)) not in self._figures:
            with first_use:
                from ..layout.macro_figure import figure_of

            self._figures[language] = figure_of(self.solved(), language)
        return self._figures[language]

    def solved(self) -> "Analysis":
        """Returns the analysis of macros that can be drawn. Raises `UnsolvableError` for others."""
        if (analysis := self.analysis).status not in ("solved", "no_question"):
            with first_use:
                from ..solver.answers import diagnose

            raise UnsolvableError(diagnose(analysis)[0], self.draft.source, analysis.conflict)
        return analysis


Source = str | Draft | Loaded


def require_problem(problem: object) -> None:
    if not isinstance(problem, str | None):
        raise TwdError(f"expected a problem's text, not {type(problem).__name__}")


def problem_for(draft: Draft, problem: str | None) -> str | None:
    """Returns the problem that was given, unless it is blank, or else the draft's own."""
    return problem if problem and problem.strip() else draft.problem


def load(source: Source) -> Loaded:
    """Raises `DraftError` for text that is not a draft."""
    if isinstance(source, Loaded):
        return source
    if not isinstance(source, str | Draft):
        raise TwdError(f"expected a draft's text or a Draft, not {type(source).__name__}")
    draft = parse(source) if isinstance(source, str) else source
    # A `Draft` that was built by hand has no lines, and lines tell its givens apart.
    return Loaded(draft if all(macro.line for macro in draft.macros) else parse(format_draft(draft)))


def shared(source: Source) -> Source:
    """Returns the draft, loaded once for several functions. One that does not load is left for each to report."""
    try:
        return load(source)
    except DraftError:
        return source


@budgeted(THOROUGH)
def drawn_draft(source: Source) -> Draft:
    """Returns the plain statements that are drawn for a draft. Raises `DraftError`."""
    return load(source).figure().draft


def drawn_if_possible(source: Source | None) -> Draft | None:
    """Returns the same, or None where there is no draft or no figure."""
    try:
        return None if source is None else drawn_draft(source)
    except DraftError:
        return None
