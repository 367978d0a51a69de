from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rules import faults
from schemas import DRAFTS

import twd
from twd.api.worked_steps import steps
from twd.working.strokes import strokes

SNAPSHOTS = Path(__file__).with_name("snapshots")
seeded = settings(max_examples=60, derandomize=True, deadline=None)


def lines_of(draft, language=None):
    result = steps(draft.replace("|", "\n") if isinstance(draft, str) else draft, language)
    assert result.status == "solved"
    for working in result.workings:
        assert faults(working.to_dict(), working.value) == []
    return [line.text for working in result.workings for line in working.lines]


@pytest.mark.parametrize("name", DRAFTS)
def test_snapshot(name):
    assert lines_of(DRAFTS[name])
    assert steps(DRAFTS[name]).to_text() == (SNAPSHOTS / f"{name}.txt").read_text("utf-8")


@pytest.mark.parametrize("name", DRAFTS)
def test_drawn_lengths_are_no_evidence(name):
    draft = twd.parse(DRAFTS[name])

    def stretched(statement):
        changes = {key: 7 * getattr(statement, key) for key in ("start", "end", "x") if hasattr(statement, key)}
        if hasattr(statement, "lengths"):
            changes["lengths"] = tuple(7 * length for length in statement.lengths)
        return replace(statement, **changes)

    assert lines_of(twd.Draft(tuple(map(stretched, draft.statements)))) == lines_of(draft)


@pytest.mark.parametrize("name", DRAFTS)
def test_both_languages_do_the_same_arithmetic(name):
    english, chinese = (steps(DRAFTS[name], language).workings for language in ("en", "zh"))
    sums = [
        [line.expression for w in workings for line in w.lines if line.expression] for workings in (english, chinese)
    ]
    assert sums[0] == sums[1] != []


@pytest.mark.parametrize(
    ("draft", "last_lines"),
    [
        (
            'HL "Boys" 0 24|HL "Girls" 1 16|VB "3 : 2" 30 0 1|VB "40 pupils" 32 0 1|HB "?" S 1 0 16',
            ["5 units = 40", "1 unit = 40 ÷ 5 = 8", "Girls = 2 × 8 = 16"],
        ),
        (
            'HL "Maria" 0 3|HL "Mario" 1 3 1|HB "1 more" N 1 3 4|HB "?" S 1 0 4|VL 3 0 1|VB "7" 5 0 1',
            ["2 units = 7 − 1 = 6", "1 unit = 6 ÷ 2 = 3", "Mario = 3 + 1 = 4"],
        ),
        (
            'HL "Old" 0 80|HL "New" 1 100|HB "?" N 0 0 80|HB "25% more than old" N 1 0 100|HB "$100" S 1 0 100',
            ["New as a percentage = 1 + 25% = 125%", "Old = 100 ÷ 125% = 80"],
        ),
        (
            'HL "Mail" 0 8 8 8 8|HB "32 letters" N 0 0 32|HB "8 per house" S 0 0 8|HB "how many houses?" S 0 0 32',
            ["Number of houses = 32 ÷ 8 = 4"],
        ),
        (
            'HL "货物" 0 5 -3|HB "还剩几分之几?" S 0 0 5|HB "运走3/8" S 0 5 8',
            ["货物剩下的 = 8 − 3 = 5份", "分率 = 5 ÷ 8 = 5/8"],
        ),
    ],
    ids=["ratio", "sum and difference", "percent more", "count", "share with no amount"],
)
def test_kinds_of_working(draft, last_lines):
    assert lines_of(draft)[-len(last_lines) :] == last_lines


