from collections.abc import Iterator

from ...dsl import Diagnostic, error_at
from ...model.sentences import Sentences
from ..rule import Case, CodedRule


def check(case: Case) -> Iterator[Diagnostic]:
    for line, relation in {r.line: r for r in case.drawing.misfits if r.source != "transfer"}.items():
        said, related = Sentences(case.model).relation(relation), [relation.related] if relation.related else []
        yield error_at(case.model.statement_on(line), "length-mismatch", *related, relation=said)


RULE = CodedRule(
    "length-mismatch",
    "numeric",
    check,
    what="A label disagrees with the drawn lengths, at the scale that the other labels give.",
    why="Either the label or the drawing is wrong, and the figure misleads.",
    example="""
        HL "Books" 0 30 30
        HB "60" N 0 0 60
        HB "18 left" S 0 30 60
        HB "read?" S 0 0 30
    """,
    instead="""
        HL "Books" 0 42 18
        HB "60" N 0 0 60
        HB "18 left" S 0 42 60
        HB "read?" S 0 0 42
    """,
)
