"""Words a textX error for the person who wrote the line."""

import re
from difflib import get_close_matches

from textx import TextXError, TextXSyntaxError

from .diagnostics import Diagnostic, printable

FORMS = {
    "HL": 'HL "name" row length length ...',
    "HB": 'HB "label" N|S row from to',
    "VL": "VL x first-row last-row",
    "VB": 'VB "label" column first-row last-row',
    "PROBLEM": 'PROBLEM "the text of the word problem"',
    "UNIT": 'UNIT "kg"',
    "AMOUNT": 'AMOUNT "name" 12',
    "SAME": 'SAME "name" "other"',
    "MORE": 'MORE "larger" 5 "smaller"',
    "LESS": 'LESS "smaller" 5 "larger"',
    "TIMES": 'TIMES "name" 3 "base", and then +5 or -5 if it is that much more or less',
    "RATIO": 'RATIO 3:2 "first" "second"',
    "TOTAL": 'TOTAL total "part" "part" ..., where the total is a number or a "name"',
    "GROUPS": 'GROUPS total count each, all three a number or a "name"',
    "GAIN": 'GAIN "name" 5',
    "LOSE": 'LOSE "name" 5',
    "GIVE": 'GIVE "giver" 5 "receiver"',
    "SETS": 'SETS everyone "set" "set", with a third "set" if there is one',
    "BOTH": 'BOTH 5 "set" "set"',
    "ONLY": 'ONLY 5 "set" ...',
    "NEITHER": "NEITHER 5",
    "ANY": "ANY 25",
    "EXACTLY": "EXACTLY 7 2, for 7 who are in exactly 2 of the sets",
    "ASK": 'ASK "name", or ASK TOTAL|DIFF|TIMES|FRACTION|PERCENT|RATIO "name" "other"',
}
_NAME = re.compile(r'"[^"]+"(?:\s|$)')
_WITH_UNIT = re.compile(r"[$£€¥￥]\d|[\d.]+[^\W\d]")
_KEYWORD = re.compile(r"\s*([HV][LB]|[A-Z]*)")
_EXPECTED = {
    "Label": "a label in double quotes",
    "Side": "N (above) or S (below)",
    "Row": "a row number",
    "Length": "a length",
    "Position": "a position",
    "Text": "the problem in double quotes",
    "NumberText": "a number",
    "FactorText": "a number",
    "OffsetText": "a signed number",
    "Colon": "a colon",
    "NameText": "a name in double quotes",
    "LineEnd": "the end of the line",
}
# What the unexpected text looks like, and the likely cause.
_CAUSES = (
    (re.compile(r"-?\d+[,，]\d"), "numbers take no comma: write 1200 or 1.5, with spaces between numbers"),
    (re.compile(r"""["“＂][^"”＂]*$"""), "the closing quote is missing"),
    (re.compile(r"[\d.]+[%％]"), "a percentage needs a base: use TIMES, MORE, LESS, GAIN, LOSE or GIVE"),
    (re.compile(r"['‘]"), "single quotes do not delimit a label"),
    (re.compile(r"""\S*["“”＂]"""), r"write a quote inside a label as \""),
)


def describe(error: TextXError, line: int, text: str) -> Diagnostic:
    column = min(error.col or 1, len(text) + 1)
    if not isinstance(error, TextXSyntaxError):
        return Diagnostic(error.err_type or "syntax", error.message, line, column)
    rest = text[column - 1 :].strip()
    found = f"`{printable(rest.split()[0][:30])}`" if rest and rest[0] != "#" else "the end of the line"
    form = FORMS.get(keyword[1]) if (keyword := _KEYWORD.match(text.upper())) else None
    names = dict.fromkeys(_EXPECTED[r.rule_name] for r in error.expected_rules if r.rule_name in _EXPECTED)
    if not form or not names:
        hint = 'a comment starts with #, a word problem goes in PROBLEM "...", and a reply\'s draft in a ```dsl block'
        if keyword and (near := get_close_matches(keyword[1], FORMS, n=1, cutoff=0.75)):
            hint = FORMS[near[0]]
        message = f"expected a statement (HL, HB, VL, VB) or a macro, found {found}"
        return Diagnostic("syntax", message, line, column, help=hint)
    cause = next((f"; {cause}" for pattern, cause in _CAUSES if pattern.match(rest)), "")
    is_macro, follows_number = not form.startswith(("H", "V")), text[: column - 1].rstrip()[-1:].isdecimal()
    # In a macro, a whole name that comes too early is no stray quote.
    if is_macro and _NAME.match(rest):
        cause = ""
    elif is_macro and (_WITH_UNIT.match(rest) or (follows_number and rest.isalpha() and _EXPECTED["LineEnd"] in names)):
        cause = '; numbers take no unit: give it on a line of its own, as in UNIT "kg"'
    return Diagnostic("syntax", f"expected {' or '.join(names)}, found {found}{cause}", line, column, help=form)
