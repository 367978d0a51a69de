"""The strokes that build a figure, gathered by kind and put into words."""

from itertools import groupby

from ..dsl import Bar, Draft, Link, Statement
from ..readers.phrases import plain_text
from .stages_and_lines import Stage
from .strokes import strokes
from .words import WorkingWords


def stages(draft: Draft, words: WorkingWords) -> tuple[Stage, ...]:
    statements = {statement.line: statement for statement in draft.statements}
    found = []
    for kind, alike in groupby(strokes(draft), key=lambda stroke: stroke.kind):
        lines = tuple(stroke.line for stroke in alike)
        mentions = [_mention(statements[line], draft, words) for line in lines]
        labels = words.listed(dict.fromkeys(mentions), "semicolon") if kind == "alignment" else words.listed(mentions)
        found.append(Stage(kind, lines, words(kind, labels=labels)))
    return tuple(found)


def _mention(statement: Statement, draft: Draft, words: WorkingWords) -> str:
    if isinstance(statement, Link):
        bars = draft.bars_under(statement)
        return words.both(_mention(bars[0], draft, words), _mention(bars[-1], draft, words))
    text = plain_text(statement.text).strip()
    if isinstance(statement, Bar) and not text:
        return words("bar", number=list(draft.bars).index(statement.row) + 1)
    return words("quoted", label=text)
