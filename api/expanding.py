from ..dsl import Draft, format_draft
from .loading import load


def expand(draft: str | Draft, language: str | None = None) -> str:
    """The draft in the four plain statements, with labels in `en` or `zh`. Raises `DraftError`.

    The language is by default that of the draft's names and problem. A plain draft is only formatted.
    """
    return format_draft(load(draft, language).draft)
