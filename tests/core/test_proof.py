import subprocess
import sysconfig
from pathlib import Path

import pytest
from drafting_aids import BOOKS, CARROTS, CONTEST, draft, generate

import twd

# The stock program that the z3-solver package installs.
Z3 = Path(sysconfig.get_path("scripts")) / "z3"


def recheck(proof):
    done = subprocess.run([Z3, "-in"], input=proof, capture_output=True, encoding="utf-8", timeout=60)
    return done.returncode, done.stdout.split()


@pytest.mark.parametrize("text", [CARROTS, CONTEST, *(generate(seed).text for seed in range(8))])
def test_stock_z3_confirms_the_proof(text):
    assert recheck(twd.prove(text)) == (0, ["sat", "unsat"])


@pytest.mark.parametrize("given", ["given_4_0 () Real 3.0", "given_5_1 () Real 6.0", "given_6_0 () Real 3.0"])
def test_editing_a_given_breaks_it(given):
    proof = twd.prove(CARROTS)
    assert given in proof
    assert recheck(proof.replace(given, given.replace(".0", ".5")))[0] != 0


def test_a_contradiction_is_proved_too():
    assert recheck(twd.prove(BOOKS.replace("18 left", "70 left"))) == (0, ["unsat"])


def test_a_label_cannot_add_a_command():
    label = 'x|) \\"\x0b\u2028(assert false) ;'
    assert recheck(twd.prove(BOOKS.replace("Books", label))) == (0, ["sat", "unsat"])


@pytest.mark.parametrize(
    ("labels", "standing"),
    [
        ('HB "12" S 1 0 12', "entailed"),
        ('HB "5" S 1 12 17', "assumed"),
        ('HB "13" S 1 0 12', "contradicted"),
    ],
)
def test_each_line_has_a_standing(labels, standing):
    verdict = twd.check(draft(f'HL "Ann 12" 0 12 | HL "Ben?" 1 12 5 | VL 12 0 1 | {labels}'))
    assert [(link.line, link.standing) for link in verdict.links] == [(3, standing)]


def test_a_transfer_has_a_standing():
    standings = [twd.check(CARROTS.replace("get 6", label)).links[1].standing for label in ("get 6", "gets", "get 5")]
    assert standings == ["entailed", "assumed", "contradicted"]
