"""Cuts a name out of one label: the "total pens" of "total pens?"."""

import re

from ..solver.labels import plain_text
from ..solver.labels.lexer import is_ideographic, lex
from ..solver.meaning.board import Label
from .words import Words

LONGEST_NAME = 40
_EDGES = " ,;:=，；：。、"
_FROM_MARK = re.compile(r"[\s(（$£€¥]*[?？].*")
_CLAUSE_END = re.compile("[，；。]|[,;] ")
_ASIDE = re.compile(r"[:：(（，]|, ")


def text_of(label: Label) -> str:
    return " ".join(plain_text(label.text).split()).strip(_EDGES)


def before_mark(label: Label) -> str:
    return _FROM_MARK.sub("", text_of(label)).strip(_EDGES)


def subject_of(label: Label) -> str:
    return label.reading.subject.text.strip(_EDGES + "()")


def without_amount(label: Label) -> str:
    """ "Neil" for "Neil: 20 cookies", and 女生 for 女生120人. "First 40 questions" needs its number."""
    text = text_of(label)
    head = _ASIDE.split(text)[0].strip()
    if head != text and not any(map(str.isdecimal, head)):
        return head
    is_plain = [quantity.calculated for quantity in label.reading.quantities] == [False]
    is_bare = not label.reading.subject.keys
    return subject_of(label) if is_plain and (is_bare or any(map(is_ideographic, text))) else text


def asked_name(label: Label, words: Words) -> str:
    """Chinese names the thing before its question word. An English sentence makes no name."""
    text = before_mark(label)
    if asking := next((token.text for token in lex(text) if "question" in token.tags), ""):
        text = _CLAUSE_END.split(text.partition(asking)[0])[-1] if is_ideographic(asking) else ""
    elif label.reading.quantities:
        text = _CLAUSE_END.split(text)[-1]
    name = words.trimmed(text).strip(_EDGES)
    if len(name) == 1 and is_ideographic(name) and (label.reading.tags or label.direction):
        return words("total") if "total" in label.reading.tags else ""
    only_counts_units = words.is_unit(name.lstrip("0123456789 "))
    return name if len(name) <= LONGEST_NAME and not only_counts_units else ""
