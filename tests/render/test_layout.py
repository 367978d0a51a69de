import pickle
import random

import pytest
from figures import BUNNY, collisions, generated, labels, painted_text

from twd.dsl import TwdError, parse
from twd.render import Anchor, Curly, Options, Rule, Segment, lay_out


def scene_of(text, **options):
    return lay_out(parse(text), Options(**options))


def of_type(scene, kind):
    return [e for e in scene.elements if isinstance(e, kind)]


def widths(scene, row):
    return [e.rect.width for e in of_type(scene, Segment) if e.anchor.row == row]


@pytest.mark.parametrize("seed", range(50))
@pytest.mark.parametrize("format", ["png", "pdf"])
def test_nothing_overlaps_or_is_clipped(seed, format):
    scene = generated(seed)
    texts = painted_text(scene, format)
    assert len(texts) >= sum(len(label.block.runs) for label in labels(scene))
    assert collisions(scene, texts) == []


def test_the_check_sees_a_label_that_has_moved_onto_a_bar():
    scene = scene_of(BUNNY)
    assert collisions(scene, [("3", of_type(scene, Segment)[0].rect.grown(-5))])


def test_bars_are_to_scale_and_units_share_a_tone():
    scene = scene_of(BUNNY)
    assert widths(scene, 1) == pytest.approx([480 * n / 33 for n in (9, 9, 9, 6)])
    assert [(e.tone, e.dashed) for e in of_type(scene, Segment)][1:] == [(1, False), *[(0, False)] * 3, (1, True)]


def test_extreme_ratios_stay_visible_aligned_and_equal():
    scene = scene_of('HL "a" 0 1 999\nHL "b" 1 1000 1000 1000\nHL "c" 2 1 1 1')
    assert min(e.rect.width for e in of_type(scene, Segment)) > 7.9
    assert sum(widths(scene, 0)) == pytest.approx(widths(scene, 1)[0])
    assert max(widths(scene, 1)) - min(widths(scene, 1)) < 0.5
    assert scene.bounds.width < 650


def test_lengths_of_every_magnitude_do_not_blow_the_figure_up():
    rng = random.Random(1)
    rows = (f'HL "r" {row} {" ".join(str(10 ** rng.randrange(30)) for _ in range(8))}' for row in range(60))
    assert scene_of("\n".join(rows)).bounds.width < 2 * 8 * 8 * 60


def test_a_hundred_units_can_be_counted():
    assert widths(scene_of(f'HL "a" 0 {"3 " * 100}'), 0) == pytest.approx([8] * 100)


def test_braces_stack_by_span():
    scene = scene_of('HL "a" 0 1 1 1\nHB "all" N 0 0 3\nHB "two" N 0 0 2\nHB "one" N 0 0 1\nHB "last" N 0 2 3')
    assert {e.line: e.anchor.level for e in of_type(scene, Curly)} == {2: 2, 3: 1, 4: 0, 5: 0}


def test_labels_of_narrow_spans_move_aside_with_leaders():
    scene = scene_of('HL "a" 0 50 1 1 50\nHB "first sliver" N 0 50 51\nHB "second sliver" N 0 51 52')
    assert [(e.role, e.line) for e in of_type(scene, Rule)] == [("leader", 2), ("leader", 3)]


def test_long_labels_wrap_without_losing_a_word():
    text = "how many more marbles does Ann have than Ben after the second game of the day?"
    runs = labels(scene_of(f'HL "" 0 1 9\nHB "{text}" N 0 0 1'))[0].block.runs
    assert len(runs) > 2
    assert " ".join(run.text for run in runs) == text


@pytest.mark.parametrize(
    ("label", "runs", "fractions"),
    [
        ("$5 and $6", ["$5 and $6"], 0),
        (r"少$\frac{1}{15}$米", ["少", "1", "15", "米"], 1),
        (r"$2\frac{1}{2}$ kg", ["2", "1", "2", "kg"], 1),
        ("⅙ left", ["1", "6", "left"], 1),
        ("on 1/2", ["on 1/2"], 0),
    ],
)
def test_fractions_are_stacked_and_money_is_text(label, runs, fractions):
    block = labels(scene_of(f'HL "{label}" 0 1'))[0].block
    assert ([run.text for run in block.runs], len(block.fraction_bars)) == (runs, fractions)


def test_elements_say_what_they_hang_on():
    scene = scene_of(BUNNY)
    anchors = {e.line: e.anchor for e in of_type(scene, Curly | Rule)}
    assert anchors[3] == Anchor(0, 2, 2, last_row=1)
    assert anchors[7] == Anchor(1, 3, 4, "N")
    assert anchors[9] == Anchor(0, side="E", last_row=1)


def test_a_link_is_drawn_through_a_segment_that_it_cuts_but_not_over_a_boundary():
    scene = scene_of('HL "a" 0 1 1\nHL "b" 1 2\nHL "c" 2 1 1\nVL 1 0 2')
    spans = [(top, bottom) for (_, top), (_, bottom) in of_type(scene, Rule)[0].pieces]
    crossed = {e.anchor.row for e in of_type(scene, Segment) for a, b in spans if a < e.rect.top + 1 < b}
    assert crossed == {1}


def test_a_near_miss_is_drawn_wide_enough_to_see():
    scene = scene_of('HL "a" 0 500 500\nHB "x" N 0 0 500.1')
    (brace,), (guide,) = of_type(scene, Curly), of_type(scene, Rule)
    assert (brace.anchor.end, guide.role) == (None, "guide")
    assert brace.rect.right - widths(scene, 0)[0] > 7.9


def test_rounded_thirds_meet_their_brace():
    assert of_type(scene_of('HL "a" 0 33.33 33.33 33.33\nHB "100" N 0 0 100'), Curly)[0].anchor.end == 3


def test_restricting_a_scene_moves_nothing():
    scene = scene_of(BUNNY, caption="A story.")
    part = scene.only({1, 4})
    assert {e.line for e in part.elements} == {0, 1, 4}
    assert part.bounds == scene.bounds
    assert set(part.elements) < set(scene.elements)
    assert pickle.loads(pickle.dumps(part)) == part


@pytest.mark.parametrize("options", [{"style": "dots"}, {"theme": "color"}, {"caption": "x" * 5001}])
def test_bad_options_are_refused(options):
    with pytest.raises(TwdError):
        Options(**options)
