"""What the command does when its output cannot be written, and what it may send to a terminal."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from drafting_aids import BOOKS
from jsonl_files import write_jsonl

from twd.cli import solve as solve_command
from twd.cli.main import main

TWD = Path(sys.executable).with_name("twd")
NAME = "A\x1b[2J\x9b31m\x07n"
MACROS = f'AMOUNT "{NAME}" 6\nMORE "Ben{NAME}" 5 "{NAME}"\nASK "Ben{NAME}"\n'


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("books.twd").write_text(BOOKS)
    write_jsonl("set.jsonl", [{"draft": BOOKS}] * 500)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(
    "command",
    [
        "solve books.twd >/dev/full",
        "solve set.jsonl --json >/dev/full",
        "expand books.twd -o /dev/full",
        "check books.twd >&-",
        "solve - <&-",
    ],
)
def test_a_full_disk_or_a_closed_stream_is_one_line(command):
    done = subprocess.run(f"{TWD} {command}", shell=True, capture_output=True, text=True)
    assert done.returncode == 2 and re.fullmatch("twd: cannot .*\n", done.stderr)


def test_a_closed_error_stream_keeps_messages_out_of_the_output():
    done = subprocess.run(f"{TWD} solve missing.twd 2>&-", shell=True, capture_output=True)
    assert (done.returncode, done.stdout) == (2, b"")


def test_a_fault_of_ours_has_a_status_of_its_own(monkeypatch, capsys):
    monkeypatch.setattr(solve_command, "solve", lambda *_, **__: [][0])
    assert main(["solve", "books.twd"]) == 70 and "IndexError" in capsys.readouterr().err


@pytest.mark.parametrize(
    "command",
    ["expand", "vary", "vary --json", "fix", "fix --diff", "solve --explain", "solve --json", "check", "steps",
     "steps --format markdown", "export --format script"],
)  # fmt: skip
@pytest.mark.parametrize(
    "text",
    [MACROS, MACROS + f'ASK "Cy{NAME}"', BOOKS.replace("Books", NAME).replace("N 0 0 60", "N 0 0 59")],
    ids=["sound", "unknown name", "floating"],
)
def test_no_command_prints_a_terminal_escape(command, text, capsys):
    Path("names.twd").write_text(text, "utf-8")
    main([*command.split(), "names.twd"])
    printed = "".join(capsys.readouterr())
    assert (printed or command == "fix --diff") and not re.search("[\x1b\x9b\x07]", printed)


def test_a_file_keeps_the_name_as_it_is():
    Path("names.twd").write_text(MACROS, "utf-8")
    assert main(["expand", "names.twd", "-o", "plain.twd"]) == 0
    assert NAME in Path("plain.twd").read_text("utf-8")
