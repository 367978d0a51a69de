from collections.abc import Iterator

from ...dsl import Diagnostic, error_at
from ...language import is_ideographic
from ...readers.phrases import plain_text
from ..rule import Case, CodedRule

_WIDEST = 48


def check(case: Case) -> Iterator[Diagnostic]:
    for label in (caption.statement for caption in case.drawing.captions.values()):
        text = plain_text(label.text)
        if 2 * len(text) > _WIDEST and len(text) + sum(map(is_ideographic, text)) > _WIDEST:
            yield error_at(label, "long-label")


RULE = CodedRule(
    "long-label",
    "conciseness",
    check,
    what="A label is wider than 48 letters, or 24 Chinese characters.",
    why="It crowds the figure, and repeats the problem instead of modelling it.",
    example="""
        HL "Books" 0 42 18
        HB "60" N 0 0 60
        HB "there are still 18 books that she has not got round to" S 0 42 60
        HB "read?" S 0 0 42
    """,
    instead="""
        HL "Books" 0 42 18
        HB "60" N 0 0 60
        HB "18 left" S 0 42 60
        HB "read?" S 0 0 42
    """,
)
