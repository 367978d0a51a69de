"""All that the editor shows for one draft, in one reply."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from ..api.images import scene_of
from ..api.loader import load, shared
from ..api.solutions import solve
from ..api.verdicts import check
from ..api.worked_steps import steps
from ..dsl import DraftError
from ..dsl.budget import THOROUGH, budgeted
from ..render import Options, Style, Theme, to_bytes
from ..working.outline import OutlineBlock


@budgeted(THOROUGH)
def preview(
    draft: str, style: Style = "boxes", theme: Theme = "colour", answers: bool = False, language: str | None = None
) -> dict[str, Any]:
    """A draft that cannot be drawn has no `svg`. `language` is that of the steps and the diagnostics."""
    source = shared(draft)
    verdict = check(source, language=language)
    judged = {"verdict": verdict.to_dict(), "solution": solve(source, language=language).to_dict()}
    if verdict.status == "invalid":
        return judged | {"svg": None, "problem": None, "origins": {}, "steps": []}
    loaded, svg, origins = load(source), None, {}
    with suppress(DraftError):
        scene = scene_of(loaded, Options(style, theme), answers, mark_faults=bool(verdict.diagnostics))
        svg, origins = to_bytes(scene, "svg").decode(), dict(loaded.figure().origins)
    worked = replace(steps(loaded, language), problem=None)
    blocks = [_as_dict(block) for block in worked.outline() if block[0] != "title"] if svg or worked.workings else []
    return judged | {"svg": svg, "problem": loaded.draft.problem, "origins": origins, "steps": blocks}


def _as_dict(block: OutlineBlock) -> dict[str, Any]:
    if block[0] == "stages":
        return {"role": "stages", "stages": [stage.to_dict() for stage in block[1]]}
    if block[0] == "lines":
        return {"role": "lines", "lines": [line.to_dict() for line in block[1].lines]}
    return {"role": block[0], "text": block[1]}
