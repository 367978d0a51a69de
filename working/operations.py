"""The order in which a figure is built: objects, alignment, values, question."""

from dataclasses import dataclass
from typing import Literal, get_args

from ..dsl import Bar, Draft, Link, Statement
from ..solver.labels import is_question

Kind = Literal["object", "alignment", "value", "question"]
KINDS: tuple[Kind, ...] = get_args(Kind)


@dataclass(frozen=True)
class Operation:
    """One stroke of the pen, and the line of the statement that it draws."""

    kind: Kind
    line: int


def operations(draft: Draft) -> list[Operation]:
    """One for each statement: bars from the top, and the marks of each kind in the order written."""
    marks = [statement for statement in draft.statements if not isinstance(statement, Bar)]
    found = [Operation(_kind(statement), statement.line) for statement in (*draft.bars.values(), *marks)]
    return sorted(found, key=lambda operation: KINDS.index(operation.kind))


def _kind(statement: Statement) -> Kind:
    if isinstance(statement, Bar):
        return "object"
    if isinstance(statement, Link):
        return "alignment"
    return "question" if is_question(statement.label) else "value"
