"""Runs jobs in warm processes, so that a slow draft holds neither the event loop nor anyone else's GIL.

`concurrent.futures` cannot stop a running job, and one death there fails every job in flight.
"""

import asyncio
import multiprocessing
import signal
import traceback
from collections.abc import Callable
from contextlib import nullcontext, suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar, cast

from anyio import to_thread

from ..dsl import TwdError

T = TypeVar("T")


class OverrunError(TwdError):
    """A job was stopped at the time limit."""


class Workers:
    def __init__(self, count: int, seconds: float, warm_up: Callable[[], object]) -> None:
        self._seconds, self._warm_up = seconds, warm_up
        self._all = [_Worker() for _ in range(count)]
        self._idle = asyncio.Queue[_Worker]()
        self._heavy_lane = asyncio.Semaphore(max(1, count // 2))
        self._recoveries = set[asyncio.Task[None]]()

    async def start(self) -> None:
        await asyncio.gather(*map(self._enlist, self._all))

    def stop(self) -> None:
        for recovery in self._recoveries:
            recovery.cancel()
        for worker in self._all:
            worker.stop()

    async def run(self, job: Callable[[], T], heavy: bool = False) -> T:
        """`job` and its result must pickle. Heavy jobs get half of the workers at most."""
        async with self._heavy_lane if heavy else nullcontext():
            worker = await self._idle.get()
            try:
                outcome = await to_thread.run_sync(worker.call, job, self._seconds)
            except BaseException:
                # The process may still answer, and that answer must not reach the next caller.
                recovery = asyncio.create_task(self._enlist(worker))
                self._recoveries.add(recovery)
                recovery.add_done_callback(self._recoveries.discard)
                raise
            self._idle.put_nowait(worker)
        if isinstance(outcome, Exception):
            raise outcome
        return cast(T, outcome)

    async def _enlist(self, worker: "_Worker") -> None:
        worker.restart()
        await to_thread.run_sync(worker.call, self._warm_up, None)
        self._idle.put_nowait(worker)


class _Worker:
    def __init__(self) -> None:
        self._process: multiprocessing.process.BaseProcess | None = None

    def restart(self) -> None:
        self.stop()
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_work, args=(far_end,), daemon=True)
        self._process.start()
        far_end.close()

    def call(self, job: Callable[[], Any], seconds: float | None) -> Any:
        self._pipe.send(job)
        if not self._pipe.poll(seconds):
            raise OverrunError(f"this took more than {seconds:g} s and was stopped; send a smaller draft")
        return self._pipe.recv()

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()


def _work(pipe: Connection) -> None:
    # Ctrl-C reaches the whole process group, and the server finishes its requests before it ends us.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(_outcome(pipe.recv()))


def _outcome(job: Callable[[], Any]) -> Any:
    try:
        return job()
    except TwdError as error:
        return error
    except Exception:
        return RuntimeError(f"a job failed in its worker:\n{traceback.format_exc()}")
