"""Turns a textX error into a diagnostic for the person who wrote the line."""

import re
from difflib import get_close_matches

from textx import TextXError

from ..language import Message, joined_by
from .diagnostics import Diagnostic, printable
from .statements import Located
from .tokens import BadTokenError

KEYWORDS = (
    "HL", "HB", "VL", "VB", "PROBLEM", "UNIT", "AMOUNT", "SAME", "MORE", "LESS", "TIMES", "RATIO", "TOTAL", "GROUPS",
    "GAIN", "LOSE", "GIVE", "SETS", "BOTH", "ONLY", "NEITHER", "ANY", "EXACTLY", "ASK",
)  # fmt: skip
_NAME = re.compile(r'"[^"]+"(?:\s|$)')
_WITH_UNIT = re.compile(r"[$£€¥￥]\d|[\d.]+[^\W\d]")
_KEYWORD = re.compile(r"\s*([HV][LB]|[A-Z]*)")
_AFTER = re.compile(r"AFTER\b\s*", re.IGNORECASE)
# By the grammar's rule.
_EXPECTED = {
    "Label": "expected.label",
    "Side": "expected.side",
    "Row": "expected.row",
    "Length": "expected.length",
    "Position": "expected.position",
    "Text": "expected.problem",
    "Number": "expected.number",
    "Factor": "expected.number",
    "Offset": "expected.offset",
    "Colon": "expected.colon",
    "Name": "expected.name",
    "LineEnd": "expected.end",
}
# What the unexpected text looks like, and the likely cause.
_CAUSES = (
    (re.compile(r"-?\d+[,，]\d"), "cause.comma"),
    (re.compile(r"""["“＂][^"”＂]*$"""), "cause.open-quote"),
    (re.compile(r"[\d.]+[%％]"), "cause.percentage"),
    (re.compile(r"['‘]"), "cause.single-quote"),
    (re.compile(r"""\S*["“”＂]"""), "cause.inner-quote"),
)


def nearest_keyword(word: str) -> str | None:
    """Returns the keyword that the word may be a mistyping of."""
    return next(iter(get_close_matches(word.upper(), KEYWORDS, 1, 0.75)), None)


def syntax_diagnostic(error: TextXError, line: int, text: str) -> Diagnostic:
    """Returns what is wrong with one line, on which textX raised the error."""
    column = min(error.col or 1, len(text) + 1)
    if isinstance(error, BadTokenError):
        return Diagnostic.of(error.text, Located(line=line, column=column))
    expected = list(dict.fromkeys(_EXPECTED[r.rule_name] for r in error.expected_rules if r.rule_name in _EXPECTED))
    if "expected.name" in expected and (after := _AFTER.match(text, column - 1)):
        column, expected = after.end() + 1, ["expected.name"]
    place, rest = Located(line=line, column=column), text[column - 1 :].strip()
    is_end = not rest or rest[0] == "#"
    found = Message("expected.end") if is_end else Message("text.code", text=printable(rest.split()[0][:30]))
    keyword = match[1] if (match := _KEYWORD.match(text.upper())) else ""
    if keyword not in KEYWORDS or not expected:
        advice = Message(f"form.{near}") if (near := nearest_keyword(keyword)) else None
        return Diagnostic.of(Message("syntax.statement", found=found), place, advice=advice)
    cause = next((cause for pattern, cause in _CAUSES if pattern.match(rest)), None)
    is_macro, follows_number = not keyword.startswith(("H", "V")), text[: column - 1].rstrip()[-1:].isdecimal()
    # In a macro, a whole name that comes too early is no stray quote.
    if is_macro and _NAME.match(rest):
        cause = None
    elif is_macro and (_WITH_UNIT.match(rest) or (follows_number and rest.isalpha() and "expected.end" in expected)):
        cause = "cause.unit"
    either = joined_by("expected.either", [Message(key) for key in expected])
    message = Message("syntax.argument", expected=either, found=found)
    if cause:
        message = Message("syntax.argument-because", expected=either, found=found, cause=Message(cause))
    return Diagnostic.of(message, place, advice=Message(f"form.{keyword}"))
