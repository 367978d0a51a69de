"""Maps a function over a stream on all cores: in order, in flat memory, and past any one item's failure."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any, TypeVar

import cloudpickle

from ..dsl import TwdError

T = TypeVar("T")
R = TypeVar("R")
_CHUNKS_PER_WORKER = 3
_MOST_ON_WINDOWS = 61
# A forked worker starts with the libraries loaded. Python 3.14 no longer forks by default, and macOS cannot safely.
_START_METHOD = "fork" if sys.platform == "linux" else "spawn"
_job: Callable[[Any], Any]


@dataclass(frozen=True)
class Lost:
    """Stands for the result of an item that made the function raise, or its process die."""

    reason: str


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def worker_count(jobs: int | None) -> int:
    """As many as asked for, or one for each core, within what the system allows."""
    count = jobs or cores()
    return min(count, _MOST_ON_WINDOWS) if sys.platform == "win32" else count


def ordered_map(
    job: Callable[[T], R], items: Iterable[T], jobs: int | None, chunk: int
) -> Generator[tuple[T, R | Lost], None, None]:
    """Each item with its result. `job` may be a closure; items and results must pickle."""
    source = iter(items)
    chunks = iter(lambda: list(islice(source, chunk)), [])
    first = list(islice(chunks, worker_count(jobs)))
    if not first:
        return
    workers = _Workers(cloudpickle.dumps(job), len(first))
    try:
        pending = deque((batch, workers.submit(batch)) for batch in first)
        while pending:
            room = len(first) * _CHUNKS_PER_WORKER - len(pending)
            pending.extend((batch, workers.submit(batch)) for batch in islice(chunks, room))
            batch, future = pending.popleft()
            try:
                results = future.result()
            except BrokenProcessPool:
                # A death breaks every chunk in flight. Running items alone shows which, if any, is the cause.
                results = list(workers.one_by_one(batch))
                pending = deque((later, workers.submit(later)) for later, _ in pending)
            yield from zip(batch, results, strict=True)
    finally:
        workers.close()


class _Workers:
    def __init__(self, job: bytes, count: int) -> None:
        context = multiprocessing.get_context(_START_METHOD)
        self._start = partial(ProcessPoolExecutor, count, context, initializer=_set_up, initargs=(job,))
        self._executor = self._start()

    def submit(self, batch: list[Any]) -> Future[list[Any]]:
        try:
            return self._executor.submit(_run, batch)
        except BrokenProcessPool as error:
            failed: Future[list[Any]] = Future()
            failed.set_exception(error)
            return failed

    def one_by_one(self, batch: list[Any]) -> Iterator[Any]:
        self._restart()
        for item in batch:
            try:
                yield self.submit([item]).result()[0]
            except BrokenProcessPool:
                yield Lost("its worker process died")
                self._restart()

    def close(self) -> None:
        self._executor.shutdown(cancel_futures=True)

    def _restart(self) -> None:
        self.close()
        self._executor = self._start()


def _set_up(job: bytes) -> None:
    global _job
    # Ctrl-C reaches the workers too. They end at once and in silence, and the parent reports it.
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _job = cloudpickle.loads(job)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _run(batch: list[Any]) -> list[Any]:
    return [_attempt(item) for item in batch]


def _attempt(item: Any) -> Any:
    try:
        return _job(item)
    except TwdError as error:
        return Lost(str(error))
    except Exception as error:
        return Lost(f"{type(error).__name__}: {error}")
