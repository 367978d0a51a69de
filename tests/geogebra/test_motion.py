import random
from fractions import Fraction
from itertools import accumulate

import pytest
from models import PAPER, STYLES
from moving import Model

import twd

DRAFTS = PAPER | STYLES


def assert_sound(model):
    """At each corner of the ranges and between them, the solver gives the model's answers for the changed labels."""
    for point in [*model.corners(), *map(model.anywhere, range(3))]:
        assert min(model.lengths(point)) > 0
        solution = twd.solve(model.moved(point))
        assert [answer.value for answer in solution.answers] == model.answers(point)
        assert (solution.status, solution.diagnostics) == ("solved", ())


def sliders(text):
    motion = Model(text).motion
    return [motion.formulas.movables[place].given.text for place in motion.ranges]


@pytest.mark.parametrize("name", DRAFTS)
def test_every_combination_of_sliders_is_a_sound_draft(name):
    model = Model(DRAFTS[name])
    assert model.ranges and all(len(values) > 1 for values in model.ranges)
    assert_sound(model)


@pytest.mark.parametrize("seed", range(20))
def test_whole_things_stay_whole_in_generated_comparisons(seed):
    rng = random.Random(seed)
    unit, times, extra = rng.randint(11, 90), rng.randint(2, 6), rng.randint(2, 9)
    *_, multiple, end = accumulate([unit] * times + [extra])
    model = Model(
        f'HL "Ann" 0 {unit}\nHL "Ben" 1 {f"{unit} " * times}{extra}\nVL {unit} 0 1\nHB "?" N 0 0 {unit}\n'
        f'HB "{times} times Ann" S 1 0 {multiple}\nHB "{extra} more" S 1 {multiple} {end}\nVB "{unit + end}" 0 0 1'
    )
    assert len(model.ranges) == 2
    assert_sound(model)
    assert all(x.denominator == 1 for seed in range(20) for x in model.lengths(model.anywhere(seed)))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("fig11-chalk", ["124"]),
        ("fig12-carrots", ["3", "6"]),
        ("fig13-water", ["4/5"]),
        ("fig18-contest", ["56", "28", "37"]),
        ("redundant", ["10", "15", "7"]),
        ("percent given", ["80", "45%"]),
        ("large factor", ["3", "40"]),
        ("count", ["3500", "500"]),
    ],
)
def test_only_independent_givens_are_sliders(name, expected):
    assert [text.replace(" ", "") for text in sliders(DRAFTS[name])] == expected


def test_a_tied_given_follows_its_slider():
    moved = twd.format_draft(Model(PAPER["fig12-carrots"]).moved((4, 10)))
    assert '"get 10"' in moved and '"give 10"' in moved and '"3 times the bunny"' in moved


def test_a_factor_drawn_as_two_units_stays_fixed():
    text = 'HL "A" 0 5\nHL "B" 1 5 5\nVL 5 0 1\nHB "5" N 0 0 5\nHB "2 times A" N 1 0 10\nHB "?" S 1 0 10'
    assert sliders(text) == ["5"]


def test_givens_that_happen_to_be_equal_move_apart():
    assert sliders('HL "A" 0 8\nHL "B" 1 8\nHB "8" N 0 0 8\nHB "8" N 1 0 8\nVB "?" 0 0 1') == ["8", "8"]


def test_open_parts_keep_their_drawn_proportions():
    assert Model(STYLES["open boundary"]).lengths((60, 7)) == [22, 38, 7, 13]


def test_counted_units_stay_as_many_as_are_drawn():
    model = Model(STYLES["counted units"])
    assert {(*model.answers(point), len(set(model.lengths(point)))) for point in model.corners()} == {(4, 1)}


def test_a_range_runs_from_half_to_double_where_there_is_room():
    model = Model(STYLES["other unit"])
    assert model.ranges[0][0] <= 80 and model.ranges[0][-1] == 300
    assert model.answers((200, 75)) == [Fraction(11, 4)]
