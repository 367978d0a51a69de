"""Tells which language a draft is in."""

from ..language import LANGUAGES, is_ideographic, language_in
from .diagnostics import require_choice
from .statements import Draft


def language_of(draft: Draft, chosen: str | None = None) -> str:
    """Returns the `chosen` language, or else Chinese where a name, a label or most of the problem is."""
    if chosen is not None:
        require_choice("language", chosen, LANGUAGES)
        return chosen
    problem = draft.problem or ""
    is_mostly = sum(map(is_ideographic, problem)) > len(problem.split())
    return language_in(*draft.texts, problem if is_mostly else "")
