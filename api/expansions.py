"""`expand`: the plainest figure of a macro draft whose labels alone prove the macros' own answers."""

from ..dsl import DraftError, format_draft, language_of
from ..dsl.budget import THOROUGH, TooMuchWorkError, budgeted
from ..layout.macro_figure import figures_of, undrawable
from ..solver.analysis import Analysis
from .loader import Loaded, Source, load


@budgeted(THOROUGH)
def expand(draft: Source, language: str | None = None) -> str:
    """Returns the draft in the four plain statements, with labels in `en` or `zh`. Raises `DraftError`.

    The language is by default that of the draft's names and problem. A plain draft is only formatted.
    """
    loaded = load(draft)
    language = language_of(loaded.draft, language)
    if not loaded.draft.macros:
        return format_draft(loaded.draft)
    analysis = loaded.solved()
    try:
        return _best_expansion(analysis, language)
    except TooMuchWorkError:
        raise undrawable(loaded.draft, "steps") from None


def _best_expansion(analysis: Analysis, language: str) -> str:
    faults_of: dict[str, tuple[int, int] | None] = {}
    refusal = undrawable(analysis.draft, "labels")
    for figure in figures_of(analysis, language):
        if (text := format_draft(figure.draft)) in faults_of:
            continue
        try:
            faults_of[text] = _faults(load(text), analysis)
        except TooMuchWorkError:
            raise
        except DraftError as error:
            refusal = undrawable(analysis.draft, "text", reason=error.diagnostics[0].text)
        if faults_of.get(text) == (0, 0):
            break
    if not (usable := {text: faults for text, faults in faults_of.items() if faults}):
        raise refusal
    return min(usable, key=usable.__getitem__)


def _faults(plain: Loaded, macros: Analysis) -> tuple[int, int] | None:
    """Returns how many critical faults the plain draft has and how many in all, or None if it proves other answers."""
    analysis = plain.analysis
    assert analysis.model.drawing
    if analysis.status != macros.status or analysis.model.drawing.misfits:
        return None
    if [finding.value for finding in analysis.findings] != [finding.value for finding in macros.findings]:
        return None
    faults = [d for d in plain.verdict().diagnostics if d.code not in ("no-question", "omitted-number")]
    return sum(fault.severity == "error" for fault in faults), len(faults)