@seeded
@given(st.integers(7, 90), st.integers(2, 6), st.integers(2, 4), st.integers(-6, 20).filter(bool), st.integers(0, 2))
def test_chained_multiples_with_an_offset(ann, times, again, offset, asked):
    ben = times * ann + offset
    amounts = [ann, ben, again * ben]
    low, high = sorted((ben, times * ann))
    draft = (
        f'HL "Ann" 0 {ann}|HL "Ben" 1 {low} {offset}|HL "Cal" 2 {f"{ben} " * again}'
        f'|HB "{times} times Ann" N 1 0 {times * ann}'
        f'|HB "{abs(offset)} {"more" if offset > 0 else "less"}" N 1 {low} {high}'
        f'|HB "{again} times Ben" N 2 0 {again * ben}|VB "{sum(amounts)}" 9 0 2|HB "?" S {asked} 0 {amounts[asked]}'
    )
    lines = lines_of(draft)
    assert lines[-1].endswith(f"= {amounts[asked]}")
    assert any(line.startswith("1 unit = ") for line in lines)


@seeded
@given(st.integers(1, 40), st.integers(1, 5), st.integers(1, 5), st.integers(1, 5), st.integers(1, 5))
def test_a_fraction_and_then_a_fraction_of_the_rest(size, spent, kept, lent, left):
    rest, whole = size * kept * (lent + left), size * (spent + kept) * (lent + left)
    last = size * kept * left
    draft = (
        f'HL "Money" 0 {last} {last - rest} {rest - whole}|HB "at first?" N 0 0 {whole}|HB "${last} left" S 0 0 {last}'
        f'|HB "lent {Fraction(lent, lent + left)} of the rest" S 0 {last} {rest}'
        f'|HB "spent {Fraction(spent, spent + kept)} of the money" S 0 {rest} {whole}'
    )
    assert lines_of(draft)[-1].endswith(f"= {whole}")


def test_two_unknowns_in_two_equations_get_the_formula_and_no_invented_line():
    draft = (
        'HL "Pen" 0 3|HL "Book" 1 5|HL "Amy" 2 6 15|HL "Bob" 3 15 10|HB "?" N 0 0 3'
        '|HB "2 times Pen" N 2 0 6|HB "3 times Book" N 2 6 21|HB "5 times Pen" N 3 0 15|HB "2 times Book" N 3 15 25'
        '|HB "21" S 2 0 21|HB "25" S 3 0 25'
    )
    result = steps(draft.replace("|", "\n"))
    (working,) = result.workings
    assert (working.lines, working.value) == ((), 3)
    assert working.formula == twd.solve(draft.replace("|", "\n")).answers[0].formula
    assert "No step-by-step working was found" in result.to_text()


def test_a_count_of_units_in_a_question_is_not_its_name():
    draft = 'HL "Amy" 0 4 4|HL "Cal" 1 4 4 4|HB "2 parts" N 0 0 8|HB "3 parts = ?" S 1 0 12|VB "20" 17 0 1'
    assert lines_of(draft)[-1] == "Cal = 3 × 4 = 12"


def test_mixed_units_are_named():
    result = steps('HL "Rope" 0 150 50\nHB "2 m" N 0 0 200\nHB "50 cm" S 0 150 200\nHB "? cm" S 0 0 150')
    assert result.workings[0].unit == "cm"
    assert result.workings[0].lines[0].text == "Rope = 2 × 100 = 200"


def test_operations_go_from_objects_to_the_question():
    draft = twd.parse('HB "?" S 1 0 2\nHB "2" N 0 0 2\nVL 2 0 1\nHL "B" 1 2\nHL "A" 0 2')
    expected = [("object", 5), ("object", 4), ("alignment", 3), ("value", 2), ("question", 1)]
    assert [(stroke.kind, stroke.line) for stroke in strokes(draft)] == expected


@pytest.mark.parametrize(
    "lines",
    [
        [],
        ["Ann = 2 + 2 = 5", "Ben = 4"],
        ["Ann = 2 × 3 − 2 = 4"],
        ["Ann = 2 − 6 = -4", "Ben = 4"],
        ["2 + 2 = 4"],
        ["2 units = 6", "1 unit = 4"],
        ["Ann = 1 + 2 = 3"],
    ],
)
def test_the_rules_catch_a_bad_working(lines):
    assert faults({"lines": [{"text": text} for text in lines]}, 4)
