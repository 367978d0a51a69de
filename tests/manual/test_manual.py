"""Runs the manual's examples. A block tagged `text` is only shown."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from jsonl_files import read_jsonl, write_jsonl

import twd

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
# Their examples need a model, a cluster or a running server, and have tests of their own.
NEEDS_MORE = re.compile(r"import ray|from trl|from datasets|--model|twd (serve|train)|pip install|curl")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def examples(language):
    scripts = {page.name: "".join(b for b in blocks(page, language) if not NEEDS_MORE.search(b)) for page in PAGES}
    return [pytest.param(script, id=name) for name, script in scripts.items() if script]


def run(command, folder, **environment):
    path = f"{sysconfig.get_path('scripts')}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        command, cwd=folder, env=os.environ | {"PATH": path} | environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("script", examples("sh"))
def test_shell_examples_run(script, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    run(["bash", "-ec", script], tmp_path)


@pytest.mark.parametrize("script", examples("python"))
def test_python_examples_run(script, tmp_path):
    run([sys.executable, "-c", script], tmp_path)


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "dsl") and p.name != "rules.md"], ids=lambda p: p.name)
def test_drafts_are_solved(page):
    assert {twd.solve(draft).status for draft in blocks(page, "dsl")} == {"solved"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_shows_the_draft_that_the_demo_runs():
    assert twd.parse(blocks(PAGES[0], "dsl")[0]) == twd.parse((ROOT / "examples" / "carrots.twd").read_text("utf-8"))


@pytest.mark.engine
def test_the_ray_example_filters_on_a_local_cluster(tmp_path):
    sound = blocks(PAGES[0], "dsl")[0]
    records = [{"id": n, "draft": sound if n % 3 else sound.replace("VL 9", "VL 8")} for n in range(30)]
    write_jsonl(tmp_path / "drafts.jsonl", records)
    (tmp_path / "example.py").write_text(blocks(ROOT / "docs" / "scale.md", "python")[0])
    # Ray looks for a cloud around it, so it gets a network of its own with nothing but loopback.
    isolated = ["unshare", "--net", "sh", "-c", 'ip link set lo up && exec "$0" example.py', sys.executable]
    run(isolated, tmp_path, RAY_USAGE_STATS_ENABLED="0")
    kept = [record for part in (tmp_path / "kept").iterdir() for record in read_jsonl(part)]
    assert sorted(record["id"] for record in kept) == [n for n in range(30) if n % 3]
