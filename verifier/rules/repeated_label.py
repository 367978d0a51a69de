from collections.abc import Iterator

from ...dsl import Bar, Diagnostic, error_at
from ..rule import Case, CodedRule


def check(case: Case) -> Iterator[Diagnostic]:
    first: dict[object, int] = {}
    for caption in (caption for caption in case.drawing.captions.values() if not isinstance(caption.statement, Bar)):
        if (line := first.setdefault((caption.statement.text, caption.extent), caption.line)) != caption.line:
            yield error_at(caption.statement, "repeated-label", line, line=line)


RULE = CodedRule(
    "repeated-label",
    "conciseness",
    check,
    what="The same label stands twice on one span.",
    why="It adds nothing.",
    example="""
        HL "Books" 0 42 18
        HB "60" N 0 0 60
        HB "18 left" S 0 42 60
        HB "read?" S 0 0 42
        HB "60" S 0 0 60
    """,
    instead="""
        HL "Books" 0 42 18
        HB "60" N 0 0 60
        HB "18 left" S 0 42 60
        HB "read?" S 0 0 42
    """,
)
