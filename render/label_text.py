"""Splits a label into the pieces that a line may not break: words, Chinese characters and stacked fractions."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from ..readers.phrases import plain_text
from .fonts import CHINESE

_LATEX_FRACTION = re.compile(r"\\[dtc]?frac\s*(\{[^{}]+\}|\d)\s*(\{[^{}]+\}|\d)")
_VULGAR_FRACTION = re.compile("[¼-¾⅐-⅞]")
_PIECE = re.compile(rf" |{CHINESE.pattern}|(?:(?!{CHINESE.pattern})[^ ])+")
_NEVER_FIRST = "，。、；：？！）》」』】％”’,.;:?!)%"
_NEVER_LAST = "（《「『【“‘($¥￥"
# Each stacked fraction is three more things to paint.
_MOST_STACKED = 20
_JOINER = "\u200d"
_PILED_MARKS = re.compile("([\u0300-\u036f])[\u0300-\u036f]+")


class Stacked(NamedTuple):
    numerator: str
    denominator: str


Word = list[str | Stacked]


def clean(text: str) -> str:
    """One line of text that XML can hold, with nothing that steers its direction or piles accents out of its box."""
    if not text.isprintable():
        text = "".join(map(_shown, text))
    return _PILED_MARKS.sub(r"\1", unicodedata.normalize("NFC", " ".join(text.split())))


def readable(label: str) -> str:
    """The label as a line of plain text."""
    return clean(plain_text(label) if "\\" in label or "$" in label else label)


def words(label: str) -> list[Word]:
    """A space is a word of its own."""
    found: list[Word] = []
    fractions = 0
    for piece in _pieces(label):
        if isinstance(piece, Stacked) and (fractions := fractions + 1) > _MOST_STACKED:
            found += [[" "], ["/".join(piece)]]
        elif found and _sticks(found[-1][-1], piece):
            found[-1].append(piece)
        else:
            found.append([piece])
    return found


def _shown(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Cc" or character.isspace():
        return " "
    invisible = category in ("Cf", "Cs") or character in "\ufffe\uffff"
    return "" if invisible and character != _JOINER else character


def _pieces(label: str) -> Iterator[str | Stacked]:
    # The label reader owns LaTeX. Each fraction is looked for in its plain text, and stacked again.
    rest = readable(label)
    for fraction in _LATEX_FRACTION.finditer(label):
        flat = re.escape(readable(f"${fraction[0]}$"))
        if found := re.search(rf"(?:(?<=\d) )?(?<![\d/]){flat}(?![\d/])", rest):
            yield from _plain_pieces(rest[: found.start()])
            yield Stacked(*(readable(f"${part}$" if "\\" in part else part.strip("{}")) for part in fraction.groups()))
            rest = rest[found.end() :]
    yield from _plain_pieces(rest)


def _plain_pieces(text: str) -> Iterator[str | Stacked]:
    start = 0
    for vulgar in _VULGAR_FRACTION.finditer(text):
        yield from _PIECE.findall(text[start : vulgar.start()])
        yield Stacked(*unicodedata.normalize("NFKD", vulgar[0]).split("⁄"))
        start = vulgar.end()
    yield from _PIECE.findall(text[start:])


def _sticks(before: str | Stacked, after: str | Stacked) -> bool:
    if " " in (before, after):
        return False
    # A number keeps its unit: 15人, ?米.
    if isinstance(before, Stacked) or before[-1].isdigit() or before[-1] in _NEVER_LAST or before in ("?", "？"):
        return True
    return not CHINESE.match(before[-1]) if isinstance(after, Stacked) else after[0] in _NEVER_FIRST
