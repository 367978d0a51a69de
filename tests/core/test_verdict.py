from inspect import cleandoc
from pathlib import Path

import pytest
from drafting_aids import BOOKS, CARROTS, CONTEST, draft, generate, scaled

import twd
from twd.api.loader import load
from twd.verifier.catalogue import all_rules_page
from twd.verifier.rules import RULES


@pytest.mark.parametrize("code", RULES)
def test_a_rule_catches_its_example_and_passes_its_remedy(code):
    rule = RULES[code]
    broken, mended = (twd.check(cleandoc(text), rule.problem) for text in (rule.example, rule.instead))
    assert any(d.code == code and d.help for d in broken.diagnostics)
    assert broken.criteria[rule.criterion] is {"fails": False, "leaves open": None, "warns about": True}[rule.effect]
    assert (mended.score, mended.rating, mended.diagnostics) == (1, 5, ())


def test_the_rules_page_is_current():
    assert (Path(__file__).parents[2] / "docs" / "rules.md").read_text("utf-8") == all_rules_page()


@pytest.mark.parametrize("seed", range(60))
def test_a_sound_draft_passes_and_a_scaled_one_fails(seed):
    text = generate(seed).text
    assert twd.check(text).ok
    verdict = twd.check(scaled(text, 7))
    assert (verdict.criteria["numeric"], verdict.score, verdict.rating) == (False, 0, 1)


def test_each_minor_fault_costs_a_tenth():
    verdict = twd.check(draft('HL "Cakes" 0 11 5 | HB "4 × 4" N 0 0 16 | HB "sold 5" S 0 11 16 | HB "left?" S 0 0 11'))
    assert (verdict.ok, verdict.score, verdict.rating, verdict.dimensions["conformity"]) == (True, 0.8, 3, 0.8)


def test_dimensions_are_shares_of_statements():
    verdict = twd.check(CARROTS.replace("VL 9", "VL 8"))
    assert verdict.dimensions == {"alignment": 1 - 1 / 6, "coverage": 1, "numeric": 1, "conformity": 1, "leakage": 1}
    assert (verdict.score, verdict.rating) == (0, 4)


def test_what_cannot_be_read_is_undecided():
    verdict = twd.check(BOOKS.replace("18 left", "square root of 324 left"))
    assert (verdict.status, verdict.ok, verdict.score, verdict.rating) == ("undecided", False, None, None)
    assert False not in verdict.criteria.values()


def test_an_unread_label_does_not_hide_a_fault():
    assert twd.check(scaled(BOOKS, 2) + 'HB "x squared" N 0 0 84').status == "failed"


@pytest.mark.parametrize(
    ("text", "leaks"),
    [
        (BOOKS + 'HB "42 books" N 0 0 42', True),
        (BOOKS.replace("read?", "read? = 42"), True),
        (BOOKS.replace("read?", "‹42› read?"), True),
        (
            draft(
                'HL "Pay" 1 400 120 | HB "$400" S 1 0 400 | HB "$120" S 1 400 520 | HB "weekly pay? (520)" N 1 0 520'
            ),
            True,
        ),
        (draft('HL "total 20" 0 12 8 | HB "12" N 0 0 12 | HB "8" N 0 12 20 | HB "?" S 0 0 20'), True),
        (
            draft('HL "a" 0 4 8 | HB "12 eggs" N 0 0 12 | HB "4 per box" S 0 0 4 | HB "how many boxes? (3)" S 0 0 12'),
            True,
        ),
        (draft('HL "a" 0 3 9 | HB "12" N 0 0 12 | HB "3" S 0 0 3 | HB "what percent? (25%)" N 0 0 3'), True),
        (draft('HL "a" 0 42 | HB "42" N 0 0 42 | HB "?" S 0 0 42'), True),
        (draft('HL "a" 0 2 -2 | HB "4" N 0 0 4 | HB "2 left" S 0 0 2 | HB "picked?" S 0 2 4'), False),
    ],
)
def test_leaks(text, leaks):
    assert twd.check(text).criteria["leakage"] is not leaks


def test_giving_to_nobody_in_the_diagram_is_a_reduction():
    verdict = twd.check(draft('HL "Ann 9" 0 5 -4 | HL "Ben 7" 1 7 | HB "gives Cy 4" N 0 5 9 | VB "total now?" 1 0 1'))
    assert verdict.score == 1


@pytest.mark.parametrize(
    ("problem", "label", "ok"),
    [
        ("She reads two pages a day for a week.", "2 pages a day for 7 days", True),
        ("Of a dozen and two more...", "12 + 2", True),
        ("她读了十四页。", "14页", True),
        ("She reads two pages a day for a week.", "14 pages", False),
        ("She reads 14% of it.", "14", False),
        ("It is 14 cm thick.", "14 m", False),
    ],
)
def test_a_problem_states_or_implies_each_given(problem, label, ok):
    text = draft(f'HL "Book" 0 14 26 | HB "{label}" N 0 0 14 | HB "26" N 0 14 40 | HB "?" S 0 0 40')
    assert twd.check(text, f"{problem} 26 are left.").ok is ok


@pytest.mark.parametrize(
    ("text", "schema"),
    [
        (
            draft('HL "a 5" 0 5 | HL "b" 1 5 5 | HB "twice as many" N 1 0 10 | VB "?" 1 0 1'),
            "proportional_distribution",
        ),
        (draft('HL "a" 0 9 1 | HB "$10" N 0 0 10 | HB "10% tax" S 0 9 10 | HB "?" S 0 0 9'), "rate_percentage"),
        (CARROTS, "change_revert"),
        (draft('HL "Ann 12" 0 12 | HL "Ben?" 1 12 5 | HB "5 more" N 1 12 17'), "difference_analysis"),
        (CONTEST, "sum_split"),
    ],
)
def test_schema_and_operations(text, schema):
    verdict = twd.check(text)
    assert (verdict.schema, verdict.operations) == (schema, len(text.splitlines()))


def test_a_gold_answer_in_place_of_the_problem_is_refused():
    with pytest.raises(twd.TwdError, match="expected a problem's text, not int"):
        twd.check(BOOKS, 42)


@pytest.mark.parametrize("text", [CARROTS, CONTEST, 'AMOUNT "Ann" 7\nTIMES "Ben" 3 "Ann"\nASK "Ben"'])
def test_functions_that_share_one_proof_give_what_they_give_alone(text):
    loaded = load(text)
    for function in (twd.export, twd.check, twd.solve, twd.steps, twd.prove, twd.export):
        assert function(loaded) == function(text)
