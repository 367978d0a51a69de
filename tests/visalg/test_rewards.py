import logging
import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from replies import BOOKS, LEAKED, MACROS, PROBLEM, SCALED, SQUARES, SUM, UNREAD, WORDY, whole

import twd
from twd import reward
from twd.visalg import rewards


def test_the_order():
    right, untidy, flawed, wrong, unproved, unparsable = (
        reward(draft, PROBLEM, "42") for draft in (BOOKS, WORDY, LEAKED, SUM, 'HL "Books" 0 42', "42")
    )
    undecided = reward(UNREAD, SQUARES, "15")
    assert twd.check(UNREAD).status == "undecided"
    assert twd.check(SUM, PROBLEM).ok
    assert 1 == right > untidy >= 0.8 > flawed > undecided > 0.3 > wrong > unproved > unparsable == 0


@pytest.mark.parametrize("completion", [SCALED, whole(BOOKS, "The answer is 43.")])
def test_right_but_flawed(completion):
    assert reward(completion, PROBLEM, 42) == 0.5


@pytest.mark.parametrize(
    "completion",
    [
        whole(BOOKS),
        f"<think>\n```dsl\n{SUM}```\n</think>\n{BOOKS}",
        [{"role": "user", "content": whole(SUM)}, {"role": "assistant", "content": whole(BOOKS)}],
        [{"role": "assistant", "content": [{"type": "text", "text": BOOKS}]}],
        [{"from": "gpt", "value": BOOKS}],
    ],
)
@pytest.mark.parametrize(("problem", "gold"), [(PROBLEM, 42), (PROBLEM, None), (None, 42), (None, None)])
def test_forms_of_a_right_completion(completion, problem, gold):
    assert reward(completion, problem, gold) == 1


def test_macros():
    problem = "Ann has 5 beads, and Ben 3 times as many. How many has Ben?"
    assert [reward(MACROS, problem, gold) for gold in (15, 16)] == [1, 0.2]


def test_honest_drafts_that_look_like_shortcuts():
    halves = 'HL "Birds" 0 28 28\nHB "56" N 0 0 56\nHB "28 flew off" S 0 28 56\nHB "left?" S 0 0 28\n'
    assert reward(halves, None, 28) == reward(halves, "Of 56 birds, 28 flew off. How many are left?", 28) == 1
    cups = 'HL "Milk" 0 1\nHL "Flour" 1 1 1 1\nHB "1 cup" N 0 0 1\nHB "3 times milk" N 1 0 3\nHB "?" S 1 0 3\n'
    assert reward(cups, "Take 1 cup of milk and 3 times as much flour. How much flour?", 3) == 1


STEPS = 'HL "Pens" 0 5 7 9\nHB "5" N 0 0 5\nHB "7" N 0 5 12\nHB "9" N 0 12 21\nHB "?" S 0 0 12\nHB "all?" S 0 0 21\n'


def test_a_question_on_the_way_is_no_second_guess():
    problem = "Three cases hold 5, 7 and 9 pens. How many pens are there?"
    assert [reward(STEPS, problem, gold) for gold in (21, 12, [21, 12])] == [1, 0.2, 1]
    assert reward(STEPS.replace("S 0 0 21", "S 0 5 21"), problem, 12) <= 0.3


def units(count, size):
    return " ".join([str(size)] * count)


