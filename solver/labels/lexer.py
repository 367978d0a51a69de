"""Cuts a label into tokens, each the longest phrase that the vocabulary knows."""

import re
from dataclasses import dataclass

from ..terms import Number
from .vocabulary import ATOM, IDEOGRAPHS, Entry, vocabulary

UNKNOWN = Entry()
_DIGITS = Entry(frozenset({"digits"}))
# The hyphen of "one-third" and "5-kg" is no minus sign.
_HYPHEN = re.compile(r"(?<=[^\W_])[-_](?=[a-z]{2})", re.ASCII)
_IDEOGRAPH = re.compile(f"[{IDEOGRAPHS}]")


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


def is_ideographic(text: str) -> bool:
    return _IDEOGRAPH.match(text) is not None


def plain_token(text: str) -> Token:
    return Token(text, text.lower(), UNKNOWN, UNKNOWN.tags)


def lex(text: str) -> list[Token]:
    words = vocabulary()
    atoms = ATOM.findall(_HYPHEN.sub(" ", text) if "-" in text or "_" in text else text)
    lowered = [atom.lower() for atom in atoms]
    tokens: list[Token] = []
    at = 0
    while at < len(atoms):
        length, entry = 1, _DIGITS if atoms[at][-1].isdecimal() and not atoms[at][0].isalpha() else UNKNOWN
        for tried in range(min(words.longest.get(lowered[at], 0), len(atoms) - at), 0, -1):
            if found := words.entries.get(tuple(lowered[at : at + tried])):
                length, entry = tried, found
                break
        phrase = atoms[at] if length == 1 else ("" if entry.leads else " ").join(atoms[at : at + length])
        tokens += lex(entry.short_for) if entry.short_for else [Token(phrase, phrase.lower(), entry, entry.tags)]
        at += length
    return tokens


def stem(word: str) -> str:
    """Enough of an English word to match its plural and its possessive."""
    word = word.removesuffix("'s")
    if len(word) > 3:
        for ending, replacement in (("ies", "y"), ("ie", "y"), ("ves", "f"), ("es", ""), ("e", ""), ("ss", "ss")):
            if word.endswith(ending):
                return word[: -len(ending)] + replacement
        return word.removesuffix("s")
    return word
