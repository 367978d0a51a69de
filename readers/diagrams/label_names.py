"""Cuts a name out of one label: the "total pens" of "total pens?"."""

import re

from ...language import Phrasebook, is_ideographic
from ..phrases import plain_text
from ..phrases.lexer import lex
from .board import PlacedLabel

LONGEST_NAME = 40
_EDGES = " ,;:=，；：。、"
_FROM_MARK = re.compile(r"[\s(（$£€¥]*[?？].*")
_CLAUSE_END = re.compile("[，；。]|[,;] ")
_ASIDE = re.compile(r"[:：(（，]|, ")


def text_of(label: PlacedLabel) -> str:
    return " ".join(plain_text(label.text).split()).strip(_EDGES)


def before_mark(label: PlacedLabel) -> str:
    return _FROM_MARK.sub("", text_of(label)).strip(_EDGES)


def subject_of(label: PlacedLabel) -> str:
    return label.reading.subject.text.strip(_EDGES + "()")


def without_amount(label: PlacedLabel) -> str:
    """ "Neil" for "Neil: 20 cookies", and 女生 for 女生120人. "First 40 questions" needs its number."""
    text = text_of(label)
    head = _ASIDE.split(text)[0].strip()
    if head != text and not any(map(str.isdecimal, head)):
        return head
    is_plain = [quantity.calculated for quantity in label.reading.quantities] == [False]
    is_bare = not label.reading.subject.keys
    return subject_of(label) if is_plain and (is_bare or any(map(is_ideographic, text))) else text


def asked_name(label: PlacedLabel, words: Phrasebook) -> str:
    """Chinese names the thing before its question word. An English sentence makes no name."""
    text = before_mark(label)
    if asking := next((token.text for token in lex(text) if "question" in token.tags), ""):
        text = _CLAUSE_END.split(text.partition(asking)[0])[-1] if is_ideographic(asking) else ""
    elif label.reading.quantities:
        text = _CLAUSE_END.split(text)[-1]
    name = trimmed(text, words).strip(_EDGES)
    if len(name) == 1 and is_ideographic(name) and (label.reading.tags or label.direction):
        return words("total") if "total" in label.reading.tags else ""
    only_counts_units = is_unit_word(name.lstrip("0123456789 "), words)
    return name if len(name) <= LONGEST_NAME and not only_counts_units else ""


def is_unit_word(word: str, words: Phrasebook) -> bool:
    """Returns whether it is the word for the equal units of a bar model."""
    return any(word.lower() in forms for forms in words.table["units"][:2])


def trimmed(label: str, words: Phrasebook) -> str:
    """Returns the label without the words that make it a sentence."""
    return re.sub(words.table["padding"], "", label)


def singular(noun: str, words: Phrasebook) -> str:
    changed = (re.sub(ending, one, noun) for ending, one in words.table["singulars"] if re.search(ending, noun))
    return next(changed, noun)
