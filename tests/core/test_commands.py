import io
import json
import subprocess
import sys

import pytest
from drafting_aids import BOOKS, CARROTS, scaled
from jsonl_files import write_jsonl

import twd
from twd.cli.main import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*argv, text=BOOKS):
        (tmp_path / "in.twd").write_bytes(text if isinstance(text, bytes) else text.encode())
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(BOOKS.encode())))
        return main(argv), *capsys.readouterr()

    return run


@pytest.mark.parametrize("command", ["solve", "check", "fix"])
def test_json_is_the_library_result(run, command):
    for name in ("in.twd", "-"):
        status, out, _ = run(command, name, "--json")
        assert (status, json.loads(out)) == (0, getattr(twd, command)(BOOKS).to_dict())


def test_solve_prints_the_answer_and_its_formula(run):
    assert run("solve", "in.twd", text=CARROTS)[1].startswith("Origin?  33\n    formula: 3*(3 + 6) + 6\n")


def test_check_points_at_the_fault(run):
    status, out, _ = run("check", "in.twd", text=BOOKS.replace("S 0 0 42", "S 0 0 40"))
    assert status == 1
    assert out.startswith('in.twd:4:1: error[floating-brace]: "Books" has no boundary at 40; the nearest is at 42\n')


def test_check_takes_a_problem_and_writes_a_proof(run, tmp_path):
    assert run("check", "in.twd", "--problem", "60 books, 18 left", "--proof", "p.smt2")[0] == 0
    assert (tmp_path / "p.smt2").read_text("utf-8") == twd.prove(BOOKS)
    assert run("check", "in.twd", "--problem", "50 books, 18 left")[0] == 1


@pytest.mark.parametrize(
    ("argv", "text", "cause"),
    [
        (("solve", "missing.twd"), BOOKS, "cannot read missing.twd"),
        (("solve", "."), BOOKS, "cannot read ."),
        (("check", "in.twd"), BOOKS.encode("utf-16"), "not UTF-8"),
        (("solve", "in.twd"), "", "empty"),
        (("solve", "in.twd"), "x" * 1_000_001, "larger than"),
        (("render", "in.twd", "-o", "out.png"), "HL", "expected a label"),
        (("render", "in.twd", "-o", "out.gif"), BOOKS, ".png, .svg or .pdf"),
        (("check", "in.twd", "--proof", "./in.twd"), BOOKS, "refusing to overwrite"),
        (("check", "in.twd", "--proof", "in.twd/p.smt2"), BOOKS, "cannot write"),
        (("rules", "nothing"), BOOKS, "no rule"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_is_named_and_leaves_no_file(run, tmp_path, argv, text, cause):
    status, out, err = run(*argv, text=text)
    assert status == 2
    assert cause in out + err
    assert [path.name for path in tmp_path.iterdir()] == ["in.twd"]


def test_a_bad_record_costs_only_its_own_line(run, tmp_path):
    good = json.dumps({"id": "好", "draft": BOOKS}).encode()
    (tmp_path / "in.jsonl").write_bytes(
        b"\r\n".join([b"\xef\xbb\xbf" + good, b"{", b'{"id": 7}', b"\xff", b"", b"[]", good])
    )
    results = [json.loads(line) for line in run("solve", "in.jsonl", "--json")[1].splitlines()]
    assert [result["id"] for result in results] == ["好", None, 7, None, None, "好"]
    assert [result["status"] for result in results] == ["solved", *["invalid"] * 4, "solved"]


@pytest.mark.parametrize(("suffix", "magic"), [("png", b"\x89PNG"), ("svg", b"<svg"), ("pdf", b"%PDF")])
def test_render(run, tmp_path, suffix, magic):
    assert run("render", "in.twd", "-o", f"new/figure.{suffix}")[0] == 0
    assert magic in (tmp_path / "new" / f"figure.{suffix}").read_bytes()[:100]


def test_a_figure_shows_answers_and_faults_only_on_request():
    assert b"33" not in b"".join(part.split(b">")[-1] for part in twd.draw(CARROTS).split(b"</"))
    assert b"33" in b"".join(part.split(b">")[-1] for part in twd.draw(CARROTS, answers=True).split(b"</"))
    faulty = CARROTS.replace("VL 9", "VL 8")
    assert twd.draw(faulty, mark_faults=True) != twd.draw(faulty)
    assert twd.draw(CARROTS, mark_faults=True) == twd.draw(CARROTS)


def test_fix_writes_only_when_told(run, tmp_path):
    assert '+HL "Books" 0 42 18' in run("fix", "in.twd", "--diff", text=scaled(BOOKS, 2))[1]
    assert (tmp_path / "in.twd").read_text() == scaled(BOOKS, 2)
    assert run("fix", "in.twd", "--write", text=scaled(BOOKS, 2))[0] == 0
    assert (tmp_path / "in.twd").read_text() == BOOKS


def test_starting_the_command_loads_no_heavy_library(tmp_path):
    code = "import sys, twd.cli.main; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True).stdout.split()
    assert "twd.cli.main" in loaded
    assert not {"z3", "sympy", "networkx", "matplotlib", "textx"} & set(loaded)


def test_a_plain_svg_waits_for_no_solver(tmp_path):
    (tmp_path / "in.twd").write_text(BOOKS)
    code = "import sys; from twd.cli.main import main; main(['render', 'in.twd', '-o', 'a.svg']); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True).stdout.split()
    assert (tmp_path / "a.svg").exists() and "textx" in loaded
    assert not {"z3", "sympy", "networkx", "matplotlib"} & set(loaded)


def test_fix_judges_a_record_against_its_problem(tmp_path, capsys):
    records = write_jsonl(tmp_path / "set.jsonl", [{"draft": BOOKS, "problem": "Of 50, 8 are left."}, {"draft": BOOKS}])
    assert main(["fix", str(records), "--json", "-j", "1"]) == 0
    assert [json.loads(line)["status"] for line in capsys.readouterr().out.splitlines()] == ["failed", "ok"]


@pytest.mark.parametrize("blank", ["", " ", "\n"])
def test_a_blank_problem_leaves_the_drafts_own_in_force(blank):
    assert twd.check(f'PROBLEM "Of 50, 8 are left."\n{BOOKS}', blank).status == "failed"
