"""Tells which language a text or a draft is in."""

from ...dsl import Draft, Link, require_choice
from .lexer import is_ideographic

LANGUAGES = ("en", "zh")


def language_in(*texts: str) -> str:
    return "zh" if any(map(is_ideographic, "".join(texts))) else "en"


def language_of(draft: Draft, chosen: str | None = None) -> str:
    """Unless one is chosen, Chinese where a name, a label or most of the problem is."""
    if chosen is not None:
        require_choice("language", chosen, LANGUAGES)
        return chosen
    names = (name.text for macro in draft.macros for name in macro.names)
    labels = (statement.text for statement in draft.statements if not isinstance(statement, Link))
    problem = draft.problem or ""
    is_mostly = sum(map(is_ideographic, problem)) > len(problem.split())
    return language_in(*names, *labels, problem if is_mostly else "")
