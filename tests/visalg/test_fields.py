"""Every command and adapter finds the problem and the gold answer by one rule, or says that it has not."""

import pytest
from jsonl_files import read_jsonl, write_jsonl
from replies import BOOKS, PROBLEM, SUM

import twd
from twd.cli.main import main

OTHER_PROBLEM = "Tom has 7 marbles and wins 9. How many has he now?"


def chat(problem, reply):
    return [
        {"from": "system", "value": "Use 3 lines."},
        {"from": "human", "value": problem},
        {"from": "gpt", "value": reply},
    ]


SHAPES = {
    "capitals": lambda p, r, a: {"Problem": p, "Reply": r, "Answer": a},
    "spaces": lambda p, r, a: {" question": p, "RESPONSE": r, "Ground Truth": a},
    "ShareGPT": lambda p, r, a: {"conversations": chat(p, r), "answer": a},
    "TRL": lambda p, r, a: {"prompt": p, "completion": r, "solution": f"So it is \\boxed{{{a}}}"},
    "a worked solution": lambda p, r, a: {"problem": p, "reply": r, "solution": f"60 - 18 = {a}. So {a} are read."},
    "a follow-up": lambda p, r, a: {"messages": chat(p, SUM) + chat("Is it 78? No.", r), "answer": a},
    "verl's dump": lambda p, r, a: {"input": f"user\n{p}\nassistant\n", "output": r, "gts": str(a)},
    "verl's data": lambda p, r, a: {"reply": r, "extra_info": {"question": p}, "reward_model": {"ground_truth": a}},
    "Alpaca": lambda p, r, a: {"instruction": "Draw 1 model.", "input": p, "output": r, "answer": a},
    "SVAMP": lambda p, r, a: {"Body": p.partition(". ")[0], "Question": p.partition(". ")[2], "reply": r, "Answer": a},
    "a blank column first": lambda p, r, a: {"problem": "", "question": p, "reply": r, "answer": "", "gold": a},
}
CASES = [(PROBLEM, BOOKS, 42), (PROBLEM, SUM, 42), (OTHER_PROBLEM, BOOKS, 42)]


@pytest.mark.parametrize("shape", SHAPES)
def test_filter_finds_both(shape, tmp_path, capsys):
    records = [SHAPES[shape](*case) | {"n": n} for n, case in enumerate(CASES)]
    assert main(["filter", write_jsonl(tmp_path / "in.jsonl", records), "-o", str(tmp_path)]) == 0
    assert [record["n"] for record in read_jsonl(tmp_path / "kept.jsonl")] == [0]
    assert not capsys.readouterr().err


@pytest.mark.parametrize("shape", SHAPES)
def test_both_adapters_find_both(shape):
    rows = [SHAPES[shape](*case) for case in CASES]
    columns = {name: [row[name] for row in rows] for name in rows[0]}
    prompts = columns.pop("prompt", ["Solve the problem."] * 3)
    assert twd.trl_reward([draft for _, draft, _ in CASES], prompts, **columns) == [1, 0.2, 0.1]
    scores = [twd.verl_reward("", draft, gold, row)["score"] for (_, draft, gold), row in zip(CASES, rows, strict=True)]
    assert scores == [1, 0.2, 0.1]


def test_eval_finds_both(tmp_path):
    references = [{"ID": n, "Prompt": p, "Draft": BOOKS, "Solution": a} for n, (p, a) in enumerate(
        [(PROBLEM, 42), (PROBLEM, 41), (OTHER_PROBLEM, 42)])]  # fmt: skip
    files = [write_jsonl(tmp_path / "p.jsonl", [{"id": n, "Reply": BOOKS} for n in (2, 1, 0)])]
    files.append(write_jsonl(tmp_path / "r.jsonl", references))
    assert main(["eval", *files, "--no-lpips", "--samples", str(tmp_path / "each.jsonl")]) == 0
    assert [sample["accuracy"] for sample in read_jsonl(tmp_path / "each.jsonl")] == [100, 0, 0]


def test_a_batch_finds_the_problem_in_any_case(tmp_path, capsys):
    assert main(["check", write_jsonl(tmp_path / "in.jsonl", [{"Draft": BOOKS, "Problem": OTHER_PROBLEM}])]) == 0
    assert "failed" in capsys.readouterr().out


def test_a_field_that_holds_the_reply_is_not_also_the_gold_answer(tmp_path):
    source = write_jsonl(tmp_path / "in.jsonl", [{"problem": PROBLEM, "Solution": BOOKS}])
    assert main(["filter", source, "-o", str(tmp_path), "--reply-field", "solution"]) == 0
    assert len(read_jsonl(tmp_path / "kept.jsonl")) == 1


def test_what_may_not_be_the_problem_or_the_answer_rejects_no_draft(tmp_path):
    records = [{"prompt": "Solve the image in 3 steps.", "reply": BOOKS, "solution": 42}]
    records.append({"problem": PROBLEM, "reply": BOOKS, "solution": "Subtract. Of the 60 books, 42 have been read."})
    assert main(["filter", write_jsonl(tmp_path / "in.jsonl", records), "-o", str(tmp_path)]) == 0
    assert [len(read_jsonl(tmp_path / f"{pile}.jsonl")) for pile in ("kept", "undecided")] == [1, 1]


def test_filter_says_when_it_had_nothing_to_check_against(tmp_path, capsys):
    assert main(["filter", write_jsonl(tmp_path / "in.jsonl", [{"reply": SUM, "y": 42}]), "-o", str(tmp_path)]) == 0
    warnings = capsys.readouterr().err
    assert "--answer-field" in warnings and "--problem-field" in warnings


@pytest.mark.parametrize(
    ("columns", "kind"),
    [
        ({"problem": [PROBLEM], "target": [42]}, "answer"),
        ({"problem": [PROBLEM], "target": [42], "answer": [None]}, "answer"),
        ({"story": [PROBLEM], "target": [42], "answer": [42]}, "problem"),
    ],
)
def test_the_adapters_stop_unless_told_that_there_is_none(columns, kind):
    row = {name: cells[0] for name, cells in columns.items()}
    calls = (
        lambda **told: twd.trl_reward([SUM], ["Solve the problem in the image."], **columns, **told)[0],
        lambda **told: twd.verl_reward("", SUM, row.get("answer"), row, **told)["score"],
    )
    named = {"answer_field": "target"} if kind == "answer" else {"problem_field": "story"}
    for call in calls:
        with pytest.raises(twd.TwdError, match=f'no {kind} .*"target".*require_{kind}=False'):
            call()
        assert call(**named) == 0.2
        assert call(**{f"require_{kind}": False}) == (1 if kind == "answer" else 0.2)
