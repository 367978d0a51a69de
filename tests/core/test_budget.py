"""Work is counted, so these tests need no clock: each draft here once took minutes, or crashed."""

import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from fractions import Fraction

import pytest
from slow_drafts import large_macros

import twd


def squares(count):
    lines = [f'GROUPS "a{n + 1}" "a{n}" "a{n}"' for n in range(count)]
    return "\n".join(['AMOUNT "a0" 3', *lines, f'ASK "a{count}"'])


def alternating(count):
    """Each quotient and each sum uses the two before it, so the formula doubles."""
    lines = [f'GROUPS "s{n}" "q{n + 1}" "q{n}"\nTOTAL "s{n + 1}" "q{n + 1}" "s{n}"' for n in range(count)]
    return "\n".join(['AMOUNT "q0" 60', 'AMOUNT "s0" 18', *lines, f'ASK "q{count}"'])


def dense_totals(count, names, width, error=0):
    rng = random.Random(count)
    values = {f'"n{n}"': rng.randint(10, 99) for n in range(names)}
    totals = [rng.sample(list(values), width) for _ in range(count)]
    lines = [f"TOTAL {sum(map(values.get, parts)) + rng.randint(0, error)} {' '.join(parts)}" for parts in totals]
    return "\n".join([*lines, 'ASK "n0"'])


def powers(count):
    lines = [f'TIMES "a{n + 1}" {"9" * 29} "a{n}"' for n in range(count)]
    return "\n".join(['AMOUNT "a0" 3', *lines, f'ASK "a{count}"'])


HEAVY = {
    "squares": squares(11),
    "more squares": squares(40),
    "dense totals": dense_totals(95, 95, 40),
    "contradicting totals": dense_totals(95, 48, 12, error=3),
    "powers": powers(98),
    "many long bars": "\n".join(f'HL "a" {row}{" 1" * 1900}' for row in range(200)),
}


@pytest.mark.parametrize("name", HEAVY)
def test_too_much_work_is_refused_clearly(name):
    solution, verdict = twd.solve(HEAVY[name]), twd.check(HEAVY[name])
    assert (solution.status, verdict.status) == ("invalid", "invalid")
    assert [d.code for d in (*solution.diagnostics, *verdict.diagnostics)] == ["too-large"] * 2
    assert type(earned := twd.reward(HEAVY[name])) is float and earned == 0


@pytest.mark.parametrize("call", [twd.draw, twd.export, twd.expand, twd.prove, twd.vary, twd.worksheet])
def test_every_other_function_refuses_it_too(call):
    with pytest.raises(twd.DraftError, match="too-large"):
        call(HEAVY["squares"])
    assert twd.steps(HEAVY["squares"]).status == twd.fix(HEAVY["squares"]).status == "invalid"


def test_the_same_shapes_at_a_sane_size_are_solved():
    assert twd.solve(squares(4)).answers[0].value == 3**16
    assert twd.solve(powers(5)).answers[0].value == 3 * (10**29 - 1) ** 5
    assert twd.solve(alternating(2)).answers[0].value == (18 + Fraction(18, 60)) / Fraction(18, 60)
    assert twd.solve(dense_totals(12, 12, 5)).status == "solved"
    assert twd.solve(dense_totals(14, 8, 4, error=3)).conflict


def test_a_formula_that_would_double_has_its_factors_worked_out():
    (answer,) = twd.solve(alternating(17)).answers
    assert answer.value == 8 + Fraction(18, 60) and len(answer.formula) < 20
    with pytest.raises(twd.DraftError, match="too many factors"):
        twd.equivalent(alternating(17), alternating(17))


@pytest.mark.parametrize("rows", [20, 49, 98, 240])
def test_a_price_on_every_bar_gets_a_formula(rows):
    lines = [f'HL "Shop" {n} {n + 3} {n + 3}\nHB "2 pens at ${n + 3}" N {n} 0 {2 * n + 6}' for n in range(rows)]
    (answer,) = twd.solve("\n".join([*lines, f'VB "total cost?" 1 0 {rows - 1}'])).answers
    assert eval(answer.formula) == answer.value == rows * (rows + 5)


def test_a_long_story_has_full_marks():
    lines = [f'{("GAIN", "LOSE")[n % 2]} "Ann" {n % 7 + 2}' for n in range(97)]
    assert twd.check("\n".join(['AMOUNT "Ann" 500', *lines, 'ASK AFTER "Ann"'])).ok


def test_the_verdict_of_macros_needs_no_figure():
    """Every bar is a part of many totals, so the relations are easy and the figure is not."""
    amounts = [f'AMOUNT "n{n}" {n + 2}' for n in range(40)]
    totals = [f'TOTAL "t{t}" ' + " ".join(f'"n{(t + 3 * n) % 40}"' for n in range(25)) for t in range(55)]
    draft = "\n".join([*amounts, *totals, 'ASK "t0"'])
    assert twd.check(draft).ok
    with pytest.raises(twd.DraftError, match="more steps"):
        twd.expand(draft)


def test_a_working_that_takes_too_much_work_gives_way_to_the_formula():
    (working,) = twd.steps(dense_totals(40, 40, 7)).workings
    assert working.formula and not working.lines


def test_vary_gives_up_within_its_budget():
    with pytest.raises(twd.TwdError, match="within the work limit"):
        twd.vary(dense_totals(24, 24, 6))


def test_a_refusal_does_not_depend_on_what_was_solved_before():
    drafts = [dense_totals(count, count, 8) for count in range(20, 90, 12)]
    results = list(map(twd.solve, drafts))
    assert {result.status for result in results} == {"solved", "invalid"}
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(twd.solve, drafts[::-1])) == results[::-1]


def test_a_product_with_an_empty_factor_is_diagnosed():
    assert twd.solve('AMOUNT "a" 0\nGROUPS "b" "a" "c"\nGROUPS "d" "b" "e"\nASK "d"').status == "inconsistent"


@pytest.mark.parametrize("seed", range(25))
def test_large_macros_end_in_a_result_or_a_diagnostic(seed):
    draft = large_macros(random.Random(seed))
    solution = twd.solve(draft)
    assert solution.answers or solution.diagnostics
    with suppress(twd.DraftError):
        assert twd.expand(draft)
