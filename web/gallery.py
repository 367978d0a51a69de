"""The drafts of examples/, by schema."""

from functools import cache
from pathlib import Path

from ..api.images import draw
from ..api.verdicts import check
from ..dsl import language_of, parse
from ..verifier.schemas import SCHEMAS

_EXAMPLES = Path(__file__).parents[1] / "examples"


@cache
def gallery() -> list[dict[str, str]]:
    """The schemas that pupils meet first come first."""
    examples = map(_example, sorted(_EXAMPLES.glob("*.twd")))
    return sorted(examples, key=lambda example: -SCHEMAS.index(example["schema"]))


def _example(path: Path) -> dict[str, str]:
    draft = parse(text := path.read_text("utf-8"))
    comments = [line.lstrip("# ") for line in text.splitlines() if line.startswith("#")]
    return {
        "name": path.stem,
        "schema": str(check(draft).schema),
        "language": language_of(draft, None),
        "problem": draft.problem or " ".join(comments),
        "draft": text,
        "svg": draw(draft).decode(),
    }
