import json
import os
import signal
import subprocess
import sys
from contextlib import closing
from itertools import count, islice

import pytest
from jsonl_files import write_jsonl
from replies import BOOKS, LEAKED

import twd
from twd.cli import pool
from twd.cli.main import main
from twd.cli.pool import Lost, ordered_map

TWD = [sys.executable, "-c", "import sys; from twd.cli.main import main; sys.exit(main())"]


def test_a_death_or_an_error_costs_one_item():
    def job(n):
        if n in (0, 41, 42, 99):
            os._exit(1)
        return 100 // (n - 50)

    results = dict(ordered_map(job, range(100), jobs=2, chunk=8))
    assert list(results) == list(range(100))
    assert [n for n, result in results.items() if isinstance(result, Lost)] == [0, 41, 42, 50, 99]
    assert all(result == 100 // (n - 50) for n, result in results.items() if not isinstance(result, Lost))


def test_it_reads_only_a_little_ahead():
    endless = count()
    with closing(ordered_map(abs, endless, jobs=2, chunk=8)) as results:
        assert [result for _, result in islice(results, 500)] == list(range(500))
    assert next(endless) < 600


@pytest.mark.parametrize("command", ["solve", "check", "fix"])
def test_batches_give_the_library_s_results_in_order(command, tmp_path, capsys):
    records = [{"id": n, "draft": (BOOKS, LEAKED, "no")[n % 3]} for n in range(100)]
    assert main([command, write_jsonl(tmp_path / "in.jsonl", [*records, {"id": "bad"}]), "--json"]) == 0
    printed = capsys.readouterr()
    *results, bad = map(json.loads, printed.out.splitlines())
    assert results == [{"id": r["id"]} | getattr(twd, command)(r["draft"]).to_dict() for r in records]
    assert (bad["id"], bad["diagnostics"][0]["code"]) == ("bad", "bad-record")
    assert printed.err.startswith("101 records, ")


@pytest.mark.parametrize(
    ("stop", "status"),
    [
        (lambda process: os.killpg(process.pid, signal.SIGINT), 130),
        (lambda process: process.stdout.close(), 141),
        (lambda process: process.kill(), -signal.SIGKILL),
    ],
    ids=["Ctrl-C", "closed pipe", "killed"],
)
def test_a_stopped_batch_ends_in_silence_with_its_workers(stop, status, tmp_path):
    name = write_jsonl(tmp_path / "in.jsonl", [{"draft": BOOKS}] * 50_000)
    with subprocess.Popen(
        [*TWD, "solve", name],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        cwd=tmp_path,
        start_new_session=True,
        # A shell's background jobs inherit a deaf ear for Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdout.readline()
        stop(process)
        # The workers hold the pipe too, so it ends only when they have.
        assert process.communicate(timeout=60)[1] == b""
    assert process.returncode == status


def test_windows_gets_no_more_workers_than_it_allows(monkeypatch):
    monkeypatch.setattr(pool, "cores", lambda: 128)
    assert pool.worker_count(None) == 128
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        counts = [pool.worker_count(jobs) for jobs in (None, 62, 4)]
    assert counts == [61, 61, 4]
