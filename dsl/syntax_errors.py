"""Words a textX error for the person who wrote the line."""

import re

from textx import TextXError, TextXSyntaxError

from .diagnostics import Diagnostic, printable

_FORMS = {
    "HL": 'HL "name" row length length ...',
    "HB": 'HB "label" N|S row from to',
    "VL": "VL x first-row last-row",
    "VB": 'VB "label" column first-row last-row',
}
_EXPECTED = {
    "Label": "a label in double quotes",
    "Side": "N (above) or S (below)",
    "Row": "a row number",
    "Length": "a length",
    "Position": "a position",
    "LineEnd": "the end of the line",
}
# What the unexpected text looks like, and the likely cause.
_CAUSES = (
    (re.compile(r"-?\d+[,，]\d"), "numbers take no comma: write 1200 or 1.5, with spaces between numbers"),
    (re.compile(r"""["“＂][^"”＂]*$"""), "the closing quote is missing"),
    (re.compile(r"['‘]"), "single quotes do not delimit a label"),
    (re.compile(r"""\S*["“”＂]"""), r"write a quote inside a label as \""),
)


def describe(error: TextXError, line: int, text: str) -> Diagnostic:
    column = min(error.col or 1, len(text) + 1)
    if not isinstance(error, TextXSyntaxError):
        return Diagnostic(error.err_type or "syntax", error.message, line, column)
    rest = text[column - 1 :].strip()
    found = f"`{printable(rest.split()[0][:30])}`" if rest and rest[0] != "#" else "the end of the line"
    form = _FORMS.get(text.strip()[:2].upper())
    names = dict.fromkeys(_EXPECTED[r.rule_name] for r in error.expected_rules if r.rule_name in _EXPECTED)
    if not form or not names:
        hint = "a comment starts with #, and a draft inside a reply goes in a ```dsl block"
        return Diagnostic(
            "syntax", f"expected a statement ({', '.join(_FORMS)}), found {found}", line, column, help=hint
        )
    cause = next((f"; {cause}" for pattern, cause in _CAUSES if pattern.match(rest)), "")
    return Diagnostic("syntax", f"expected {' or '.join(names)}, found {found}{cause}", line, column, help=form)
