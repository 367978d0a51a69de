"""Turns words into keys by which a label's phrase is matched with the things that it may name."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from .lexer import END, Token, lex, stem
from .readings import NOTHING, AmountPhrase, Phrase
from .vocabulary import vocabulary

# Words that build a phrase, and name nothing.
_GRAMMAR = frozenset(
    {"filler", "of", "possessive", "than", "as", "and", "plus", "minus", "times", "equals", "at", "stop", "colon"}
    | {"open", "close", "slash", "divide", "question", "counting", "whole_one"}
)


def phrase(tokens: Sequence[Token], literal: AmountPhrase | None = None) -> Phrase:
    """Its keys are English stems, and Chinese characters alone and in pairs."""
    if not tokens and not literal:
        return NOTHING
    tags = NOTHING.tags
    keys: set[str] = set()
    text = previous = ""
    proper = False
    for at, token in enumerate(tokens):
        word, ideographic = token.word, token.ideographic
        text += token.text if ideographic else f" {token.text}"
        tags |= token.tags | token.entry.hints if token.entry.hints else token.tags
        proper = proper or ("proper" in token.tags if token.tags else _may_be_name(tokens, at))
        if not token.tags.isdisjoint(_GRAMMAR) or ("article" in token.tags and not _is_letter_name(tokens, at)):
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


def _may_be_name(tokens: Sequence[Token], at: int) -> bool:
    """Whether an unknown word stands as a person's name does, as in "than Carl", and unlike "the order" or "as big".

    Capitals tell nothing, since labels come in title case and in lower case too.
    """
    before, token = tokens[at - 1] if at else END, tokens[at]
    opens_comparison = at == 1 and "as" in before.tags and not before.word.endswith(" as")
    is_introduced = not before.tags.isdisjoint(("determiner", "article")) or opens_comparison
    # The second word of "first prize" is no name.
    continues = before.word.isalpha() and before.tags.isdisjoint(_GRAMMAR)
    return token.word[0].isalpha() and not (token.ideographic or is_introduced or continues)


def _is_letter_name(tokens: Sequence[Token], at: int) -> bool:
    """Whether it is the A of "Shelf A", "A and B" or "A队", which no noun follows."""
    before, article, after = [END, *tokens, END][at : at + 3]
    has_noun = after.word.isalpha() and not after.ideographic and after.tags.isdisjoint(_GRAMMAR)
    return article.word == "a" and ("name_prefix" in before.tags or not has_noun)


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
