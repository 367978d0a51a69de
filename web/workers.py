"""Runs jobs in warm processes, so that a slow draft holds neither the event loop nor anyone else's GIL.

`concurrent.futures` cannot stop a running job, and one death there fails every job in flight.
"""

import asyncio
import multiprocessing
import signal
import traceback
from collections.abc import Callable
from contextlib import nullcontext, suppress
from itertools import count
from multiprocessing.connection import Connection
from typing import Any, TypeVar, cast

from anyio import to_thread

from ..dsl import TwdError
from ..language import Message

T = TypeVar("T")


# How often a worker may die before the server gives up starting, or a request gives up waiting for one.
_MOST_TRIES = 3
_SECONDS_TO_WARM_UP, _LONGEST_PAUSE = 300, 5.0


class OverrunError(TwdError):
    """A job was stopped at the time limit."""


class NoWorkerError(TwdError):
    """Workers die as fast as they are started."""


class _NotTakenError(Exception):
    """A worker was dead before it took the job, which is therefore not to blame."""


class Workers:
    def __init__(self, count: int, seconds: float, warm_up: Callable[[], object]) -> None:
        self._seconds, self._warm_up = seconds, warm_up
        self._all = [_Worker() for _ in range(count)]
        self._idle = asyncio.Queue[_Worker]()
        self._heavy_lane = asyncio.Semaphore(max(1, count // 2))
        self._recoveries = set[asyncio.Task[None]]()
        # Those that have failed to warm up `_MOST_TRIES` times in a row, and are still being tried.
        self._failing = set[_Worker]()

    async def start(self) -> None:
        """Returns once every worker is warm or failing. Raises `NoWorkerError` if all are failing."""
        for worker in self._all:
            self._replace(worker)
        while self._idle.qsize() + len(self._failing) < len(self._all):
            await asyncio.sleep(0.02)
        self._require_workers()

    def stop(self) -> None:
        for recovery in self._recoveries:
            recovery.cancel()
        for worker in self._all:
            worker.stop()

    async def run(self, job: Callable[[], T], heavy: bool = False) -> T:
        """`job` and its result must pickle. Heavy jobs get half of the workers at most."""
        async with self._heavy_lane if heavy else nullcontext():
            outcome = await self._outcome_of(job)
        if isinstance(outcome, Exception):
            raise outcome
        return cast(T, outcome)

    async def _outcome_of(self, job: Callable[[], Any]) -> Any:
        for _ in range(len(self._all) + _MOST_TRIES):
            worker = await self._next_idle()
            try:
                outcome = await to_thread.run_sync(worker.call, job, self._seconds)
            except _NotTakenError:
                self._replace(worker)
            except BaseException:
                # The process may still answer, and that answer must not reach the next caller.
                self._replace(worker)
                raise
            else:
                self._idle.put_nowait(worker)
                return outcome
        raise NoWorkerError("the server's workers keep dying; it may be short of memory")

    async def _next_idle(self) -> "_Worker":
        waiting = asyncio.ensure_future(self._idle.get())
        try:
            while not (await asyncio.wait([waiting], timeout=1))[0]:
                self._require_workers()
        except BaseException:
            if not waiting.cancel():
                self._idle.put_nowait(waiting.result())
            raise
        return waiting.result()

    def _require_workers(self) -> None:
        if len(self._failing) == len(self._all):
            raise NoWorkerError("the server's workers die as they start; it may be short of memory")

    def _replace(self, worker: "_Worker") -> None:
        recovery = asyncio.create_task(self._enlist(worker))
        self._recoveries.add(recovery)
        recovery.add_done_callback(self._recoveries.discard)

    async def _enlist(self, worker: "_Worker") -> None:
        """Starts the worker afresh until it has warmed up."""
        for tries in count(1):
            with suppress(OSError, EOFError, OverrunError, _NotTakenError):
                worker.restart()
                await to_thread.run_sync(worker.call, self._warm_up, _SECONDS_TO_WARM_UP)
                break
            if tries >= _MOST_TRIES:
                self._failing.add(worker)
            await asyncio.sleep(min(tries / 10, _LONGEST_PAUSE))
        self._failing.discard(worker)
        self._idle.put_nowait(worker)


class _Worker:
    def __init__(self) -> None:
        self._process: multiprocessing.process.BaseProcess | None = None

    def restart(self) -> None:
        self.stop()
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        process = context.Process(target=_work, args=(far_end,), daemon=True)
        process.start()
        self._process = process
        far_end.close()

    def call(self, job: Callable[[], Any], seconds: float) -> Any:
        try:
            self._pipe.send(job)
            self._received(_SECONDS_TO_WARM_UP)
        except (OSError, EOFError):
            raise _NotTakenError from None
        return self._received(seconds)

    def _received(self, seconds: float) -> Any:
        if not self._pipe.poll(seconds):
            raise OverrunError(Message("too-slow", seconds=seconds))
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
            job = pipe.recv()
            pipe.send("taken")
            pipe.send(_outcome(job))


def _outcome(job: Callable[[], Any]) -> Any:
    try:
        return job()
    except TwdError as error:
        return error
    except Exception:
        return RuntimeError(f"a job failed in its worker:\n{traceback.format_exc()}")
