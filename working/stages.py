"""The operations that build a figure, gathered by kind and put into words."""

from itertools import groupby

from ..dsl import Bar, Draft, Link, Statement
from ..solver.labels import plain_text
from .operations import operations
from .results import Stage
from .words import Words


def stages(draft: Draft, words: Words) -> tuple[Stage, ...]:
    statements = {statement.line: statement for statement in draft.statements}
    found = []
    for kind, alike in groupby(operations(draft), key=lambda operation: operation.kind):
        lines = tuple(operation.line for operation in alike)
        mentions = [_mention(statements[line], draft, words) for line in lines]
        labels = (
            words("semicolon").join(dict.fromkeys(mentions)) if kind == "alignment" else words("comma").join(mentions)
        )
        found.append(Stage(kind, lines, words(kind, labels=labels)))
    return tuple(found)


def _mention(statement: Statement, draft: Draft, words: Words) -> str:
    if isinstance(statement, Link):
        bars = draft.bars_under(statement)
        return words("both", first=_mention(bars[0], draft, words), second=_mention(bars[-1], draft, words))
    text = plain_text(statement.text).strip()
    if isinstance(statement, Bar) and not text:
        return words("bar", number=list(draft.bars).index(statement.row) + 1)
    return words("quoted", label=text)
