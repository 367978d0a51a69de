"""Replies as models and chat pages really give them: where the draft is, and what answer they state."""

import pytest
from replies import BOOKS, LEAKED, MACROS, PROBLEM, whole

import twd

FENCED = f"```dsl\n{BOOKS}```"
WRAPPED = {
    "a tag after the fence": f"<answer>{FENCED}</answer>",
    "an end token after the fence": f"{FENCED}<|im_end|>",
    "several end tokens": f"{FENCED} </answer><｜end▁of▁sentence｜></s>\n",
    "an end token after a bare draft": f"{BOOKS.strip()}<|eot_id|>",
    "text after the fence": f"{FENCED} Answer: 42",
    "answer tags": f"Let me think.\nHL is a bar.\n<answer>\n{BOOKS}</answer>",
    "answer tags on the draft's own lines": f"So: <answer>{BOOKS.strip()}</answer> Done.",
    "a chat page": f"Here is the bar model:\n\ndsl\nCopy code\n{BOOKS}So 60 - 18 = 42.\nAnswer: 42",
    "a chat page with a second try": f"First:\ndsl\n{LEAKED}That leaks. Better:\ndsl\nCopy\n{BOOKS}",
    "a Chinese chat page": f"分析：部分与整体。\ndsl\n复制代码\n{BOOKS}答：42本。",
    "prose around": f"Total books: 60\nAsk yourself what is left.\n\n{BOOKS}\nTotal read = 42",
    "a comment first in an untagged fence": f"Here:\n```\n# the books\n\n{BOOKS}```\nDone.",
}


@pytest.mark.parametrize("name", WRAPPED)
def test_the_draft_is_found(name):
    assert twd.parse(WRAPPED[name]) == twd.parse(BOOKS)
    assert twd.reward(WRAPPED[name], PROBLEM, 42) == 1


@pytest.mark.parametrize("name", WRAPPED)
def test_a_repair_leaves_what_is_around_the_draft(name):
    assert twd.fix("read? (42)".join(WRAPPED[name].rsplit("read?", 1))).draft == WRAPPED[name]


SLIPS = [
    "LOSE Ann 2",
    "lose Ann 2.",
    'LOES "Ann" 2',
    '- LOSE "Ann" 2',
    '1. LOSE "Ann" 2',
    "LOSE 'Ann' 2",
    "LOSES Ann 2",
]
SLIPS += [
    'LSOE "Ann" 2 // a gift',
    'LOSE: "Ann" 2',
    'Loose "Ann" half;',
    'So we write LOSE "Ann" 2',
    "Ann LOSE 2",
    'LAnn" 2',
]


@pytest.mark.parametrize("slip", SLIPS)
@pytest.mark.parametrize("shape", ["Here is my draft:\n{0}\n{1}", "Here is my draft:\n{1}{0}\nAnswer: 15", "{0}\n{1}"])
def test_a_mistyped_statement_is_never_passed_over_as_prose(slip, shape):
    assert twd.solve(shape.format(slip, MACROS)).status == "invalid"


@pytest.mark.parametrize("text", [f"<answer>\n{BOOKS}", BOOKS.replace("\nHB", "\nand then we add\nHB", 1)])
def test_a_draft_that_is_cut_off_or_broken_by_prose_is_refused(text):
    assert twd.solve(text).status == "invalid"


