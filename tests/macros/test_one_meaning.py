"""The working, the formula and the GeoGebra model all follow the relations, and none a coincidence of the values."""

import operator
from dataclasses import replace
from fractions import Fraction
from functools import reduce
from itertools import pairwise

import pytest
from shorthand import macros
from stories import coinciding_story, sets_story, story

import twd
from twd.api.loader import load
from twd.geogebra_export.motion import motion_of
from twd.geogebra_export.polynomials import value_at
from twd.model.givens import ARITHMETIC, Given, Term, fold
from twd.working.words import WorkingWords
from twd.working.workings import worked_numbers

OPERATORS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}
SEEDS = [(story, 60), (coinciding_story, 120), (sets_story, 12)]
# C happens to equal A.
COINCIDENCE = macros("TIMES B 3 A; MORE B 20 C; TOTAL 50 A B C; ASK A")


def solved_stories(write, seeds):
    drafts = [load(write(seed)[0]) for seed in range(seeds)]
    solved = [loaded for loaded in drafts if twd.solve(loaded).status == "solved"]
    assert len(solved) > seeds / 3
    return solved


def answers_with(draft, values):
    """What `solve` gives once those givens have those values, or None if the draft then has no answers."""
    by_place = {(given.line, given.place): value for given, value in values.items()}

    def changed(argument):
        if (value := by_place.get((argument.line, argument.column))) is None:
            return argument
        return replace(argument, value=value if argument.value >= 0 else -value, digits="")

    renumbered = tuple(replace(macro, arguments=tuple(map(changed, macro.arguments))) for macro in draft.macros)
    solution = twd.solve(replace(draft, macros=renumbered))
    return [answer.value for answer in solution.answers] if solution.status == "solved" else None


def afresh(number, values):
    """Works a formula or a line out again from the givens, through every line that it uses."""
    if isinstance(number, Term):
        return evaluated(
            number, lambda leaf: Fraction(values.get(leaf, leaf.value) if isinstance(leaf, Given) else leaf.value)
        )
    if number.origin:
        return afresh(number.origin, values)
    if number.operator:
        return reduce(OPERATORS[number.operator], [afresh(operand, values) for operand in number.operands])
    return Fraction(number.value)


def follow_each_given(loaded):
    """Returns how many changes of one given were followed."""
    analysis, followed = loaded.analysis, 0
    lines = worked_numbers(analysis, WorkingWords("en"))
    for given in analysis.model.roles:
        # `TIMES 1` is `SAME`, and an amount of 0 may be what empties others.
        if not given.value or not any(given in relation.givens() for relation in analysis.model.relations):
            continue
        values = {given: given.value * Fraction(102, 101)}
        for finding, answer in zip(analysis.findings, answers_with(loaded.draft, values) or (), strict=False):
            ways = [analysis.formulas.of(finding), *lines.get(finding, [])[-1:]]
            # A difference of 0 may tip either way.
            assert [abs(afresh(way, values)) for way in ways] == [answer] * len(ways), (loaded.draft.source, given)
            followed += 1
    return followed


def move_each_slider(loaded):
    """Returns how many sliders were moved. A given that is tied to a slider moves with it."""
    motion = motion_of(loaded.analysis, loaded.figure())
    formulas = motion.formulas
    for place, values in motion.ranges.items():
        for ticks in (values[0], values[-1]):
            point = [ticks if at == place else now for at, now in enumerate(formulas.now)]

            def at_point(formula, point=point):
                return Fraction(value_at(formula.numer, point), value_at(formula.denom, point))

            givens = {movable.given: at_point(formulas.term(movable.given)) for movable in formulas.movables}
            assert answers_with(loaded.draft, givens) == list(map(at_point, motion.answers.values())), (
                loaded.draft.source
            )
            assert all(a < b for row in motion.boundaries.values() for a, b in pairwise(map(at_point, row)))
    return len(motion.ranges)


@pytest.mark.parametrize(("write", "seeds"), SEEDS)
def test_lines_and_formulas_follow_any_one_given(write, seeds):
    assert sum(map(follow_each_given, solved_stories(write, seeds))) > seeds / 2


@pytest.mark.parametrize(("write", "seeds"), SEEDS)
def test_geogebra_follows_any_one_slider(write, seeds):
    assert sum(map(move_each_slider, solved_stories(write, seeds))) > seeds / 3


def test_an_amount_that_happens_to_equal_another_is_not_taken_for_it():
    (working,) = twd.steps(COINCIDENCE).workings
    assert "7 units = 50 + 20 = 70" in [line.text for line in working.lines]
    loaded = load(COINCIDENCE)
    assert (follow_each_given(loaded), move_each_slider(loaded)) == (3, 2)


@pytest.mark.parametrize(
    "text",
    [
        "AMOUNT b 5; TIMES a 2 b; TIMES c 2 b; ASK DIFF a c",
        "AMOUNT b 5; TIMES a 2 b; TIMES c 2 b +3; MORE c x a; ASK x",
        "MORE b 5 a; LESS c 5 b; TIMES d 3 c; TOTAL 40 a d; ASK a",
        "TIMES b 3 a; TIMES c 2 a; MORE b 12 c; ASK a",
    ],
)
def test_givens_that_happen_to_cancel_are_all_kept(text):
    loaded = load(macros(text))
    assert follow_each_given(loaded) == len(loaded.analysis.model.roles)


def evaluated(term, leaf):
    return fold(term, leaf, lambda operation, left, right: ARITHMETIC[operation.operator](left, right))
