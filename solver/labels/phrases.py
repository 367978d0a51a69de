"""Turns words into keys by which a label's phrase is matched with the things that it may name."""

from collections.abc import Sequence
from itertools import pairwise

from .lexer import Token, is_ideographic, stem
from .readings import NOTHING, Phrase, Quantity

# Words that build a phrase, and name nothing.
_GRAMMAR = frozenset(
    {"filler", "of", "possessive", "than", "as", "and", "plus", "minus", "times", "equals", "at", "stop", "colon"}
    | {"open", "close", "slash", "divide", "question", "counting", "whole_one"}
)


def phrase(tokens: Sequence[Token], literal: Quantity | None = None) -> Phrase:
    if not tokens and not literal:
        return NOTHING
    cuts = [at for at, token in enumerate(tokens) if "and" in token.tags or "plus" in token.tags]
    parts = [tokens[start + 1 : end] for start, end in pairwise([-1, *cuts, len(tokens)])] if cuts else []
    return Phrase(
        "".join(t.text if t.ideographic else f" {t.text}" for t in tokens).strip(),
        _keys(tokens),
        frozenset().union(*(token.tags for token in tokens)),
        tuple(phrase(part) for part in parts if part),
        literal,
        any("proper" in token.tags or (token.text.istitle() and not token.tags) for token in tokens),
    )


def _keys(tokens: Sequence[Token]) -> frozenset[str]:
    """English stems, and Chinese characters alone and in pairs."""
    keys: set[str] = set()
    previous = ""
    for token in tokens:
        # A capital A names a thing, as in "Shelf A".
        if token.tags & _GRAMMAR or ("article" in token.tags and token.text != "A"):
            previous = ""
        elif token.text[0] == "‹":
            keys.add(token.text)
            previous = ""
        elif is_ideographic(token.word):
            keys.update(token.word, map("".join, pairwise(previous + token.word)))
            previous = token.word[-1]
        elif token.word[0].isalnum():
            keys.update(map(stem, token.word.split()))
            previous = ""
    return frozenset(keys)
