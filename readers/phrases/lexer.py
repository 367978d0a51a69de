"""Cuts a label into tokens, each the longest phrase that the vocabulary knows."""

import re
from dataclasses import dataclass

from ...dsl.numbers import Number
from ...language import is_ideographic
from .vocabulary import ATOM, Entry, vocabulary

UNKNOWN = Entry()
_DIGITS = Entry(frozenset({"digits"}))
# The hyphen of "one-third" and "5-kg" is no minus sign.
_HYPHEN = re.compile(r"(?<=[^\W_])[-_](?=[a-z]{2}|a-[a-z]{2})", re.ASCII | re.IGNORECASE)


@dataclass(slots=True)
class Token:
    """`word` is the text in lower case. A number has a `value`, and a `form` that says how it is written."""

    text: str
    word: str
    entry: Entry
    tags: frozenset[str]
    value: Number | None = None
    form: str = ""
    spelled: bool = False

    @property
    def ideographic(self) -> bool:
        return is_ideographic(self.word)


END = Token("", "", UNKNOWN, frozenset({"stop"}))


def plain_token(text: str) -> Token:
    return Token(text, text.lower(), UNKNOWN, UNKNOWN.tags)


def lex(text: str) -> list[Token]:
    starts = vocabulary().root.following
    atoms = ATOM.findall(_HYPHEN.sub(" ", text) if "-" in text or "_" in text else text)
    tokens: list[Token] = []
    at, count = 0, len(atoms)
    while at < count:
        phrase = atoms[at]
        word, end = phrase.lower(), at + 1
        entry = _DIGITS if phrase[-1].isdecimal() and not phrase[0].isalpha() else UNKNOWN
        prefix, reached = starts.get(word), end
        while prefix:
            if prefix.entry:
                entry, end = prefix.entry, reached
            prefix = prefix.following.get(atoms[reached].lower()) if reached < count else None
            reached += 1
        if end > at + 1:
            phrase = ("" if entry.leads else " ").join(atoms[at:end])
            word = phrase.lower()
        if entry.short_for:
            tokens += lex(entry.short_for)
        else:
            tokens.append(Token(phrase, word, entry, entry.tags))
        at = end
    return tokens


def stem(word: str) -> str:
    """Enough of an English word to match its plural and its possessive."""
    word = word.removesuffix("'s")
    if len(word) > 3 and word[-1] in "es":
        for ending, replacement in (("ies", "y"), ("ie", "y"), ("ves", "f"), ("es", ""), ("e", ""), ("ss", "ss")):
            if word.endswith(ending):
                return word[: -len(ending)] + replacement
        return word.removesuffix("s")
    return word
