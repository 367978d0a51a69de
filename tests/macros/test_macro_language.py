import pickle

import pytest
from shorthand import macros
from stories import sets_story, story

import twd


@pytest.mark.parametrize("write", [story, sets_story])
def test_formatting_round_trips(write):
    for seed in range(60):
        draft = twd.parse('PROBLEM "Say \\"how many\\"."\n' + write(seed)[0])
        assert twd.parse(twd.format_draft(draft)) == draft


def test_macros_take_what_keyboards_and_replies_produce():
    reply = "Here:\n```\nTOTAL ３０ “甲” “乙”  # all\nratio 3 ： 2 “甲” “乙”\nask diff “甲” “乙”\n```\nDone."
    assert [(answer.value, answer.line) for answer in twd.solve(reply).answers] == [(6, 5)]


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("AMOUNT a 8; MORE b 1/4 a; ASK b", "10"),
        ("AMOUNT a 8; MORE b 0.25 a; ASK b", "8.25"),
        ("AMOUNT a 8; AMOUNT gap 1/4; MORE b gap a; ASK b", "8.25"),
        ("AMOUNT b 8; LESS b 20% a; ASK a", "10"),
        ("TIMES a 2 b -4; TOTAL 26 a b; ASK b", "10"),
        ("AMOUNT a 60; LOSE a 1/2; LOSE a 1/3; ASK AFTER a", "10"),
        ("AMOUNT a 60; LOSE a 1/2; LOSE AFTER a 1/3; ASK AFTER a", "20"),
        ("AMOUNT a 9; LOSE a 2; SAME b AFTER a; LOSE a 3; ASK b", "7"),
        ("LOSE a 1/3; LOSE a 12; AMOUNT AFTER a 0; ASK a", "18"),
        ("TOTAL 60 a b; GIVE a 5 b; SAME AFTER a AFTER b; ASK a", "35"),
        ("GIVE a 5 b; SAME AFTER a AFTER b; ASK DIFF b a", "10"),
        ("TIMES a 3 b; GIVE a x b; SAME AFTER a AFTER b; AMOUNT b 10; ASK x", "10"),
        ("GROUPS 240 3 speed; GROUPS 400 hours speed; ASK hours", "5"),
        ("GROUPS cost 0.5 8; ASK cost", "4"),
        ("AMOUNT side 3; GROUPS area side side; ASK area", "9"),
        ("UNIT kg; GROUPS 24 bags 4; ASK bags", "6"),
        ("UNIT kg; GROUPS 24 6 bag; ASK bag", "4 kg"),
        ("AMOUNT old 80; MORE new rise old; AMOUNT new 100; ASK PERCENT rise old", "25%"),
        ("AMOUNT a 12; AMOUNT b 8; ASK RATIO a b", "3:2"),
        ("AMOUNT a 12; AMOUNT b 4; ASK TIMES a b", "3 times"),
        ("MORE b 1/4 a; ASK FRACTION a b", "4/5"),
        ("SETS all a b; TIMES a 60% all; TIMES b 70% all; NEITHER 0; BOTH 12 a b; ASK all", "40"),
        ("SETS all a b; AMOUNT a 12; AMOUNT b 9; BOTH 4 a b; ANY x; ASK x", "17"),
        ("SETS 20 a b; AMOUNT a 12; ONLY 0 b; AMOUNT b 5; NEITHER n; ASK n", "8"),
        # No equation says that nobody is outside a: only that no region is negative.
        ("SETS 20 a b; AMOUNT a 20; AMOUNT b 5; ONLY x a; ASK x", "15"),
    ],
)
def test_meaning(text, answer):
    assert [found.text for found in twd.solve(macros(text)).answers] == [answer]
    assert twd.check(macros(text)).score == 1


