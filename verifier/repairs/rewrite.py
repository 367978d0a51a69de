"""Writes changed statements back into the user's text, leaving everything else as it was."""

import re

from ...dsl import Draft, Link, Statement, format_statement

_LINE = re.compile(r"([^\r\n]*)(\r\n|\r|\n|$)")
_TRAILER = re.compile(r"\s*(?:#|//|```|~~~|<|$)")


def rewrite(original: Draft, repaired: Draft) -> str:
    before = {statement.line: statement for statement in original.statements}
    after = {statement.line: statement for statement in repaired.statements}
    body = original.source.removeprefix("\ufeff")
    lines = [original.source[: len(original.source) - len(body)]]
    for number, (text, ending) in enumerate(_LINE.findall(body), start=1):
        old, new = before.get(number), after.get(number)
        if old and old != new:
            indent, trailer = text[: old.column - 1], text[_end_of(old, text) :]
            text = indent + (format_statement(new) + trailer if new else trailer.lstrip())
            if not text.strip():
                continue
        lines.append(text + ending)
    return "".join(lines)


def _end_of(statement: Statement, line: str) -> int:
    """A comment starts at the first # after the label."""
    at = statement.column + 1
    if not isinstance(statement, Link):
        written = re.compile(re.escape(statement.text).replace('"', r'\\?"')).search(line, at)
        at = written.end() if written else at
    trailer = _TRAILER.search(line, at)
    assert trailer
    return trailer.start()
