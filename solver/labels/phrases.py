"""Turns words into keys by which a label's phrase is matched with the things that it may name."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from .lexer import Token, lex, stem
from .readings import NOTHING, Phrase, Quantity
from .vocabulary import vocabulary

# Words that build a phrase, and name nothing.
_GRAMMAR = frozenset(
    {"filler", "of", "possessive", "than", "as", "and", "plus", "minus", "times", "equals", "at", "stop", "colon"}
    | {"open", "close", "slash", "divide", "question", "counting", "whole_one"}
)


def phrase(tokens: Sequence[Token], literal: Quantity | None = None) -> Phrase:
    """Its keys are English stems, and Chinese characters alone and in pairs."""
    if not tokens and not literal:
        return NOTHING
    tags = NOTHING.tags
    keys: set[str] = set()
    text = previous = ""
    proper = False
    for token in tokens:
        word, ideographic = token.word, token.ideographic
        text += token.text if ideographic else f" {token.text}"
        tags |= token.tags | token.entry.hints if token.entry.hints else token.tags
        proper = proper or ("proper" in token.tags if token.tags else token.text.istitle())
        # A capital A names a thing, as in "Shelf A".
        if not token.tags.isdisjoint(_GRAMMAR) or ("article" in token.tags and token.text != "A"):
            previous = ""
        elif ideographic:
            keys.update(word, map("".join, pairwise(previous + word)))
            previous = word[-1]
        elif word[0] == "‹":
            keys.add(token.text)
            previous = ""
        elif word[0].isalnum():
            keys.update(map(stem, word.split()))
            previous = ""
    parts = _parts(tokens) if "and" in tags or "plus" in tags else ()
    return Phrase(text.strip(), frozenset(keys), tags, parts, literal, proper)


@cache
def _further_steps() -> tuple[list[Phrase], frozenset[str]]:
    steps = [phrase(lex(words)) for words in vocabulary().further_steps]
    return steps, frozenset().union(*(step.keys for step in steps))


def further_steps(subject: Phrase) -> list[Phrase]:
    """Those whose words are all in the subject."""
    steps, keys = _further_steps()
    return [] if keys.isdisjoint(subject.keys) else [step for step in steps if step.keys <= subject.keys]


def _parts(tokens: Sequence[Token]) -> tuple[Phrase, ...]:
    cuts = [at for at, token in enumerate(tokens) if "and" in token.tags or "plus" in token.tags]
    return tuple(
        phrase(tokens[start + 1 : end]) for start, end in pairwise([-1, *cuts, len(tokens)]) if end > start + 1
    )
