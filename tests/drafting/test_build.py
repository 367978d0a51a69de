import json
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from threading import Barrier, Event

import pytest
from jsonl_files import read_jsonl, write_jsonl
from scripted import FLOATING, FOREIGN, HANG, KEY, PROBLEM, RIGHT, completion, failure, has_image, reply, text_of

import twd
from twd.drafting.instructions import drafting_prompt
from twd.visalg.dataset.pictures import problem_image

BUILD = ("dataset", "build", "p.jsonl", "-o", "set", "-j1", "--test-share", "0")


def write(*records):
    write_jsonl("p.jsonl", records)


def write_many(count):
    write(*({"problem": PROBLEM.replace("12", str(20 + n)), "answer": 25 + n} for n in range(count)))


def rows(name):
    return read_jsonl(Path("set", name))


def drafted(messages):
    return reply(RIGHT.replace("12", re.search(r"Ann has (\d+)", text_of(messages[0]))[1]))


def test_drafts_are_refined_filtered_and_written(server, command):
    def script(messages):
        if "Transcribe" in text_of(messages[0]):
            return PROBLEM
        return reply(FOREIGN) if len(messages) == 1 else f"Checks: [FAIL] {KEY}\n{reply(RIGHT, 17)}"

    server.script = script
    Path("photo.png").write_bytes(problem_image("a photo"))
    write(
        {"id": "../text", "problem": PROBLEM, "answer": "17 pens"},
        {"id": "photo", "image": "photo.png", "split": "test"},
        {"id": "other gold", "problem": PROBLEM, "answer": 9876},
        {"id": "no image", "image": "missing.png"},
        {"id": "nothing"},
    )
    assert command(*BUILD)[0] == 0
    (kept,), (photo,), (pair,) = rows("train.jsonl"), rows("test.jsonl"), rows("preference/train.jsonl")
    assert (kept["id"], kept["answers"], kept["macros"]) == ("../text", ["17"], RIGHT)
    assert (kept["schema"], kept["operations"]) == ("difference_analysis", len(kept["draft"].splitlines()))
    assert Path("set", kept["image"]).read_bytes() == problem_image(PROBLEM)
    assert Path("set", kept["figure"]).read_bytes() == twd.draw(RIGHT, "png")
    assert photo["problem"] == PROBLEM and Path("set", photo["image"]).read_bytes() != problem_image(PROBLEM)
    assert (pair["chosen"][0]["content"], pair["rejected"][0]["content"]) == (reply(RIGHT, 17), reply(FOREIGN))
    assert [row["twd_reasons"] for row in rows("rejected.jsonl")] == [["wrong-answer"], ["bad-record"], ["bad-record"]]
    assert not any("9876" in text_of(message) for request in server.requests for message in request["messages"])
    assert not any(KEY.encode() in path.read_bytes() for path in Path("set").rglob("*") if path.is_file())


def test_a_draft_is_judged_before_repair(server, command):
    server.script = [reply(FLOATING.replace("S 1 0 18", "S 1 0 17").replace("N 0 0 12", "N 0 0 11"))]
    write({"problem": PROBLEM})
    command(*BUILD, "--plain", "--text-only")
    assert "floating-brace" in rows("rejected.jsonl")[0]["twd_reasons"] and not has_image(server.heard(1))
    command(*BUILD, "--plain", "--fix")
    assert twd.check(rows("sft/train.jsonl")[0]["messages"][1]["content"]).ok and len(server.requests) == 2
    assert not Path("set/rejected.jsonl").exists()


def test_calls_run_side_by_side(server, command):
    together = Barrier(4, timeout=30)
    server.script = lambda messages: (together.wait(), drafted(messages))[1]
    write_many(4)
    assert command(*BUILD, "--concurrency", 4)[0] == 0
    assert [row["answers"] for row in rows("train.jsonl")] == [["25"], ["26"], ["27"], ["28"]]


def test_a_killed_run_repeats_no_finished_call(server, command):
    stuck = Event()

    def script(messages):
        if len(server.requests) == 4:
            stuck.set()
            return HANG
        # Each problem takes two calls, so the kill falls between the rounds of the second.
        return reply(FOREIGN) if len(messages) == 1 else drafted(messages)

    server.script = script
    write_many(3)
    with subprocess.Popen([Path(sys.executable).with_name("twd"), *BUILD, "--concurrency", "1"]) as run:
        try:
            assert stuck.wait(120)
            assert "another run is writing" in command(*BUILD)[1]
        finally:
            run.kill()
    assert command(*BUILD)[0] == 0 and len(rows("train.jsonl")) == 3
    assert len(server.requests) == 3 * 2 + 1
    assert command(*BUILD)[0] == 0 and len(rows("train.jsonl")) == 3 and len(server.requests) == 7


def test_one_failed_call_spares_the_rest_and_is_tried_again(server, command):
    server.script = lambda messages: "" if "has 21" in text_of(messages[0]) else drafted(messages)
    write_many(3)
    status, output = command(*BUILD)
    assert status == 1 and "1 failed" in output and rows("undecided.jsonl")[0]["twd_reasons"] == ["model-error"]
    server.script = drafted
    assert command(*BUILD)[0] == 0 and len(rows("train.jsonl")) == 3 and len(server.requests) == 4


def test_a_refused_key_stops_the_run(server, command):
    server.script = [failure(401, "no")]
    write_many(200)
    status, output = command(*BUILD, "--concurrency", 2)
    assert status == 2 and "OPENAI_API_KEY" in output and len(server.requests) < 100


