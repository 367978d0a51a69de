"""Takes a leaked answer out of its label."""

import re
from dataclasses import replace

from ...dsl import Brace, Draft, Group, Statement
from ...solver.analysis import Analysis
from ...solver.labels import plain_text, read_label
from ...solver.labels.grammar import values_in
from ...solver.leaks import Suspect

_NUMERAL = r"[$£€¥￥]?\d(?:[\d,./．]|\s\d+/)*[%％]?"
# The number with its brackets, or with what leads up to it and its unit, or alone. The first that works is taken.
_CUTS = [
    re.compile(pattern)
    for pattern in (
        r"\s*[(（\[][^()（）\[\]?？]*[)）\]]",
        rf"\s*[=＝:：→]\s*{_NUMERAL}\s*$",
        rf"\s*[=＝:：,，→]*\s*{_NUMERAL}[^?？(（,，]*",
        rf"\s*{_NUMERAL}",
    )
]


def remove_leaks(analysis: Analysis) -> Draft:
    """A number that nothing else proves stays, since the draft would lose its only given."""
    edits: dict[int, Statement | None] = {}
    for leak in analysis.leaks:
        if leak not in analysis.restated and leak.label.line not in edits:
            edits[leak.label.line] = _without(leak)
    kept = (edits.get(statement.line, statement) for statement in analysis.draft.statements)
    return replace(analysis.draft, statements=tuple(filter(None, kept)))


def _without(leak: Suspect) -> Statement | None:
    label, statement = leak.label, leak.label.statement
    others = sorted(values_in(label.text))
    others.remove(leak.given.value)
    if not others and leak.is_bare and not label.reading.question and isinstance(statement, Brace | Group):
        return None
    text = plain_text(label.text)
    for cut in _CUTS:
        for match in cut.finditer(text):
            shorter = (text[: match.start()] + text[match.end() :]).strip()
            if shorter and sorted(values_in(shorter)) == others and _asks(shorter) == _asks(text):
                return statement.with_text(shorter)
    return statement


def _asks(label: str) -> object:
    question = read_label(label).question
    return question and (question.form, question.unit, question.per)
