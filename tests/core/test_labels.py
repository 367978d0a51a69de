from fractions import Fraction

import pytest

from twd.readers.phrases import is_question, plain_text, read_label

AMOUNTS = {
    "$1,200.50": "1200.5",
    "1 1/2 kg": "3/2",
    "1¾ L": "7/4",
    r"$2\frac{1}{4}$ m": "9/4",
    "two and a half hours": "5/2",
    "one hundred and five": "105",
    "twenty-five apples": "25",
    "half an hour": "1/2",
    "2 h 30 min": "150",
    "6 quarters": "6",
    "Day 2: 14": "14",
    "3 toppings × $2": "6",
    "(81 + 56) ÷ 2": "137/2",
    "20 - 3 + 5": "22",
    "１２个": "12",
    "一(1)班33本": "33",
    "三十三本": "33",
    "两个半小时": "5/2",
    "1又1/2米": "3/2",
    "3元5角": "35",
    "1米2": "1.2",
    "an hour and a half": "3/2",
    "1-1/2 cups": "3/2",
    "多1/5千克": "1/5",
    "第三天12页": "12",
}
FACTORS = {
    "twice Ann": ("2", 0, "Ann"),
    "Ann × 3": ("3", 0, "Ann"),
    "two-fifths of the rest": ("2/5", 0, "of the rest"),
    "25% off": ("1/4", -1, ""),
    "50 percent more than Ann": ("1/2", 1, "Ann"),
    "half of a third of Ann": ("1/6", 0, "of Ann"),
    "女生的4/5": ("4/5", 0, "女生"),
    r"比乙店少$\frac{1}{5}$": ("1/5", -1, "乙店"),
    "比苹果多：百分之二十": ("1/5", 1, "苹果"),
    "多1/5": ("1/5", 1, ""),
    "八五折": ("17/20", 0, ""),
    "增产二成五": ("1/4", 1, ""),
    "三年级的3倍": ("3", 0, "三年级"),
}


@pytest.mark.parametrize(("label", "value"), AMOUNTS.items())
def test_amounts(label, value):
    reading = read_label(label)
    assert [q.term.value for q in reading.quantities] == [Fraction(value)]
    assert not reading.factors and not reading.unread


@pytest.mark.parametrize("label", FACTORS)
def test_factors(label):
    value, direction, base = FACTORS[label]
    (factor,) = read_label(label).factors
    assert (factor.term.value, factor.direction, factor.base.text) == (Fraction(value), direction, base)


@pytest.mark.parametrize(
    "label", ["Day 2", "2nd pizza", "张三", "一(1)班", "六年级", "一共", "2020年", "① Ann", "‹5 more?›"]
)
def test_a_number_that_names_a_thing_is_no_quantity(label):
    reading = read_label(label)
    assert not reading.has_numbers and not reading.unread and not reading.question


@pytest.mark.parametrize(
    "label",
    ["5²", "square root of 16", "Ann squared", "1" * 40, "⅙" * 300, "0", "at least 20%", "1 200", "1,5 m", "20多个"],
)
def test_what_has_no_reading_is_reported(label):
    assert read_label(label).unread


@pytest.mark.parametrize(
    ("label", "form", "unit"),
    [
        ("how many bags", "amount", "bags"),
        ("length in cm?", "amount", "cm"),
        ("$?", "amount", "$"),
        ("还剩多少本", "amount", "本"),
        ("折了几只", "amount", "只"),
        ("what percent?", "percent", None),
        ("出勤率是多少？", "percent", None),
        ("几分之几", "fraction", None),
        ("是甲的?倍", "multiple", None),
    ],
)
def test_questions(label, form, unit):
    question = read_label(label).question
    assert (question.form, question.unit and question.unit.text) == (form, unit)


def test_what_asks_nothing_in_a_statement():
    assert not is_question("What is left is half of Ann")


def test_dollar_signs_are_money_unless_they_hug_mathematics():
    assert plain_text("$5 and $6") == "$5 and $6"
    assert plain_text(r"$10\%$ of \$5") == "10% of $5"
