"""What a macro draft means reaches every output, whatever its figure looks like."""

import subprocess
import sysconfig
from pathlib import Path

import pytest
from shorthand import macros
from stories import coinciding_story, story

import twd
from twd.api.loader import load
from twd.grading.count_bound import largest_count
from twd.model.givens import Given, leaves
from twd.solver.derivation import Derivation

ZEROS = [
    "AMOUNT a 10; LOSE a 10; ASK AFTER a",
    "AMOUNT a 7; AMOUNT b 7; ASK DIFF a b",
    "AMOUNT a 10; AMOUNT b 3; GIVE a 10 b; ASK AFTER a",
    "SETS 20 a b; AMOUNT a 12; AMOUNT b 8; NEITHER 0; BOTH x a b; ASK x",
]
JOURNEY = "UNIT km; GROUPS Car Hours 80; GROUPS Lorry Hours 70; TOTAL 450 Car Lorry; ASK Hours"


def recheck(proof):
    z3 = Path(sysconfig.get_path("scripts")) / "z3"
    return subprocess.run([z3, "-in"], input=proof, capture_output=True, encoding="utf-8", timeout=60).stdout.split()


def test_a_coincidence_is_no_relation():
    text = macros("TIMES B 3 A; MORE B 20 C; TOTAL 50 A B C; ASK A")
    assert "7 units = 50 + 20 = 70" in twd.steps(text).to_text()


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (JOURNEY, "3"),
        (JOURNEY.replace("ASK Hours", "ASK Car"), "240 km"),
        ("UNIT 米; GROUPS 100 间隔 5; MORE 树 1 间隔; ASK 树", "21"),
    ],
)
def test_a_unit_is_printed_only_where_it_is_known(text, answer):
    assert twd.solve(macros(text)).answers[0].text == twd.steps(macros(text)).workings[0].answer == answer


@pytest.mark.parametrize("text", [macros(text) for text in ZEROS])
def test_an_answer_of_zero_works_everywhere(text):
    assert twd.solve(text).answers[0].value == twd.steps(text).workings[0].value == 0
    assert twd.check(text).score == twd.reward(text, answer=0) == 1
    assert recheck(twd.prove(text)) == ["sat", "unsat"]
    assert twd.solve(twd.expand(text)).answers[0].value == 0
    assert twd.draw(text, "png").startswith(b"\x89PNG") and twd.export(text).startswith(b"PK")


@pytest.mark.parametrize("names", ["Peach Pear", "Pear Peach"])
def test_a_difference_is_named_larger_first(names):
    (answer,) = twd.solve(macros(f"AMOUNT Peach 25; AMOUNT Pear 38; ASK DIFF {names}")).answers
    assert (answer.label, answer.formula) == ("Pear − Peach?", "38 - 25")


def test_a_given_is_shown_as_it_was_written():
    text = macros("UNIT $; AMOUNT a 22.50; MORE b 3 a; ASK b")
    assert "$22.50" in twd.draw(text).decode() and twd.solve(text).answers[0].formula == "22.50 + 3"


@pytest.mark.parametrize(
    ("text", "formula"),
    [
        ("LESS b 3 a; MORE c 2 a; TOTAL 41 a b c; ASK a", "(41 + 3 - 2)/3"),
        ("AMOUNT a 240; LOSE a 1/4; LOSE AFTER a 2/3; ASK AFTER a", "240*(1 - 1/4)*(1 - 2/3)"),
        (JOURNEY, "450/(80 + 70)"),
    ],
)
def test_a_formula_is_one_that_a_person_would_write(text, formula):
    assert twd.solve(macros(text)).answers[0].formula == formula


def test_z3_checks_a_product_of_two_unknowns_from_the_file():
    proof = twd.prove(macros("AMOUNT rows 4; MORE each 3 rows; GROUPS seats rows each; ASK seats"))
    assert recheck(proof) == ["sat", "unsat"]
    assert recheck(proof.replace("() Real 4.0", "() Real 5.0")) != ["sat", "unsat"]


def test_only_a_figure_needs_the_layout(monkeypatch):
    monkeypatch.setattr("twd.layout.macro_figure.figure_of", lambda *_: pytest.fail("the draft was laid out"))
    text = macros(JOURNEY)
    assert twd.solve(text).answers and twd.check(text).ok and twd.prove(text) and twd.reward(text, answer=3) == 1
    assert len(twd.vary(text, 2)) == 2


@pytest.mark.parametrize("seed", range(60))
@pytest.mark.parametrize("write", [story, coinciding_story])
def test_no_constant_of_a_formula_passes_its_bound(write, seed):
    text = write(seed)[0]
    for draft in (text, twd.expand(text)) if twd.solve(text).status == "solved" else ():
        analysis, first = load(draft).analysis, {}
        formulas = Derivation(analysis.search, lambda given, first=first: first.setdefault(given.value, given))
        for finding in analysis.findings:
            constants = [leaf for leaf in leaves(formulas.of(finding, shortest=False)) if not isinstance(leaf, Given)]
            assert all(max(constant.value.as_integer_ratio()) <= largest_count(finding) for constant in constants)