@pytest.mark.parametrize(
    "reply",
    [
        *(whole(BOOKS, f"Answer: {hedge}") for hedge in ("41 or 42", "42 books or 41 books", "41, 42", "41-42")),
        whole(BOOKS, "The answer is between 41 and 42."),
        whole(BOOKS, "答：41本或42本。"),
        whole(BOOKS, r"\boxed{41} \boxed{42}"),
        whole(BOOKS, r"\boxed{41 \text{ or } 42}"),
        whole(BOOKS, r"\boxed{42\pi}"),
        whole(BOOKS, "Answer: 43\n" + "Thank you for asking. " * 100),
        whole(BOOKS, "Answer: 43\nNote that one wrong answer is 42."),
        whole(BOOKS, "<answer>43</answer>"),
        *(whole(BOOKS, text) for text in ("#### 43<|endoftext|>", "Answer = 43", '{"answer": 43}', "【答案】43本")),
        *(whole(BOOKS, text) for text in ("The correct answer is:\n**43**", "Answer: 43, not 42")),
        f"{FENCED} Answer: 43",
        f"So we get $\\boxed{{43}}$.\n{FENCED}",
        f"\\boxed{{43}}\n{whole(BOOKS)}",
        f"**Final answer:** 43\n{FENCED}",
        f"The answer is 43.\n{FENCED}",
        f"Here it is:\n{BOOKS}Answer: 43",
    ],
)
def test_another_stated_answer_costs_half(reply):
    assert twd.reward(reply, PROBLEM, 42) == 0.5


@pytest.mark.parametrize(
    "reply",
    [
        *(
            whole(BOOKS, f"Answer: {text}")
            for text in ("42 of the 60 books", "Out of 60, 42 are read.", "60 - 18 = 42")
        ),
        *(whole(BOOKS, f"Answer: {text}") for text in ("42 or 42.0", "42, I think", "42<|im_end|>", "42 (60 - 18)")),
        whole(BOOKS, "At first I thought the answer is 78.\nAnswer: 42"),
        whole(BOOKS, "Answer:\n1. Take 18 from 60.\nSo the answer is 42."),
        whole(BOOKS, "**解答：**\n60-10=50（本）\n50-8=42（本）\n**答：** 两种书已经读了42本。"),
        whole(BOOKS, "Answer: 42 books, or 70% of them. Ask if you want one or two more examples!"),
        whole(BOOKS, "Answer: 42\nCheck the answer: 42 + 18 = 60"),
        whole(BOOKS, "The answer is 42. The answer is smaller than 60, as it must be."),
        f"Answer: We take the 18 from the 60.\n{FENCED}\nSo the answer is 42.",
        f"The answer is the difference of 60 and 18.\n{FENCED}",
        f"Answer:\n{FENCED}\n60 - 18 is what we need.",
        f"<think>\\boxed{{78}}? No.</think>\n{whole(BOOKS)}",
        f"\\boxed{{42}}\n{FENCED}",
    ],
)
def test_the_proved_answer_in_other_words_costs_nothing(reply):
    assert twd.reward(reply, PROBLEM, 42) == 1


def test_each_of_two_questions_has_its_stated_answer():
    draft = MACROS + 'ASK TOTAL "Ann" "Ben"\n'
    endings = ("Answer: 1) 15 2) 20", "Answer: Ben has 15, and both have 20.", "Answer: Ben has 15, and both have 21.")
    assert [twd.reward(whole(draft, ending), None, [15, 20]) for ending in endings] == [1, 1, 0.5]


EVERY_FORM = [
    ['HL "a" 0 1 2', "VL 1 0 0", "VL1 0 0", 'HB "x" N 0 0 1', 'VB "y" 4 0 0', 'PROBLEM "Of 3: 1 = ?"'],
    ['RATIO 3:2 "a" "b"', 'TOTAL 9 "a" "b" "c" "d" "e" "f" "g" "h" "i"', 'ASK AFTER "a"', 'ASK TOTAL "a" "b"'],
    ['LOSE AFTER "a" 1/3', "NEITHER 4", "ANY 25", "EXACTLY 7 2", "GROUPS 24 6 “box”", 'SAME AFTER "a" "b"'],
]


@pytest.mark.parametrize("comment", ["", " # note: a = b, as the problem says in its first two lines.", "\t// so"])
@pytest.mark.parametrize("case", [str, str.lower, str.title])
@pytest.mark.parametrize("lines", EVERY_FORM)
def test_no_statement_is_taken_for_prose_at_either_end(lines, case, comment):
    for turn in range(len(lines)):
        text = "\n".join(case(line) + comment for line in lines[turn:] + lines[:turn])
        for written in (text, f"Here is my draft:\n{text}\nThat is all there is."):
            assert len(twd.format_draft(twd.parse(written)).splitlines()) == len(lines)
