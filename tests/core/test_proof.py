import random
import subprocess
import sysconfig
from dataclasses import replace
from itertools import accumulate, pairwise
from pathlib import Path

import pytest
import z3
from drafting_aids import BOOKS, CARROTS, CONTEST, draft, generate

import twd
from twd.solver.analysis import analyse
from twd.solver.checker import can_hold
from twd.solver.prover import Prover
from twd.solver.search import equations_of
from twd.solver.smtlib import Encoding, conjunction
from twd.solver.standings import standings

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


def test_a_line_through_three_bars_is_entailed_only_if_all_three_are():
    text = draft('HL "Ann 12" 0 12 | HL "Ben 12" 1 12 | HL "Cy?" 2 12 5 | VL 12 0 2 | HB "5" S 2 12 17')
    assert [twd.check(text + more).links[0].standing for more in ("", 'HB "12" S 2 0 12')] == ["assumed", "entailed"]


def tangle(seed):
    """Bars of one unit's multiples, with lines and amounts anywhere. Some amounts are wrong."""
    rng = random.Random(seed)
    lines = [f'HL "{rng.choice(["", "", "", "15 kg", "4 kg"])}" {row} 5 5 5' for row in range(4)]
    for _ in range(rng.randint(2, 5)):
        lines.append(f"VL {5 * rng.randint(1, 3)} {(row := rng.randrange(3))} {rng.randint(row + 1, 3)}")
    for _ in range(rng.randint(2, 7)):
        start, end = sorted(rng.sample(range(0, 20, 5), 2))
        lines.append(f'HB "{end - start + (rng.random() < 0.15)} kg" N {rng.randrange(4)} {start} {end}')
    return analyse(twd.parse("\n".join(lines)))


@pytest.mark.parametrize("seed", range(120))
def test_standings_and_conflicts_are_those_that_z3_finds_alone(seed, monkeypatch):
    monkeypatch.setattr("twd.solver.conflicts._FEW_EQUATIONS", 0)
    analysis = tangle(seed)
    model, encoding = analysis.model, Encoding(analysis.model)
    stated = [(row.bar.line, encoding.order(row)) for row in model.diagram.rows.values()]
    stated += [(equation.relation.line, encoding.equation(equation)) for equation in equations_of(model.relations)]

    def holds(lines, denied=None):
        formulas = [formula for line, formula in stated if line in lines]
        formulas += [f"(not {conjunction(f for line, f in stated if line == denied)})"] * bool(denied)
        formulas += map(encoding.positive, model.variables)
        solver = z3.SimpleSolver()
        solver.from_string(f"{encoding.declarations(range(model.unknowns))}(assert {conjunction(formulas)})")
        return solver.check() == z3.sat

    lines, conflict = {line for line, _ in stated}, set(analysis.conflict)
    assert holds(lines) == (not conflict) == holds(conflict)
    assert all(holds(conflict - {line}) for line in conflict)
    for link in standings(analysis):
        entailed = not conflict and not holds(lines - {link.line}, denied=link.line)
        assert link.standing == ("contradicted" if link.line in conflict else "entailed" if entailed else "assumed")


@pytest.mark.parametrize("rounds", [1, 8])
@pytest.mark.parametrize("seed", range(10))
def test_a_long_conflict_has_just_the_parts_that_overfill_their_total(seed, rounds, monkeypatch):
    monkeypatch.setattr("twd.solver.conflicts._MOST_ROUNDS", rounds)
    rng = random.Random(seed)
    sizes = [rng.randint(2, 30) for _ in range(40)]
    ends, total = list(accumulate(sizes, initial=0)), rng.randint(100, sum(sizes))
    lines = [f'HL "Parts" 0 {" ".join(map(str, sizes))} 1', f'HB "{total} kg" S 0 0 {ends[-1] + 1}']
    lines += [f'HB "{end - start} kg" N 0 {start} {end}' for start, end in pairwise(ends)]
    bar, whole, *parts = twd.solve("\n".join(lines)).conflict
    needed = [sizes[line - 3] for line in parts]
    assert (bar, whole) == (1, 2)
    assert sum(needed) - min(needed) < total <= sum(needed)


def test_an_example_of_lengths_proves_nothing_by_itself():
    analysis = analyse(twd.parse(BOOKS))
    prover, facts, (finding,) = Prover(analysis.model), analysis.premises, analysis.findings
    example = analysis.model.drawing.drawn_values
    assert prover.proves(facts, [finding], example)
    assert prover.proves(facts, [finding], dict.fromkeys(example, 1))
    assert not prover.proves(facts, [replace(finding, value=finding.value + 1)], example)
    assert not prover.proves(facts[:1], [finding], example)
    impossible = analyse(twd.parse(BOOKS.replace("18 left", "70 left"))).search.equations
    assert not prover.proves(impossible, [finding], example)


def test_an_interrupted_check_leaves_nothing_behind(monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    assert can_hold("(> x2 0.0)", 3)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(z3, "Z3_solver_check_assumptions", interrupt)
        can_hold("(< x2 0.0)", 3)
    assert can_hold("(> x2 0.0)", 3)


def test_a_transfer_has_a_standing():
    found = [twd.check(CARROTS.replace("get 6", label)).links[1].standing for label in ("get 6", "gets", "get 5")]
    assert found == ["entailed", "assumed", "contradicted"]
