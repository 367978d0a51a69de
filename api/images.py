from dataclasses import replace

from ..dsl import DraftError
from ..dsl.budget import THOROUGH, budgeted
from ..model.amount_texts import answer_text
from ..render import Format, Options, Scene, Style, Theme, lay_out, to_bytes
from .loader import Loaded, Source, load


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
    caption = (loaded.draft.problem or "") if show_problem else ""
    return to_bytes(scene_of(loaded, Options(style, theme, caption=caption), answers, mark_faults), format)


def scene_of(
    loaded: Loaded, options: Options, answers: bool = False, mark_faults: bool = False, language: str | None = None
) -> Scene:
    figure = loaded.figure(language)
    if answers:
        found = {figure.line_of(f.question): answer_text(f.question, f.value) for f in loaded.analysis.findings}
        options = replace(options, answers=found)
    if mark_faults:
        faults = {d.line for d in loaded.verdict().diagnostics if d.severity == "error"}
        lines = (statement.line for statement in figure.draft.statements)
        options = replace(options, faults=frozenset(line for line in lines if figure.origins.get(line, line) in faults))
    return lay_out(figure.draft, options)


def picture_of(draft: str, format: Format = "png") -> bytes | None:
    """Returns the figure, or None for a text that has none."""
    try:
        return draw(draft, format)
    except DraftError:
        return None
