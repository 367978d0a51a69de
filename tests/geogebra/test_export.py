import io
import json
import os
import re
import subprocess
import sys
import zipfile
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from models import AWKWARD_LABELS, PAPER, UNSOLVED, two_parts

from twd import DraftError, TwdError
from twd.api.exports import construction_of, export
from twd.cli.main import main

CARROTS = PAPER["fig12-carrots"]
RESULTS = {"verdict.json", "answer.json", "figure.png", "figure.svg", "model.ggb", "script.txt", "paste.txt"}


@pytest.fixture
def twd_on(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(text, command, *options):
        (tmp_path / "draft.twd").write_text(text, encoding="utf-8")
        return main([command, "draft.twd", *options])

    return run


def test_the_file_and_the_script_define_the_same_objects():
    archive = zipfile.ZipFile(io.BytesIO(export(CARROTS)))
    assert archive.namelist() == ["geogebra.xml"] and archive.infolist()[0].date_time[0] == 1980
    in_file = [e.get("label") for e in ElementTree.fromstring(archive.read("geogebra.xml")).iter("element")]
    assert in_file == re.findall(r"^(\w+)=", export(CARROTS, "script").decode(), re.MULTILINE)
    assert len(set(in_file)) == len(in_file)


@pytest.mark.parametrize("format", ["ggb", "script", "line"])
def test_the_same_draft_gives_the_same_bytes(format, tmp_path):
    code = f"import sys, twd; sys.stdout.buffer.write(twd.export({CARROTS!r}, {format!r}))"
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    other = subprocess.run([sys.executable, "-c", code], env=environment, cwd=tmp_path, capture_output=True).stdout
    assert export(CARROTS, format) == other


@pytest.mark.parametrize("label", AWKWARD_LABELS)
def test_the_pasted_form_is_one_line_with_no_word_of_a_label(label):
    line = export(two_parts("5 " + label.replace('"', r"\""), "7", (5, 7)), "line").decode()
    assert re.fullmatch(r'Execute\(\{"[^"\\\n]+"(,"[^"\\\n]+")*\}\)\n', line, re.ASCII) and line.isascii()
    assert "Delete" not in line and "Injected" not in line


@pytest.mark.parametrize("name", UNSOLVED)
def test_a_faulty_draft_is_static_and_says_so(name):
    script = export(UNSOLVED[name], "script").decode()
    assert "Static drawing" in script and "twdGiven" not in script and "Answer" not in script


def test_numbers_too_long_for_a_double_are_static():
    construction = construction_of(two_parts(10**20 + 1, 10**20 + 5, (10**20 + 1, 10**20 + 5)))
    assert "more digits" in construction.static_because


def test_bad_arguments_raise():
    with pytest.raises(DraftError):
        export("HL")
    with pytest.raises(TwdError, match="unknown format"):
        export(CARROTS, "pdf")


def test_export_takes_its_format_from_the_file_name(twd_on, tmp_path, capsys):
    assert twd_on(CARROTS, "export", "-o", "m.ggb") == twd_on(CARROTS, "export", "-o", "m.txt") == 0
    assert (tmp_path / "m.ggb").read_bytes() == export(CARROTS)
    assert (tmp_path / "m.txt").read_bytes() == export(CARROTS, "script")
    assert twd_on(CARROTS, "export", "--format", "line") == 0
    assert capsys.readouterr().out.encode() == export(CARROTS, "line")


@pytest.mark.parametrize("options", [[], ["-o", "m.png"], ["-o", "m.ggb", "--format", "line"]])
def test_export_refuses_an_unclear_destination(twd_on, tmp_path, capsys, options):
    assert twd_on(CARROTS, "export", *options) == 2
    assert capsys.readouterr().err.startswith("twd: ")
    assert [path.name for path in tmp_path.iterdir()] == ["draft.twd"]


def test_run_writes_every_result(twd_on, tmp_path, capsys):
    assert twd_on(CARROTS, "run", "-o", "out") == 0
    assert {path.name for path in (tmp_path / "out").iterdir()} == RESULTS
    assert json.loads((tmp_path / "out/answer.json").read_text())["answers"][0]["value"] == "33"
    assert json.loads((tmp_path / "out/verdict.json").read_text())["ok"]
    assert "Origin?  33" in capsys.readouterr().out


def test_run_on_a_faulty_draft_still_writes_its_figure_and_a_static_model(twd_on, tmp_path, capsys):
    assert twd_on(UNSOLVED["out of scale"], "run", "-o", "out") == 1
    assert {path.name for path in (tmp_path / "out").iterdir()} == RESULTS
    assert "static drawing" in capsys.readouterr().err


def test_run_writes_all_or_nothing(twd_on, tmp_path):
    assert twd_on("HL", "run", "-o", "out") == 2
    assert not (tmp_path / "out").exists()
    (tmp_path / "out/model.ggb").mkdir(parents=True)
    assert twd_on(CARROTS, "run", "-o", "out") == 2
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["model.ggb"]


def test_a_long_chain_of_percentages_moves_only_a_few_of_them():
    names, lines, length = ["Ann", "Ben", "Cal", "Dan", "Eve", "Fay", "Gus"], ['HL "Ann" 0 64', 'HB "64" N 0 0 64'], 64
    for row, (before, name) in enumerate(pairwise(names), start=1):
        end = length * 3 // 2
        lines += [f'HL "{name}" {row} {length} {end - length}', f"VL {length} {row - 1} {row}"]
        lines.append(f'HB "50% more than {before}" N {row} {length} {end}')
        length = end
    script = export("\n".join([*lines, 'VB "?" 0 0 6']), "script").decode()
    assert 1 <= len(re.findall(r"twdGiven\d+=Slider", script)) <= 4