@pytest.mark.parametrize(
    ("text", "status", "code", "line"),
    [
        ("AMOUNT a 5; MORE b 2 a; AMOUNT b 9; TOTAL t a b; ASK t", "inconsistent", "conflicting-relations", 3),
        ("AMOUNT a 5; LESS b 7 a; ASK b", "inconsistent", "negative-amount", 2),
        ("AMOUNT a 5; LOSE a 7; GAIN a 9; ASK AFTER a", "inconsistent", "negative-amount", 2),
        ("SETS 10 a b; AMOUNT a 12; NEITHER n; ASK n", "inconsistent", "negative-amount", 2),
        ("MORE b 2 a; ASK b", "underdetermined", "underdetermined", 2),
        ("GROUPS 12 a b; ASK a", "underdetermined", "underdetermined", 1),
        ("AMOUNT Ann 4; MORE Ben 2 Anne; ASK DIFF Ann Ben", "underdetermined", "unknown-name", 2),
        ("AMOUNT Ann 4; MORE Ben 2 Ann; ASK Benn", "invalid", "unknown-name", 3),
        ("AMOUNT Ann 9; LOSE Anne 2; GAIN Ann 1; ASK AFTER Ann", "invalid", "unknown-name", 2),
        ("AMOUNT Ann 9; GIVE Anm 2 Ben; GAIN Ann 1; ASK AFTER Ann", "solved", "unknown-name", 2),
        ("AMOUNT a 5; LOSE a 2; ASK a", "invalid", "question-for-given", 3),
        ("TOTAL 9 a b; AMOUNT a 2; ASK TOTAL b a", "invalid", "question-for-given", 3),
        ("MORE a 9 b; ASK DIFF b a", "invalid", "question-for-given", 2),
        ("AMOUNT a 5; MORE b 2 a; ASK b; ASK b", "invalid", "repeated-question", 4),
        ("AMOUNT AFTER a 5; LOSE a 2; ASK a", "invalid", "no-change", 1),
        ("AMOUNT a 5; MORE b 2 a", "no_question", "no-question", 2),
        ("NEITHER n; ASK n", "invalid", "no-sets", 1),
        ("SETS 9 a b; BOTH n a c; ASK n", "invalid", "unknown-name", 2),
        ("SETS 9 a b; EXACTLY n 3; ASK n", "invalid", "bad-overlap", 2),
        ("SETS 9 a b; AMOUNT a 5; AMOUNT b 6; ASK TOTAL a b", "solved", "double-count", 4),
        ("RATIO 1:2:3 a b", "invalid", "bad-ratio", 1),
        ("TIMES a 0 b", "invalid", "bad-number", 1),
        ("TOTAL 5 a a", "invalid", "repeated-name", 1),
        ("UNIT kg; UNIT g", "invalid", "repeated-macro", 2),
        ("AMOUNT a 1; AMOUNT b 5%", "invalid", "syntax", 2),
        ("; ".join(["AMOUNT a 1"] * 101), "invalid", "too-large", 101),
    ],
)
def test_a_fault_is_reported_on_its_own_line(text, status, code, line):
    solution = twd.solve(macros(text))
    assert solution.status == status
    assert (code, line) in [(d.code, d.line) for d in solution.diagnostics]
    assert bool(solution.answers) == (status == "solved")


def test_a_syntax_error_shows_the_form_of_the_macro():
    (error,) = twd.solve('TOTL 3 "a" "b"').diagnostics
    assert error.help.startswith("TOTAL")


def test_macros_do_not_mix_with_plain_statements():
    assert [(d.code, d.line) for d in twd.solve('HL "a" 0 3\nASK "a"').diagnostics] == [("mixed-draft", 2)]


def test_a_conflict_is_minimal_and_its_error_can_be_pickled():
    text = macros("AMOUNT c 1; AMOUNT a 5; MORE b 2 a; AMOUNT b 9; ASK TOTAL a c")
    assert twd.solve(text).conflict == (2, 3, 4)
    with pytest.raises(twd.DraftError) as raised:
        twd.draw(text)
    assert pickle.loads(pickle.dumps(raised.value)).conflict == (2, 3, 4)