STATED = 'HL "Books" 0 42\nHB "42" N 0 0 42\nHB "read?" S 0 0 42\n'
COPIED = 'HL "Known" 0 42\nHL "Books" 1 42\nVL 42 0 1\nHB "42" N 0 0 42\nHB "read?" S 1 0 42\n'
ALWAYS_LOW = {
    "states the answer": STATED,
    "states it in the question": 'HL "Books" 0 42\nHB "read? 42" S 0 0 42\n',
    "states it in words": STATED.replace('"42"', '"Mia has read 42"'),
    "states it beside the givens": BOOKS.replace('"60"', '"60 squared"').replace("read?", "read? 42"),
    "only draws it": whole('HL "Books" 0 42\nHB "read?" S 0 0 42\n'),
    "copies it to an equal span": COPIED,
    "copies it by a factor of one": COPIED.replace("VL 42 0 1", 'HB "1 times Known" N 1 0 42'),
    "copies it beside the givens": COPIED + 'HL "Other" 2 60 18\nHB "60" N 2 0 60\nHB "18" N 2 60 78\n',
    "copies it in macros": 'AMOUNT "a" 42\nTIMES "b" 1 "a"\nASK "b"\n',
    "adds and takes away": 'HL "a" 0 42 5\nHL "b" 1 42 5\nVL 47 0 1\nHB "42" N 0 0 42\nHB "5" N 0 42 47\n'
    'HB "5" N 1 42 47\nHB "?" S 1 0 42\n',
    "counts out ones": f'HL "Books" 0 {units(42, 1)}\nHB "1" N 0 0 1\nHB "read?" S 0 0 42\n',
    "asks of every span": BOOKS + 'HB "?" N 0 42 60\nHB "?" S 0 0 60\n',
    "asks of every free span": SUM.replace("60 18", "42 18 18")
    + 'HB "18" S 0 42 60\nHB "?" S 0 0 42\nHB "?" S 0 42 78\n',
    "hides behind an unread label": 'HL "Books" 0 42\nHB "60 squared, 18" N 0 0 42\nHB "read?" S 0 0 42\n',
}
LOW_WITH_THE_PROBLEM = {
    "is of another problem": BOOKS.replace("60", "50").replace("18", "8"),
    "brings its own problem": 'PROBLEM "Of 50, 8 are left."\n' + BOOKS.replace("60", "50").replace("18", "8"),
    "invents one number": 'HL "Books" 0 18 24\nHB "18" N 0 0 18\nHB "24" N 0 18 42\nHB "?" S 0 0 42\n',
    "invents numbers in macros": 'AMOUNT "a" 21\nTIMES "b" 2 "a"\nASK "b"\n',
    "cuts a given into units": f'HL "Books" 0 {units(10, 6)}\nHB "60" N 0 0 60\nHB "read?" S 0 0 42\n',
    "counts invented units": 'HL "Books" 0 42 18\nHB "60" N 0 0 60\nHB "7 units" N 0 0 42\nHB "3 units" N 0 42 60\n'
    'HB "read?" S 0 0 42\n',
    "invents numbers in an unread label": UNREAD.replace("5 5 5", "14 14 14").replace("15", "42"),
}


@pytest.mark.parametrize("problem", [PROBLEM, None])
@pytest.mark.parametrize("way", ALWAYS_LOW)
def test_gaming(way, problem):
    assert twd.check(ALWAYS_LOW[way]).status != "invalid"
    assert reward(ALWAYS_LOW[way], problem, 42) <= 0.3
    assert reward(ALWAYS_LOW[way], problem) <= 0.3 or way == "asks of every free span"


@pytest.mark.parametrize("gold", [42, None])
@pytest.mark.parametrize("way", LOW_WITH_THE_PROBLEM)
def test_gaming_that_the_problem_shows_up(way, gold):
    assert reward(LOW_WITH_THE_PROBLEM[way], None, 42) > 0.3
    assert reward(LOW_WITH_THE_PROBLEM[way], PROBLEM, gold) <= 0.3


@pytest.mark.parametrize(("problem", "gold"), [(PROBLEM, 42), (PROBLEM, None), (None, 42)])
def test_an_unread_label_does_not_lift_a_failure(problem, gold):
    open_question = SUM.replace('HB "18 more" N 0 60 78\n', "")
    garbled = open_question + 'HB "18 squared" N 0 60 78\n'
    assert [twd.check(draft).status for draft in (open_question, garbled)] == ["failed", "undecided"]
    assert reward(whole(garbled), problem, gold) == reward(whole(open_question), problem, gold) == 0.1
    assert reward(BOOKS + 'HB "18 squared" N 0 0 60\n', problem, gold) == reward(LEAKED, problem, gold) == 0.5
    assert reward(SUM + 'HB "18 squared" S 0 0 78\n', PROBLEM, 42) < reward(SUM, PROBLEM, 42)


def test_an_unreadable_gold_answer_matches_nothing():
    assert reward(BOOKS, PROBLEM, "blue") == 0.2


