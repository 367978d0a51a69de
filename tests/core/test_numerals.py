"""Numerals that a careless reader gets wrong, and letter case."""

import re
from fractions import Fraction

import pytest
from drafting_aids import READINGS, answers, draft

import twd
from twd.readers.phrases import read_label

AMOUNTS = {
    "two point five kg": "2.5",
    "one point twenty-five m": "1.25",
    "zero point zero five": "0.05",
    "TWENTY-FIVE": "25",
    "500 thousand": "500000",
    "两米五": "2.5",
    "两米五长": "2.5",
    "一米八五": "1.85",
    "1米05": "1.05",
    "三块五": "3.5",
    "3万5000": "35000",
    "3万零500": "30500",
    "1万2千元": "12000",
    "3千5": "3500",
    "250千卡": "250",
    "12百合": "12",
    "千万别多算5个": "5",
    "离终点五米": "5",
    "5千万元": "50000000",
    "2亿3000万元": "230000000",
    "三亿五千万元": "350000000",
}


@pytest.mark.parametrize("label", AMOUNTS)
def test_a_numeral_is_one_amount(label):
    (amount,) = read_label(label).quantities
    assert amount.term.value * (amount.unit.scale if amount.unit else 1) == Fraction(AMOUNTS[label])


@pytest.mark.parametrize("label", ["两三个", "三四十人", "五六米", "十二三岁", "point five kg", "三点十五分"])
def test_a_vague_numeral_is_unread(label):
    reading = read_label(label)
    assert reading.unread and not reading.has_numbers


@pytest.mark.parametrize(
    "label", ["Two-Fifths given", "TWO-FIFTHS GIVEN", "two\u2011fifths given", "Two\u2010fifths given"]
)
def test_a_spelled_fraction(label):
    assert answers(draft(f'HL "Sweets" 0 8 12 | HB "20" N 0 0 20 | HB "{label}" S 0 0 8 | HB "?" N 0 0 8')) == [8]


def test_a_problem_may_mix_digits_and_words():
    macros = 'AMOUNT "原有" 12000\nLESS "还剩" 3500 "原有"\nASK "还剩"'
    verdict = twd.check(macros, "原有1万2千元，用去3千5百元，还剩多少元？")
    assert verdict.ok and not verdict.diagnostics


CASE_TRAPS = [
    'HL "Jo 7" 0 7 | HL "Al" 1 7 7 | HB "twice as big" N 1 0 14 | HB "?" S 1 0 14',
    'HL "Pizza" 0 15 | HL "Tip" 1 3 | HB "$15" N 0 0 15 | HB "1/5 of the order" N 1 0 3 | VB "total?" 20 0 1',
    'HL "Jo 7" 0 7 | HL "Al?" 1 7 7 | HB "twice as old as Carl" N 1 0 14',
    'HL "Shelf A" 0 9 | HL "Shelf B" 1 18 | HB "9" N 0 0 9 | HB "twice A" N 1 0 18 | HB "?" S 1 0 18',
    'HL "4A" 0 9 | HL "4B" 1 18 | HB "4A has 9" N 0 0 9 | HB "twice 4A" N 1 0 18 | HB "4B?" S 1 0 18',
    'HL "Ann" 0 9 | HL "Ben" 1 27 | HB "c" N 0 0 9 | HB "3c" N 1 0 27 | VB "36" 30 0 1 | HB "?" S 1 0 27',
    'HL "T1" 0 9 | HL "T2" 1 18 | HB "Jo\'s 9" N 0 0 9 | HB "twice T1" N 1 0 18 | HB "?" S 1 0 18',
]


def outcome(text):
    solution = twd.solve(text)
    return solution.status, [answer.value for answer in solution.answers], twd.check(text).score


@pytest.mark.parametrize("name", ["Carl", "James", "Mrs Lee", "james"])
def test_a_name_that_is_not_in_the_draft_gives_no_answer(name):
    bars = 'HL "Tom 22" 0 22 | HL "Sue" 1 22 7 | VL 22 0 1 | HB "?" S 1 0 29'
    assert twd.solve(draft(f'{bars} | HB "7 more than {name}" N 1 22 29')).status == "unclear"


def test_a_class_is_no_number():
    pupils = 'HL "Pupils" 0 28 31 | HB "{}" N 0 0 28 | HB "31 from 5B" N 0 28 59 | HB "total?" S 0 0 59'
    assert [outcome(draft(pupils.format(label)))[1] for label in ("5A", "28 from 4a", "class 4a: 28")] == [
        [],
        [59],
        [59],
    ]


def test_the_traps_have_their_answers():
    assert [outcome(draft(text))[1] for text in CASE_TRAPS] == [[14], [18], [], [18], [18], [27], [18]]


@pytest.mark.parametrize("case", [str.lower, str.upper, str.title])
def test_letter_case_changes_no_result(case):
    drafts = [*map(draft, CASE_TRAPS), *(text for _, text in READINGS.values() if "\\" not in text)]
    changed = [text for text in drafts if outcome(re.sub('"[^"]*"', lambda m: case(m[0]), text)) != outcome(text)]
    assert changed == []
