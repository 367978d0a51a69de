"""The order in which a figure is built: objects, alignment, values, question."""

from dataclasses import dataclass
from typing import Literal, get_args

from ..dsl import Bar, Draft, Link, Statement
from ..readers.phrases import is_question

StrokeKind = Literal["object", "alignment", "value", "question"]
KINDS: tuple[StrokeKind, ...] = get_args(StrokeKind)


@dataclass(frozen=True)
class Stroke:
    """One stroke of the pen, and the line of the statement that it draws."""

    kind: StrokeKind
    line: int


def strokes(draft: Draft) -> list[Stroke]:
    """One for each statement: bars from the top, and the marks of each kind in the order written."""
    marks = [statement for statement in draft.statements if not isinstance(statement, Bar)]
    found = [Stroke(_kind(statement), statement.line) for statement in (*draft.bars.values(), *marks)]
    return sorted(found, key=lambda stroke: KINDS.index(stroke.kind))


def _kind(statement: Statement) -> StrokeKind:
    if isinstance(statement, Bar):
        return "object"
    if isinstance(statement, Link):
        return "alignment"
    return "question" if is_question(statement.label) else "value"
