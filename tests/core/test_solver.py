import json
import os
import pickle
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from fractions import Fraction

import pytest
from drafting_aids import BOOKS, CARROTS, CONTEST, READINGS, answers, draft, evaluate, generate, scaled
from fuzzing import strange_labels

import twd
from twd.dsl import Bar, limits

SEEDS = range(150)


@pytest.mark.parametrize("name", READINGS)
@pytest.mark.parametrize("scale", [1, 7])
def test_readings(name, scale):
    expected, text = READINGS[name]
    solution = twd.solve(text if scale == 1 or name == "rounded thirds" else scaled(text, scale))
    if expected[0].isdigit():
        assert solution.status == "solved", solution.diagnostics
        assert [str(answer.value) for answer in solution.answers] == expected.split()
        assert all(evaluate(answer.formula) == answer.value for answer in solution.answers)
    else:
        assert (solution.status, solution.answers) == (expected, ())
        assert any(diagnostic.severity == "error" for diagnostic in solution.diagnostics)


def test_the_formula_is_in_the_givens_and_assumptions_are_listed():
    (carrots,), (contest,) = twd.solve(CARROTS).answers, twd.solve(CONTEST).answers
    assert (carrots.formula, carrots.assumptions) == ("3*(3 + 6) + 6", ())
    assert (contest.formula, contest.text) == ("56 + 37 - 28", "65人")
    assert contest.assumptions == ('"现在?人" (part 1) ends level with "原有56人" (part 1)',)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a share of the part before", "$54"),
        ("a question for a percentage", "12%"),
        ("a question in 万", "13.2万元"),
        ("a question in another unit", "1.5 hours"),
        ("a share with no amount at all", "5/8"),
    ],
)
def test_an_answer_is_written_as_a_person_would(name, text):
    assert twd.solve(READINGS[name][1]).answers[0].text == text


@pytest.mark.parametrize(
    "text",
    [
        'HL "绳" 1 2 2 2 2 | HB "对折三次，每段2米" N 1 0 2 | HB "原长？米" S 1 0 8',
        'HL "Cakes $180" 0 180 | HL "Pies?" 1 225 | VB "raised $405" 232 0 1',
        'HL "Ann?" 0 12 | HL "Ben" 1 12 6 | HB "6 more" N 1 12 18 | VL 12 0 1 | VB "average 30" 20 0 1',
    ],
)
def test_a_number_that_is_drawn_as_its_span_but_read_otherwise_gives_no_answer(text):
    assert twd.solve(draft(text)).status == "unclear"


def test_an_equal_length_is_no_given():
    solution = twd.solve(CONTEST.replace("走了28人", "走了一些"))
    assert (solution.status, solution.answers) == ("underdetermined", ())


def test_a_conflict_is_minimal():
    lines = draft(
        'HL "a" 0 42 18 | HL "b" 1 5 | HB "5" N 1 0 5 | HB "60" N 0 0 60 | HB "18" S 0 42 60 | HB "40" S 0 0 42'
    ).splitlines()
    assert twd.solve("\n".join(lines)).conflict == (4, 5, 6)
    for dropped in (3, 4, 5):
        assert not twd.solve("\n".join(lines[:dropped] + lines[dropped + 1 :])).conflict


def test_an_assumption_that_leaves_no_length_is_dropped():
    text = draft('HL "a 10" 0 10 | HL "b" 1 10 5 | HB "8" N 1 0 15 | HB "?" S 1 10 15')
    assert twd.solve(text).status == "underdetermined"


def test_explain_shows_what_was_and_was_not_read():
    labels = twd.solve(BOOKS.replace("18 left", "√324 left"), explain=True).labels
    assert labels[1].read == ('"Books" is 60.',)
    assert labels[2].unread == ("no reading accounts for √",)


def test_results_pickle_and_serialise():
    for result in (twd.solve(CARROTS, explain=True), twd.check(CARROTS), twd.fix(scaled(CARROTS, 2)), twd.solve("x")):
        assert pickle.loads(pickle.dumps(result)) == result
        assert json.loads(json.dumps(result.to_dict())) == result.to_dict()


@pytest.mark.parametrize("seed", SEEDS)
def test_scaling_every_length_leaves_the_answer(seed):
    generated = generate(seed)
    for factor in (1, 7, Fraction(2, 3)):
        assert answers(scaled(generated.text, factor)) == [generated.answer]


@pytest.mark.parametrize("seed", SEEDS)
def test_without_a_needed_given_there_are_two_solutions(seed):
    generated = generate(seed)
    for line in generated.needed:
        text = generated.text.replace(f"{line}\n", "")
        solution = twd.solve(text)
        assert (solution.status, solution.answers) == ("underdetermined", ())
        first, second = solution.witnesses
        assert first.answer != second.answer
        assert twd.check(redrawn(text, second)).criteria["numeric"]


def redrawn(text, witness):
    """The draft with the witness's lengths, and its braces moved along."""
    lengths, old = dict(witness.lengths), twd.parse(text)
    bars = {
        row: Bar(
            bar.name, row, tuple(new if was > 0 else -new for new, was in zip(lengths[row], bar.lengths, strict=True))
        )
        for row, bar in old.bars.items()
    }
    assert all(length > 0 for row in lengths.values() for length in row)

    def moved(row, x):
        return bars[row].boundaries[old.bars[row].boundary_at[x]]

    braces = [replace(b, start=moved(b.row, b.start), end=moved(b.row, b.end)) for b in old.braces]
    return twd.format_draft(twd.Draft((*bars.values(), *braces, *old.groups)))


def test_results_depend_neither_on_threads_nor_on_what_came_before():
    texts = [text for _, text in READINGS.values()]
    expected = [(twd.solve(text), twd.check(text)) for text in texts]
    with ThreadPoolExecutor(16) as pool:
        assert list(pool.map(lambda text: (twd.solve(text), twd.check(text)), texts[::-1])) == expected[::-1]


def test_results_do_not_depend_on_the_hash_seed(tmp_path):
    rng = random.Random(2)
    texts = [text for _, text in READINGS.values()] + [strange_labels(rng) for _ in range(200)]
    (tmp_path / "in.jsonl").write_text("".join(f"{json.dumps({'draft': text})}\n" for text in texts))
    code = "from twd.cli.main import main\nfor name in ('solve', 'check'): main([name, 'in.jsonl', '--json'])"
    first, second = (
        subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first.splitlines() == second.splitlines()


def test_refuses_too_many_questions():
    (error,) = twd.solve(BOOKS + 'HB "?" N 0 0 42\n' * limits.MAX_QUESTIONS).diagnostics
    assert (error.code, error.line) == ("too-large", 4 + limits.MAX_QUESTIONS)


def test_a_long_chain_is_proved_and_its_conflict_found():
    text = f'HL "a" 0{" 3" * 400}\nHB "1200 kg" N 0 0 1200\nHB "?" S 0 0 6\n'
    assert answers(text) == [6]
    assert twd.solve(f'{text}HB "1300 kg" N 0 3 9').conflict == (1, 2, 4)


def test_an_unread_label_withdraws_only_the_answers_that_the_graph_joins_it_to():
    units = draft('HL "Ann" 0 8 8 8 | HB "24" N 0 0 24 | HB "?" S 0 0 8 | HL "Pens" 1 8 5 | HB "√25" N 1 8 13')
    assert [answer.value for answer in twd.solve(units).answers] == [8]
    assert twd.solve(units + "VL 8 0 1").status == "unclear"
