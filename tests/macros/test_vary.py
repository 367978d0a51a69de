import json
import re
from fractions import Fraction

import pytest
from gallery import ROOT, examples
from shorthand import macros

import twd
from twd.api.variations import vary
from twd.cli.main import main
from twd.variants.digits import renumbered


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text)]


@pytest.mark.parametrize(
    ("name", "answers"),
    [
        ("bunny", lambda has, given, times: [times * (has + given) + given]),
        ("eggs", lambda eggs, broken, box: [Fraction(eggs - broken, box)]),
        ("clubs", lambda pupils, art, music, neither: [art + music + neither - pupils]),
        ("orchard", lambda peach, pear: [peach + pear, peach - pear]),
        ("pupils", lambda girls, above, below, more: [Fraction(girls * above, below) + more]),
    ],
)
def test_each_answer_is_that_of_the_new_text(name, answers):
    original = examples()[name]
    variants = vary(original, 20, seed=1)
    assert len({variant.problem for variant in variants} - {original.problem}) == 20
    for variant in variants:
        values = [answer.value for answer in variant.answers]
        assert values == answers(*numbers(variant.problem))
        assert all(value > 0 and value.denominator == 1 for value in values)
        for new, old in zip(numbers(variant.problem), numbers(original.problem), strict=True):
            assert old / 2 <= new <= old * 2 or abs(new - old) <= 3


def test_the_seed_decides():
    draft = examples()["contest"]
    assert vary(draft, 5, seed=1) == vary(draft, 5, seed=1) != vary(draft, 5, seed=2)


def test_a_number_that_the_text_implies_or_repeats_stays():
    problem = 'PROBLEM "On Day 2, Ann starts to read 7 pages a day for a week, and then 2 more and 15 more."\n'
    draft = problem + macros("GROUPS pages 7 7; GAIN pages 2; GAIN pages 15; ASK AFTER pages")
    for variant in vary(draft, 5):
        assert numbers(variant.problem)[:3] == [2, 7, 2]
        assert variant.answers[0].value == 51 + numbers(variant.problem)[3]


def test_a_whole_percentage_stays_whole():
    for variant in vary(macros("TOTAL 80 a b; AMOUNT a 20; ASK PERCENT b a"), 10):
        assert (100 * variant.answers[0].value).denominator == 1


def test_a_plain_draft_is_redrawn_to_its_new_labels():
    variants = vary((ROOT / "examples" / "carrots.twd").read_text(), 5)
    assert len(variants) == 5
    for variant in variants:
        given = int(re.search(r"gives (\d+)", variant.draft)[1])
        assert variant.answers[0].value == 3 * (3 + given) + given
        assert twd.check(variant.draft).score == 1


def test_a_remainder_stays_smaller_than_a_group():
    draft = 'HL "桔子" 0 4 4 4 4 4 4 4 4 1\nHB "33个" N 0 0 33\nHB "每人4个" S 0 0 4\n'
    draft += 'HB "可分给?人" S 0 0 32\nHB "剩余" S 0 32 33'
    for variant in vary(draft, 20):
        total, each = map(int, re.findall(r"(\d+)个", variant.draft))
        assert variant.answers[0].value == total // each


def test_numbers_are_rewritten_as_they_were_written():
    new = {1200: Fraction(1500), Fraction(15, 2): Fraction(41, 5), 3: Fraction(9)}
    assert renumbered("$1,200, $7.50, 3 of 3/4, 3%, 3:2, 3rd", new) == "$1,500, $8.20, 9 of 3/4, 3%, 3:2, 3rd"


@pytest.mark.parametrize(
    ("draft", "message"),
    [
        ('PROBLEM "Ann has four, and Ben two more."\n' + macros("AMOUNT a 4; MORE b 2 a; ASK b"), "in digits"),
        (macros("MORE b 2 a; ASK b"), "underdetermined"),
        ('HL "a" 0 7 3\nHB "60" N 0 0 10\nHB "18" S 0 7 10\nHB "?" S 0 0 7', "out-of-scale"),
    ],
)
def test_it_says_why_it_cannot(draft, message):
    with pytest.raises(twd.TwdError, match=message):
        vary(draft)


def test_the_command(tmp_path, capsys):
    source = str(ROOT / "examples" / "sums.twd")
    assert main(["vary", source, "-n", "3", "-o", str(tmp_path / "out")]) == 0
    assert main(["vary", source, "-n", "3", "--json"]) == 0
    printed = {record["id"]: record["draft"] for record in map(json.loads, capsys.readouterr().out.splitlines())}
    assert len(printed) == 3 and printed == {path.stem: path.read_text() for path in (tmp_path / "out").glob("*.twd")}
    assert main(["vary", source, "-n", "0"]) == 2
