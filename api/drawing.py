from dataclasses import replace

from .. import first_use
from ..dsl.budget import THOROUGH, budgeted
from ..render import Format, Options, Scene, Style, Theme, lay_out, to_bytes
from .loading import Loaded, Source, load


@budgeted(THOROUGH)
def draw(
    draft: Source,
    format: Format = "svg",
    *,
    style: Style = "boxes",
    theme: Theme = "colour",
    answers: bool = False,
    mark_faults: bool = False,
    show_problem: bool = False,
) -> bytes:
    """The figure as `svg`, `png` or `pdf`. A faulty draft is drawn too. Raises `DraftError` for one that is invalid."""
    loaded = load(draft)
    caption = (loaded.problem or "") if show_problem else ""
    return to_bytes(scene_of(loaded, Options(style, theme, caption=caption), answers, mark_faults), format)


def scene_of(loaded: Loaded, options: Options, answers: bool = False, mark_faults: bool = False) -> Scene:
    if not answers and not mark_faults:
        return lay_out(loaded.draft, options)
    # Plain drawing does not wait for the solver's libraries.
    with first_use:
        from ..solver.wording import answer_text

    analysis = loaded.analysis
    if answers:
        options = replace(options, answers={f.ask.line: answer_text(f.ask, f.value) for f in analysis.findings})
    if mark_faults:
        faults = [d.line for d in loaded.verdict().diagnostics if d.severity == "error"]
        options = replace(options, faults=frozenset(faults))
    return lay_out(loaded.draft, options)