def test_csv_from_a_spreadsheet(server, command):
    server.script = drafted
    Path("p.csv").write_text(f'id,题目,answer,image\r\n,"{PROBLEM}",17,\r\n', encoding="utf-8-sig")
    assert command("dataset", "build", "p.csv", "-o", "set", "--problem-field", "题目", "--test-share", 1)[0] == 0
    assert rows("test.jsonl")[0]["id"] == "1"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("p.jsonl", '{"problem": "a"}\n{', "line 2"),
        ("p.jsonl", '{"id": 1}\n{"id": "1"}', "have the id 1"),
        ("p.jsonl", "", "no problems"),
        ("p.csv", "problem\nAnn has 1,200 pens", "quote its commas"),
        ("set/train.jsonl", '{"problem": "a"}', "refusing to overwrite"),
    ],
)
def test_a_bad_file_costs_no_call(server, command, name, content, message):
    Path("set").mkdir()
    Path(name).write_text(content)
    status, output = command("dataset", "build", name, "-o", "set")
    assert status == 2 and message in output and not server.requests


@pytest.mark.parametrize(("records", "message"), [([{"text": PROBLEM}], '"text"'), ([{"image": "no.png"}], "no.png")])
def test_a_run_that_reads_no_problem_leaves_the_earlier_set(server, command, records, message):
    server.script = drafted
    write_many(2)
    assert command(*BUILD)[0] == 0
    write(*records)
    status, output = command(*BUILD)
    assert status == 2 and message in output and len(rows("train.jsonl")) == 2


def test_a_run_whose_calls_all_fail_leaves_the_earlier_set(server, command):
    server.script = drafted
    write_many(2)
    assert command(*BUILD)[0] == 0
    server.script = [failure(400, "temperature is not supported")]
    status, output = command(*BUILD, "--temperature", 1)
    assert status == 2 and "not supported" in output and len(rows("train.jsonl")) == 2


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_a_spreadsheets_gold_answers_are_checked(server, command, delimiter):
    server.script = drafted
    table = [("ID", "Problem", "Answer"), ("a", PROBLEM, "17"), ("", "", ""), ("b", PROBLEM, "18")]
    Path("p.csv").write_text("".join(delimiter.join(row) + "\n" for row in table))
    assert command("dataset", "build", "p.csv", "-o", "set", "--test-share", 0)[0] == 0
    assert [row["id"] for row in rows("train.jsonl")] == ["a"]
    assert [row["twd_reasons"] for row in rows("rejected.jsonl")] == [["wrong-answer"]]


def test_a_semicolon_file_has_decimal_commas(server, command):
    server.script = [reply(RIGHT.replace("12", "12.5"))]
    Path("p.csv").write_text(f"sep=;\nproblem;answer\n{PROBLEM.replace('12', '12.5')};17,5\n")
    assert command("dataset", "build", "p.csv", "-o", "set", "--test-share", 0)[0] == 0 and rows("train.jsonl")
    Path("p.csv").write_text(f"problem;answer\n{PROBLEM};1,200\n")
    assert (
        "line 2 of p.csv: 1,200 may be a decimal or thousands" in command("dataset", "build", "p.csv", "-o", "set")[1]
    )


@pytest.mark.parametrize("status", [403, 502])
def test_a_failure_on_one_problem_spares_the_rest(server, command, status):
    def script(messages):
        text = text_of(messages[0])
        return failure(status, "flagged") if "has 21" in text else drafted(messages) if "Ann has" in text else "OK"

    server.script = script
    write_many(3)
    for _ in range(2):
        assert command(*BUILD)[0] == 1 and len(rows("train.jsonl")) == 2
    assert "flagged" in rows("undecided.jsonl")[0]["twd_messages"][0]


@pytest.mark.parametrize("status", [402, 403, 502, 503])
def test_a_failure_on_every_request_stops_the_run(server, command, status):
    server.script = [failure(status, "no")]
    write_many(200)
    code, output = command(*BUILD, "--concurrency", 2)
    assert code == 2 and f"HTTP {status}" in output and len(server.requests) < 100


def test_a_reply_that_broke_off_is_not_saved(server, command):
    server.script = lambda messages: (
        completion("Analysis", "error") if "has 21" in text_of(messages[0]) else drafted(messages)
    )
    write_many(2)
    assert command(*BUILD)[0] == 1
    server.script = drafted
    assert command(*BUILD)[0] == 0 and len(rows("train.jsonl")) == 2 and len(server.requests) == 1 + 3 + 1


@pytest.mark.parametrize(("options", "calls"), [(["--temperature", 1], 4), ([], 4), (["--temperature", 0], 1)])
def test_each_copy_of_a_problem_is_sampled_once(server, command, options, calls):
    server.script = lambda _: f"Analysis: try {len(server.requests)}.\n```dsl\n{RIGHT}```"
    write(*[{"problem": PROBLEM}] * 4)
    for _ in range(2):
        assert command(*BUILD, "--concurrency", 1, *options)[0] == 0
        assert len({row["messages"][1]["content"] for row in rows("sft/train.jsonl")}) == len(server.requests) == calls


def test_a_journal_of_format_1_is_still_used(server, command):
    request = json.dumps(["scripted None", [{"role": "user", "content": drafting_prompt(PROBLEM, "macros")}]])
    Path("set/.twd").mkdir(parents=True)
    with closing(sqlite3.connect("set/.twd/replies.sqlite")) as database, database:
        database.execute("CREATE TABLE replies (request TEXT PRIMARY KEY, reply TEXT)")
        database.execute("INSERT INTO replies VALUES (?, ?)", (sha256(request.encode()).hexdigest(), reply(RIGHT)))
    write({"problem": PROBLEM})
    assert command(*BUILD)[0] == 0 and len(rows("train.jsonl")) == 1 and not server.requests
