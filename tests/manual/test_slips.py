"""The mistakes of a first day: each gets a message that says what to do."""

import subprocess
import sys
from pathlib import Path

import pytest
from jsonl_files import write_jsonl

import twd
from twd.cli.main import main

SOUND = 'AMOUNT "Ann" 5\nTIMES "Ben" 3 "Ann"\nASK "Ben"\n'
OPEN = 'TIMES "Ben" 3 "Ann"\nASK "Ben"\n'


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("sound.twd").write_text(SOUND)
    Path("open.twd").write_text(OPEN)
    write_jsonl("set.jsonl", [{"draft": SOUND}] * 2)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("render set.jsonl -o a.png", "holds records"),
        ("vary sound.twd -o new.twd", "must be a folder"),
        ("filter set.jsonl -o kept.jsonl", "must be a folder"),
        ("dataset synth -o new.jsonl", "must be a folder"),
        ("run sound.twd -o a.png", "must be a folder"),
        ("stats sound.twd", "no record of sound.twd"),
        ("stats set.jsonl --reply-field text", "--reply-field"),
    ],
)
def test_a_wrong_kind_of_file_is_refused(command, message, capsys):
    before = set(Path().iterdir())
    assert main(command.split()) == 2
    assert message in capsys.readouterr().err and set(Path().iterdir()) == before


def test_filter_says_what_is_wrong_with_the_first_bad_record(capsys):
    write_jsonl("set.jsonl", [{"draft": SOUND}, {"draft": SOUND, "solution": 15}])
    assert main(["filter", "set.jsonl", "--answer-field", "solution"]) == 0
    assert 'line 1 of set.jsonl: it has no field "solution"' in capsys.readouterr().out


def test_unsolved_macros_get_their_verdict_and_a_proof_of_consistency(capsys):
    assert main(["check", "open.twd", "--proof", "a.smt2"]) == 1
    assert "fails: completeness" in capsys.readouterr().out
    assert Path("a.smt2").read_text().count("check-sat") == 1


@pytest.mark.parametrize("function", [twd.solve, twd.check, twd.fix, twd.draw, twd.steps])
def test_a_path_is_no_draft(function):
    with pytest.raises(twd.TwdError, match="expected a draft's text"):
        function(Path("sound.twd"))


def test_a_gold_answer_in_the_place_of_the_problem_is_warned_of():
    # A process warns only once.
    script = f"import twd; twd.reward({SOUND!r}, 99)"
    assert "answer=" in subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr


@pytest.mark.parametrize(("argv", "status", "shown"), [([], 2, "printable pages"), (["--version"], 0, "twd 0.")])
def test_the_bare_command_introduces_itself(argv, status, shown, capsys):
    with pytest.raises(SystemExit) as ending:
        main(argv)
    assert ending.value.code == status and shown in "".join(capsys.readouterr())


@pytest.mark.parametrize("line", ['MORE "Ben" $5 "Ann"', 'AMOUNT "Ann" 5 kg', 'AMOUNT "甲" 5元'])
def test_a_unit_beside_a_number_points_to_the_macro_for_units(line):
    assert 'UNIT "kg"' in twd.solve(line).diagnostics[0].message


def test_a_name_without_quotes_is_not_taken_for_a_unit():
    assert "UNIT" not in twd.solve('TIMES "Ben" 2 Ann').diagnostics[0].message
