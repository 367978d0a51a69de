"""Tells which language a text or a draft is in."""

from ..dsl import Draft, require_choice
from ..solver.labels.lexer import is_ideographic

LANGUAGES = ("en", "zh")


def language_in(*texts: str) -> str:
    return "zh" if any(map(is_ideographic, "".join(texts))) else "en"


def language_of(draft: Draft, chosen: str | None = None) -> str:
    """Unless one is chosen, Chinese where the names are, or else the problem."""
    if chosen is not None:
        require_choice("language", chosen, LANGUAGES)
        return chosen
    names = (name.text for macro in draft.macros for name in macro.names)
    return language_in(*names, *(bar.name for bar in draft.bars.values()), draft.problem or "")
