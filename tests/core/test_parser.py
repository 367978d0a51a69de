import pickle
from fractions import Fraction

import pytest
from drafting_aids import BOOKS, draft
from hypothesis import given, settings
from hypothesis import strategies as st

import twd
from twd.dsl import Bar, Brace, Group, Link, limits, settle


def errors(text):
    with pytest.raises(twd.DraftError) as caught:
        twd.parse(text)
    return caught.value.diagnostics


def test_statements_are_exact_and_know_their_place():
    bar, _, link, brace, group = twd.parse(
        'HL "a" 0 1.14 -4/5\n\nHL "b" 2 1.14\nVL 1.14 2 0\n  HB "x" s 0 0 1.14\nVB "?" 3 0 2'
    ).statements
    assert bar == Bar("a", 0, (Fraction(57, 50), Fraction(-4, 5)))
    assert link == Link(Fraction(57, 50), 0, 2)
    assert brace == Brace("x", "S", 0, Fraction(0), Fraction(57, 50))
    assert group == Group("?", Fraction(3), 0, 2)
    assert (brace.line, brace.column) == (5, 3)


AS_PEOPLE_BRING_IT = {
    "crlf": BOOKS.replace("\n", "\r\n"),
    "cr": BOOKS.replace("\n", "\r"),
    "bom": "\ufeff" + BOOKS,
    "tabs": BOOKS.replace(" 0 ", "\t0\t"),
    "no final newline": BOOKS.strip(),
    "comments": "# books\n\n" + BOOKS.replace("\n", '  # "note"\n\n'),
    "lower case": BOOKS.replace("HL", "hl").replace("HB", "hb").replace(" N ", " n "),
    "curly quotes": BOOKS.replace(' "', " “").replace('" ', "” "),
    "full-width quotes": BOOKS.replace('"', "＂"),
    "full-width digits": BOOKS.replace("42", "４２").replace(" 0 ", "\u3000０\u3000"),
    "reply": f'Plan:\n```dsl\nHL "old" 0 1\n```\nBetter:\n```DSL\n{BOOKS}```\nThe answer is 42.\n```text\n42\n```',
    "untagged fence": f"Here:\n```\n{BOOKS}```\n",
    "fence on the last line": f"Here: ```dsl\n{BOOKS.strip()}```",
}


@pytest.mark.parametrize("text", AS_PEOPLE_BRING_IT.values(), ids=AS_PEOPLE_BRING_IT)
def test_reads_input_as_people_bring_it(text):
    assert twd.parse(text) == twd.parse(BOOKS)


@pytest.mark.parametrize(
    ("line", "name", "length"),
    [
        (r'HL "$\frac{1}{4}$ \"x\"" 0 −3', r'$\frac{1}{4}$ "x"', -3),
        ('HL "单位“1” # 2" 0 .5', "单位“1” # 2", Fraction(1, 2)),
        ("HL “单位“1”” 0 －１．５", "单位“1”", Fraction(-3, 2)),
    ],
)
def test_labels_and_signs(line, name, length):
    assert twd.parse(line).statements == (Bar(name, 0, (length,)),)


@pytest.mark.parametrize(
    ("text", "code", "place", "cause"),
    [
        ("# nothing", "empty", (1, 1), "empty"),
        ('HL "a" 5', "syntax", (1, 9), "expected a length"),
        ('HL "a" 0.5 2', "bad-row", (1, 8), "whole number"),
        ('HL "a" 0 1,200', "syntax", (1, 10), "no comma"),
        ('HL "a 0 1', "syntax", (1, 4), "closing quote"),
        ('HL "a" 0 3 0', "zero-length", (1, 12), "zero length"),
        ('HL "a" 0 1/0', "bad-number", (1, 10), "divides by zero"),
        ('HL "a" 0 1 | HL "b" 0 2', "duplicate-row", (2, 1), "line 1"),
        ('HL "a" 0 1 | HB "b" N 3 0 1', "unknown-row", (2, 1), "row 3"),
        ('HL "a" 0 1 | HB "b" N 0 1 0', "reversed-brace", (2, 1), "swap"),
        ('HL "a" 0 1 | HB "b" E 0 0 1', "syntax", (2, 8), "N (above) or S (below)"),
        ('```dsl | HL "a" 0 12', "unclosed-block", (1, 1), "cut off"),
    ],
)
def test_names_the_cause(text, code, place, cause):
    (error,) = errors(draft(text))
    assert (error.code, (error.line, error.column)) == (code, place)
    assert cause in error.message


def test_reports_every_bad_line_with_a_caret():
    text = 'Reply:\n```dsl\nHL "中文" x 1\nHL "b" 1 2\nVL 1\n```'
    first, second = errors(text)
    assert (first.line, second.line) == (3, 5)
    assert first.show(text).splitlines()[1:3] == ['   3 | HL "中文" x 1', "     |           ^"]


@pytest.mark.parametrize(
    "text",
    [
        "#" * (limits.MAX_BYTES + 1),
        "".join(f'HL "a" {row} 1\n' for row in range(limits.MAX_STATEMENTS + 1)),
        'HL "a" 0' + " 1" * (limits.MAX_SEGMENTS + 1),
        'HL "a" 0 ' + "9" * (limits.MAX_DIGITS + 1),
        f'HL "{"a" * (limits.MAX_LABEL_CHARACTERS + 1)}" 0 1',
    ],
    ids=["bytes", "statements", "segments", "digits", "label"],
)
def test_refuses_input_past_a_limit(text):
    assert [error.code for error in errors(text)] == ["too-large"]


def test_errors_survive_pickling():
    error = pickle.loads(pickle.dumps(twd.DraftError(errors("HL"), "HL")))
    assert "expected a label" in str(error)


def test_a_rounded_literal_is_exact_only_where_boundaries_then_meet():
    thirds = settle(twd.parse(draft('HL "a" 0 33.33 33.33 33.33 | HB "x" N 0 66.67 100')))
    assert thirds.bars[0].lengths == (Fraction(100, 3),) * 3
    assert not thirds.off_boundary(thirds.braces[0])
    for text in ('HL "a" 0 1.14 1.09 | HB "x" N 0 0 1.14', 'HL "a" 0 33.3 33.3 33.3 | HB "x" N 0 0 100'):
        assert settle(twd.parse(draft(text))) == twd.parse(draft(text))


numbers = st.fractions(-1000, 1000, max_denominator=64)
labels = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\r\n") | st.sampled_from('"\\#“”'))


@st.composite
def drafts(draw):
    rows = draw(st.lists(st.integers(-3, 50), min_size=1, max_size=4, unique=True))
    lengths = st.lists(numbers.filter(bool), min_size=1, max_size=5).map(tuple)
    statements = [Bar(draw(labels), row, draw(lengths)) for row in rows]
    start, end = sorted(draw(st.lists(numbers, min_size=2, max_size=2, unique=True)))
    statements.append(Brace(draw(labels), draw(st.sampled_from("NS")), rows[0], start, end))
    statements += [Link(start, min(rows), max(rows)), Group(draw(labels), end, min(rows), max(rows))]
    return twd.Draft(tuple(draw(st.permutations(statements))))


@settings(derandomize=True, max_examples=150, deadline=None)
@given(drafts())
def test_format_then_parse_is_the_identity(generated):
    assert twd.parse(twd.format_draft(generated)) == generated


def test_a_decimal_at_the_digit_limit_stays_exact():
    decimal = "0." + "7" * (limits.MAX_DIGITS - 1)
    assert twd.parse(f'HL "a" 0 {decimal}').bars[0].lengths == (Fraction(decimal),)
