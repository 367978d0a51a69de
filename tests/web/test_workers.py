"""One job's slowness, death or failure is its own."""

import asyncio
import os
import signal
import time
from functools import partial

import pytest

from twd.web.workers import NoWorkerError, OverrunError, Workers

ANSWER = partial(pow, 2, 5)


def with_workers(count, seconds, scenario, warm_up=int):
    async def main():
        workers = Workers(count, seconds, warm_up)
        try:
            await workers.start()
            await asyncio.wait_for(scenario(workers), 120)
        finally:
            workers.stop()

    asyncio.run(main())


def wait_for_file(path):
    path.with_name("started").touch()
    while not path.exists():
        time.sleep(0.01)
    return "released"


def test_heavy_jobs_leave_workers_for_the_rest(tmp_path):
    async def scenario(workers):
        blocked = partial(wait_for_file, tmp_path / "go")
        heavy = [asyncio.create_task(workers.run(blocked, heavy=True)) for _ in range(3)]
        await asyncio.sleep(0)
        assert await workers.run(ANSWER) == 32
        (tmp_path / "go").touch()
        assert await asyncio.gather(*heavy) == ["released"] * 3

    with_workers(2, 600, scenario)


@pytest.mark.parametrize(
    ("job", "error"),
    [(partial(time.sleep, 600), OverrunError), (partial(os._exit, 1), EOFError), (partial(int, "x"), RuntimeError)],
    ids=["overruns", "dies", "raises"],
)
def test_the_next_job_runs_after_one_that(job, error):
    async def scenario(workers):
        with pytest.raises(error):
            await workers.run(job)
        assert await workers.run(ANSWER) == 32

    with_workers(1, 3 if error is OverrunError else 600, scenario)


def test_a_cancelled_jobs_answer_reaches_nobody(tmp_path):
    async def scenario(workers):
        abandoned = asyncio.create_task(workers.run(partial(wait_for_file, tmp_path / "go")))
        while not (tmp_path / "started").exists():
            await asyncio.sleep(0.01)
        abandoned.cancel()
        (tmp_path / "go").touch()
        assert await workers.run(ANSWER) == 32

    with_workers(1, 600, scenario)


def die_for_each_file_in(folder):
    for path in folder.iterdir():
        path.unlink()
        os._exit(1)


def test_a_worker_that_dies_while_warming_up_is_replaced(tmp_path):
    async def scenario(workers):
        (tmp_path / "again").touch()
        with pytest.raises(EOFError):
            await workers.run(partial(os._exit, 1))
        assert await workers.run(ANSWER) == 32

    (tmp_path / "at the start").touch()
    with_workers(1, 600, scenario, partial(die_for_each_file_in, tmp_path))


def test_a_request_does_not_wait_for_workers_that_keep_dying(tmp_path):
    async def scenario(workers):
        for death in range(100):
            (tmp_path / str(death)).touch()
        with pytest.raises(EOFError):
            await workers.run(partial(os._exit, 1))
        with pytest.raises(NoWorkerError):
            await workers.run(ANSWER)

    with_workers(1, 600, scenario, partial(die_for_each_file_in, tmp_path))


def test_a_worker_that_died_idle_costs_no_request():
    async def scenario(workers):
        os.kill(await workers.run(os.getpid), signal.SIGKILL)
        assert await workers.run(ANSWER) == 32

    with_workers(1, 600, scenario)
