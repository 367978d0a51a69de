from ..dsl import Draft, DraftError, format_draft
from ..verifier.repair import repair
from ..verifier.results import Repair
from .loading import load


def fix(draft: str | Draft) -> Repair:
    """Redraw a draft from its labels, put floating marks back, and take out a leaked answer."""
    text = draft if isinstance(draft, str) else format_draft(draft)
    try:
        return repair(load(text).draft)
    except DraftError as error:
        return Repair(text, "invalid", diagnostics=error.diagnostics)
