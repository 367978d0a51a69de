from decimal import Decimal
from fractions import Fraction as F

import numpy as np
import pytest
from replies import BOOKS, whole

from twd.grading.amounts import all_agree, read_gold
from twd.grading.attempt import examine
from twd.grading.conclusion import stated_answer, stated_claims


@pytest.mark.parametrize(
    ("written", "values"),
    [
        ("1,200", [1200]),
        (r"1\,200", [1200]),
        ("1{,}200", [1200]),
        (r"\$1{,}200{.}50", [F("1200.5")]),
        ("1.75E+01", [F("17.5")]),
        ("3万5000", [35_000]),
        ("1万2千元", [12_000]),
        ("500 thousand", [500_000]),
        ("6^2 = 36", [36]),
        (r"42 \text{ m}^{2}", [42]),
        (r"90^\circ", [90]),
        ("33.33, rounded", [F("33.33")]),
        ("$6 a box", [6]),
        ("75c", [75]),
        ("60 W", [60]),
        *((other, []) for other in (r"6\pi", r"\sqrt{6}", r"\frac{\pi}{6}", "6π", "2^3", "x > 6", r"0.\overline{3}")),
        *((other, []) for other in ("6x", "6 x", "6xy", "2n+1", "4:15 pm", "4:15PM", "两三个")),
        ("$1,200.50", [F("1200.5")]),
        ("3/4", [F(3, 4)]),
        ("((3)/(4))", [F(3, 4)]),
        (r"2 of them, so \boxed{\frac{3}{4}}", [F(3, 4)]),
        ("25%", [F(1, 4)]),
        ("共1612盒", [1612]),
        ("三十三", [33]),
        ("3万", [30_000]),
        ("1 1/2", [F(3, 2)]),
        ("1(1/2)", [F(3, 2)]),
        ("She has 60 - 18 = <<60-18=42>>42.\n#### 42", [42]),
        ("60 - 18 = 42", [42]),
        ("42 (60 - 18)", [42]),
        ("(42)", [42]),
        ("一本书5元", [5]),
        ("one", [1]),
        ("-5", [-5]),
        ("3:2", [F(3, 2)]),
        ("x = 3, y = 4", [3, 4]),
        (["12", 18], [12, 18]),
        (np.array([12, 18]), [12, 18]),
        (0, [0]),
        (0.1 + 0.2, [F(3, 10)]),
        (Decimal("1.5"), [F(3, 2)]),
        *((unreadable, []) for unreadable in ("blue", "2:3:4", True, {"a": 1}, float("inf"), ["4", "blue"])),
    ],
    ids=str,
)
def test_gold_answers_are_read_as_people_write_them(written, values):
    assert [amount.scaled for amount in read_gold(written)] == values


@pytest.mark.parametrize("missing", [None, "", " ", [], float("nan")], ids=repr)
def test_no_gold_answer(missing):
    assert read_gold(missing) is None


def in_unit(unit):
    return BOOKS.replace('"60"', f'"60{unit}"').replace("18 left", f"18{unit}").replace("read?", f"?{unit}")


PERCENT = 'HL "Books" 0 45 15\nHB "60" N 0 0 60\nHB "15" N 0 45 60\nHB "what percent of the total?" S 0 45 60\n'
THIRD = 'HL "Rope" 0 100/3 100/3 100/3\nHB "100" N 0 0 100\nHB "?" S 0 0 100/3\n'


@pytest.mark.parametrize(
    ("draft", "right", "wrong"),
    [
        (BOOKS, ["42", "42 books", "42.0", "forty-two"], ["-42", "42%", "42万", "42.01", "42 and 18"]),
        (in_unit(" cm"), ["42", "0.42 m", "42厘米"], ["42 m", "42 kg", "0.42"]),
        (in_unit("万元"), ["42", "42万", "420000", "420,000元"], ["42元"]),
        (PERCENT, ["25%", "25", "0.25", "1/4"], ["0.25%", "2500"]),
        (THIRD, ["100/3", "33 1/3", "33.33", 100 / 3], ["33", "33.3", "33.34"]),
    ],
)
def test_agreement_with_a_proved_answer(draft, right, wrong):
    proved = examine(draft).answers
    assert [gold for gold in right + wrong if all_agree(read_gold(gold), proved)] == right


@pytest.mark.parametrize(
    ("conclusion", "values"),
    [
        ("**Final answer:** 42 books", [42]),
        ("**Final Answer**\n\n42", [42]),
        ("So the answer is 43.", [43]),
        (r"So $\boxed{42}$", [42]),
        ("#### 42", [42]),
        ("Answer: 43\nI hope this answer is helpful.", [43]),
        ("答：43本。\n检验：答案是对的。", [43]),
        ("Answer:\n$$\n43\n$$", [43]),
        ("**Answer:**\n\\[\n40+3\n= 43\n\\]", [43]),
        ("To find the answer:\n1. Take 18 from 60.\nThe answer is shown by the brace.", []),
        ("答：已读42本。", [42]),
        ("#### 2. Check\nIt fits.", []),
        ("This answers 1 question.", []),
    ],
)
def test_the_conclusion_of_a_reply(conclusion, values):
    assert [amount.value for amount in stated_answer(stated_claims(whole(BOOKS, conclusion)))] == values


def test_a_whole_float_keeps_every_digit():
    assert read_gold(1234567890123.0)[0].value == 1234567890123