SPLICED = st.builds(
    lambda draft, at, text, cut: draft[:at] + text + draft[at + cut :],
    st.sampled_from([whole(BOOKS), UNREAD, MACROS, STEPS, COPIED]),
    st.integers(0, 150),
    st.text(max_size=4) | st.sampled_from(["0", "-", "?", "/0", "%", "1", ":", "倍", "\ud800"]),
    st.integers(0, 3),
)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(SPLICED | st.text(), st.sampled_from([PROBLEM, None]) | SPLICED, st.just(42) | SPLICED | st.floats())
def test_any_text_is_assessed_without_the_safety_net(completion, problem, gold):
    assert 0 <= rewards._worth(rewards.assess(completion, problem, gold)) <= 1


@pytest.mark.parametrize("completion", [None, 7, b"HL", [], [None], {"role": []}, "HL " * 10**6], ids=type)
def test_what_is_no_completion_earns_nothing(completion, caplog):
    assert reward(completion, PROBLEM, 42) == 0
    assert not caplog.records


def test_a_fault_of_ours_does_not_pass_for_a_bad_draft(monkeypatch, caplog):
    assert not isinstance(reward("no draft"), twd.Unscored)
    monkeypatch.setattr(rewards, "assess", lambda *_: [][0])
    earned = pickle.loads(pickle.dumps(reward(BOOKS)))
    assert earned == 0 and isinstance(earned, twd.Unscored)
    assert twd.trl_reward([BOOKS], problem=[PROBLEM], answer=[42]) == [None]
    assert twd.verl_reward("", BOOKS, 42, {"question": PROBLEM}) == {"score": 0, "acc": 0, "twd_error": 1}
    assert [(record.levelno, record.exc_info) for record in caplog.records] == [(logging.WARNING, None)] * 3


def test_a_problem_that_is_too_long_is_not_held_against_the_draft():
    assert isinstance(reward(BOOKS, PROBLEM * 1000, 42), twd.Unscored)


def test_threads_and_processes_agree_with_one_thread():
    drafts = [BOOKS, SUM, LEAKED, MACROS, UNREAD, "no", *ALWAYS_LOW.values()] * 8
    arguments = (drafts, [PROBLEM] * len(drafts), [42] * len(drafts))
    expected = list(map(reward, *arguments))
    with ThreadPoolExecutor(16) as threads:
        assert list(threads.map(reward, *arguments)) == expected
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as processes:
        assert list(processes.map(reward, *arguments)) == expected


def test_trl_adapter():
    other = LOW_WITH_THE_PROBLEM["is of another problem"]
    completions = [[{"role": "assistant", "content": draft}] for draft in (BOOKS, SUM, other)]
    extras = {"completion_ids": [[1]] * 3, "trainer_state": object()}
    image = ["Solve the problem in the image."] * 3
    asked = [[{"role": "system", "content": "Say 50 or 8."}, {"role": "user", "content": PROBLEM}]] * 3
    columns = {"problem": [PROBLEM] * 3, "answer": [42] * 3}
    assert twd.trl_reward(prompts=image, completions=completions, **columns, **extras) == [1, 0.2, 0.1]
    assert twd.trl_reward(prompts=asked, completions=completions, solution=["#### 42"] * 3) == [1, 0.2, 0.1]
    assert twd.trl_reward(prompts=image, completions=completions, answer=[42] * 3, require_problem=False) == [1, 0.2, 1]


def test_verl_adapter():
    call = {"data_source": "openai/gsm8k", "ground_truth": "42", "reward_router_address": None}
    extra = {"question": PROBLEM, "answer": "It is not 78.", "index": 3}
    drafts = (whole(BOOKS), SCALED, SUM, LOW_WITH_THE_PROBLEM["is of another problem"])
    results = [twd.verl_reward(solution_str=draft, extra_info=extra, **call) for draft in drafts]
    assert [(result["score"], result["acc"]) for result in results] == [(1, 1), (0.5, 1), (0.2, 0), (0.1, 0)]


@pytest.mark.parametrize("ending", ["</think>", "</think>\n", ""])
def test_a_draft_in_the_reasoning_alone_earns_nothing(ending):
    assert reward(f"<think>\n```dsl\n{BOOKS}```\n{ending}", None, 42) == 0


@pytest.mark.parametrize("shape", ["{}<think>hm</think>", "hm</think>{}", "I need no <think> tags.\n{}"])
def test_a_draft_outside_the_reasoning_counts(shape):
    assert reward(shape.format(f"```dsl\n{BOOKS}```\n"), None, 42) == 1
