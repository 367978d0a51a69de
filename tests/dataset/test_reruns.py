"""A second run replaces only what twd wrote and nobody has changed, and never with nothing."""

import json
from pathlib import Path

import pytest
from jsonl_files import read_jsonl, write_jsonl

from twd.cli.main import main

DRAFT = 'AMOUNT "Ann" 50\nMORE "Ben" 30 "Ann"\nASK "Ben"\n'


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def contents(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file() and ".twd" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files if path.name[0] != "."}


def synth(*options, folder="set"):
    return main(["dataset", "synth", "-o", folder, "--train", "3", "--test", "1", "-j1", *options])


def vary(*options, name="pens"):
    Path(f"{name}.twd").write_text(DRAFT)
    return main(["vary", f"{name}.twd", "-o", "out", *options])


def add_own_files():
    own = {"sft/mine.jsonl": b"1", "images/train/scan.png": b"2", "notes.txt": b"3"}
    for name, data in own.items():
        Path("set", name).write_bytes(data)
    return own


def test_a_set_is_replaced_around_the_users_own_files():
    assert synth() == 0
    own = add_own_files()
    assert synth("--seed", "1", "--no-images") == synth("--seed", "1", "--no-images", folder="fresh") == 0
    assert contents("set") == contents("fresh") | own
    assert not Path("set/images/test").exists()


def test_an_edited_file_stops_the_run(capsys):
    assert synth() == 0
    Path("set/sft/train.jsonl").write_text("corrected")
    before = contents("set")
    assert synth("--seed", "1") == 2 and "sft/train.jsonl" in capsys.readouterr().err
    assert contents("set") == before
    Path("set/sft/train.jsonl").unlink()
    assert synth("--seed", "1") == 0


def test_a_set_of_format_1_is_replaced_with_nothing_lost(capsys):
    assert synth() == 0
    Path("set/.twd/written.json").unlink()
    Path("set/train.jsonl").write_text("corrected")
    before, own = contents("set"), add_own_files()
    assert synth("--seed", "1") == synth("--seed", "1", folder="fresh") == 0
    assert contents("set") == contents("fresh") | own
    (aside,) = Path("set/.twd").glob("replaced-*")
    assert {p.relative_to(aside).as_posix(): p.read_bytes() for p in aside.rglob("*") if p.is_file()} == before
    assert aside.name in capsys.readouterr().err


def test_stale_variants_go_and_those_of_another_draft_stay():
    assert vary("-n", "10") == vary("-n", "1", name="cups") == vary("-n", "2", "--seed", "1") == 0
    assert sorted(contents("out")) == ["cups-1.twd", "pens-1.twd", "pens-2.twd"]


def test_an_edited_variant_is_neither_replaced_nor_removed(capsys):
    assert vary("-n", "3") == 0
    Path("out/pens-3.twd").write_text("edited")
    before = contents("out")
    assert vary("-n", "3", "--seed", "1") == 2 and contents("out") == before
    assert vary("-n", "2", "--seed", "1") == 0 and contents("out")["pens-3.twd"] == b"edited"
    assert capsys.readouterr().err.count("pens-3.twd") == 2


def test_a_list_of_files_cannot_reach_out_of_its_folder():
    assert vary() == 0
    listed = json.loads((manifest := Path("out/.pens.variants.json")).read_text())
    Path("outside.twd").write_bytes(Path("out/pens-1.twd").read_bytes())
    manifest.write_text(json.dumps(listed | {"../outside.twd": listed["pens-1.twd"]}))
    assert vary("--seed", "1") == 0 and Path("outside.twd").exists()


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (json.dumps({"reply": DRAFT, "n": 1}), ["--reply-field", "replly"], 'its columns are "reply", "n"'),
        (json.dumps({"reply": DRAFT, "n": 1}), ["--answer-field", "gold"], 'its columns are "reply", "n"'),
        (json.dumps({"text": DRAFT}), [], 'its columns are "text"'),
        ("reply,answer\na,1\n", [], "not JSON"),
        ("\n", [], "holds no records"),
    ],
)
def test_a_filter_that_reads_no_record_leaves_the_earlier_output(text, options, message, capsys):
    assert main(["filter", write_jsonl("in.jsonl", [{"reply": DRAFT}]), "-o", "out"]) == 0
    before = contents("out")
    Path("in.jsonl").write_text(text)
    assert main(["filter", "in.jsonl", "-o", "out", *options]) == 2 and message in capsys.readouterr().err
    assert contents("out") == before and read_jsonl("out/kept.jsonl")


@pytest.mark.parametrize("command", ["solve", "check", "fix", "stats"])
def test_any_batch_that_reads_no_record_says_so(command, capsys):
    assert main([command, write_jsonl("in.jsonl", [{"text": DRAFT}])]) == 2
    assert 'its columns are "text"' in capsys.readouterr().err
    assert main([command, write_jsonl("in.jsonl", [])]) == 2


def test_a_filter_that_fails_on_every_record_leaves_the_earlier_output(monkeypatch, capsys):
    command = ["filter", write_jsonl("in.jsonl", [{"reply": DRAFT}]), "-o", "out"]
    assert main(command) == 0
    monkeypatch.setattr("twd.visalg.piles.Filter.decide", lambda *_: [][0])
    assert main(command) == 2 and "IndexError" in capsys.readouterr().err and read_jsonl("out/kept.jsonl")
