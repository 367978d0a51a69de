"""Reads one label, apart from any diagram: a small grammar over tokens, with each language's words as data."""

from .grammar import read_label
from .readings import Factor, Phrase, Quantity, Question, Ratio, Reading
from .text import plain_text
from .vocabulary import ANY, Unit


def is_question(label: str) -> bool:
    return read_label(label).question is not None


__all__ = [
    "ANY",
    "Factor",
    "Phrase",
    "Quantity",
    "Question",
    "Ratio",
    "Reading",
    "Unit",
    "is_question",
    "plain_text",
    "read_label",
]
