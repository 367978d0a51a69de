"""Reads one label, apart from any diagram: a small grammar over tokens, with each language's words as data."""

from .grammar import read_label
from .readings import AmountPhrase, FactorPhrase, Phrase, QuestionPhrase, RatioPhrase, Reading
from .text import plain_text
from .vocabulary import ANY


def is_question(label: str) -> bool:
    return read_label(label).question is not None


def ask_alike(first: str, second: str) -> bool:
    """Returns whether two labels ask for the same kind of answer, or both ask nothing."""
    one, other = (q and (q.form, q.unit, q.per) for q in (read_label(first).question, read_label(second).question))
    return one == other


__all__ = [
    "ANY",
    "AmountPhrase",
    "FactorPhrase",
    "Phrase",
    "QuestionPhrase",
    "RatioPhrase",
    "Reading",
    "ask_alike",
    "is_question",
    "plain_text",
    "read_label",
]
