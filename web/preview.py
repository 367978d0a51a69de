"""All that the editor shows for one draft, in one reply."""

from dataclasses import replace
from typing import Any

from ..api.checking import check
from ..api.drawing import scene_of
from ..api.loading import Loaded, shared
from ..api.solving import solve
from ..api.stepping import steps
from ..dsl.budget import THOROUGH, budgeted
from ..render import Options, Style, Theme, to_bytes
from ..working.outline import Block, outline


@budgeted(THOROUGH)
def preview(
    draft: str, style: Style = "boxes", theme: Theme = "colour", answers: bool = False, language: str | None = None
) -> dict[str, Any]:
    """A draft that cannot be drawn has no `svg`, and its verdict says why. `language` is that of the steps."""
    loaded = shared(draft)
    judged = {"verdict": check(loaded).to_dict(), "solution": solve(loaded).to_dict()}
    if not isinstance(loaded, Loaded) or judged["verdict"]["status"] == "invalid":
        return judged | {"svg": None, "problem": None, "origins": {}, "steps": []}
    scene = scene_of(loaded, Options(style, theme), answers, mark_faults=bool(judged["verdict"]["diagnostics"]))
    blocks = outline(replace(steps(loaded, language), problem=None))
    return judged | {
        "svg": to_bytes(scene, "svg").decode(),
        "problem": loaded.problem,
        "origins": dict(loaded.origins),
        "steps": [_as_dict(block) for block in blocks if block[0] != "title"],
    }


def _as_dict(block: Block) -> dict[str, Any]:
    if block[0] == "stages":
        return {"role": "stages", "stages": [stage.to_dict() for stage in block[1]]}
    if block[0] == "lines":
        return {"role": "lines", "lines": [line.to_dict() for line in block[1].lines]}
    return {"role": block[0], "text": block[1]}
