"""Takes a leaked answer out of its label."""

import re
from dataclasses import replace

from ...dsl import Brace, Draft, Group, Statement
from ...model.drawing import Caption
from ...readers.diagrams.leaks import Suspect
from ...readers.phrases import ask_alike, plain_text
from ...readers.phrases.grammar import values_in
from ...solver.analysis import Analysis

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
    assert analysis.model.drawing
    edits: dict[int, Statement | None] = {}
    for leak in analysis.leaks:
        if leak not in analysis.restated and (line := leak.given.line) not in edits:
            edits[line] = _without(leak, analysis.model.drawing.captions[line])
    kept = (edits.get(statement.line, statement) for statement in analysis.draft.statements)
    return replace(analysis.draft, statements=tuple(filter(None, kept)))


def _without(leak: Suspect, caption: Caption) -> Statement | None:
    statement = caption.statement
    others = sorted(values_in(statement.text))
    others.remove(leak.given.value)
    if not others and leak.is_bare and not caption.asks and isinstance(statement, Brace | Group):
        return None
    text = plain_text(statement.text)
    for cut in _CUTS:
        for match in cut.finditer(text):
            shorter = (text[: match.start()] + text[match.end() :]).strip()
            if shorter and sorted(values_in(shorter)) == others and ask_alike(shorter, text):
                return statement.with_text(shorter)
    return statement
