import random
from inspect import cleandoc

import pytest
from drafting_aids import BOOKS, CARROTS, answers, draft, generate, scaled

import twd
from twd.verifier.rules import RULES

TIMES = 'HL "Red" 0 5 | HB "5" N 0 0 5 | HL "Blue" 1 {} | HB "3 times red" N 1 0 {end} | HB "?" S 1 0 {end}'
FEWER = 'HL "Ann 17" 0 17 | HL "Ben?" 1 {} | HB "2 fewer" S 1 15 17'
THREE = 'HL "Ann 12" 0 12 | HL "Ben 20" 1 {} | HL "Cy?" 2 12 5 | HB "5 more" N 2 12 17 | VL {} 0 2'
REPAIRS = {
    "scaled": (scaled(BOOKS, 7), BOOKS),
    "freehand": (BOOKS.replace(" 42 18", " 5 55").replace(" 42", " 5"), BOOKS),
    "floating brace": (BOOKS.replace("S 0 0 42", "S 0 0 39"), BOOKS),
    "the label beats the nearest boundary": (BOOKS.replace("N 0 0 60", "N 0 0 45"), BOOKS),
    "missing boundary": (BOOKS.replace("0 42 18", "0 60"), BOOKS),
    "floating line": (CARROTS.replace("VL 9", "VL 10"), CARROTS),
    "line through a segment": (draft(THREE.format("20", 12)), draft(THREE.format("12 8", 12))),
    "last segment too short": (draft(TIMES.format("5 5 4", end=15)), draft(TIMES.format("5 5 5", end=15))),
    "gap not drawn": (draft(FEWER.format("15")), draft(FEWER.format("15 -2"))),
    "too few units": (draft(TIMES.format("5 5", end=10)), draft(TIMES.format("5 5 5", end=15))),
    "answer in brackets": (BOOKS.replace("read?", "read? (42 books)"), BOOKS),
    "answer after a sign": (BOOKS.replace("read?", "read? = 42"), BOOKS),
    "answer on a brace of its own": (BOOKS + 'HB "42" N 0 0 42\n', BOOKS),
}


@pytest.mark.parametrize("name", REPAIRS)
def test_repairs(name):
    broken, sound = REPAIRS[name]
    repair = twd.fix(broken)
    assert (repair.draft, repair.status) == (sound, "ok")
    changed = {number for number, line in enumerate(broken.splitlines(), 1) if line not in sound.splitlines()}
    assert {change.line for change in repair.changes} == changed


def test_says_when_a_question_moves():
    assert twd.fix(REPAIRS["freehand"][0]).answer_changed
    assert not twd.fix(REPAIRS["floating line"][0]).answer_changed


def test_keeps_everything_but_the_changed_statements():
    text = '\ufeffPlan\r\n```dsl\r\n# top\r\n  HL "a # \\"b\\"" 0 {0}  # "bar"\r\nHB "60" N 0 0 {0}\r\n```\r\nDone'
    assert twd.fix(text.format(6)).draft == text.format(60)


def test_takes_no_side_in_a_contradiction():
    text = BOOKS.replace("18 left", "70 left")
    repair = twd.fix(text)
    assert (repair.draft, repair.changes) == (text, ())
    assert "conflicting-labels" in {diagnostic.code for diagnostic in repair.diagnostics}


def test_keeps_a_number_that_nothing_else_proves():
    assert not twd.fix(draft('HL "a" 0 42 | HB "42" N 0 0 42 | HB "?" S 0 0 42')).changes


@pytest.mark.parametrize("code", RULES)
def test_converges_on_every_rule(code):
    once = twd.fix(cleandoc(RULES[code].example)).draft
    assert twd.fix(once).changes == ()
    assert twd.fix(cleandoc(RULES[code].instead)).changes == ()


@pytest.mark.parametrize("seed", range(60))
def test_restores_a_scaled_draft_and_leaves_a_sound_one(seed):
    generated = generate(seed)
    assert twd.fix(generated.text).draft == generated.text
    repaired = twd.fix(scaled(generated.text, random.Random(seed).randint(2, 9))).draft
    assert twd.parse(repaired).bars == twd.parse(generated.text).bars
    assert answers(repaired) == [generated.answer]
