"""Runs one function over the records of a `.jsonl` file, on all cores, with a line of output for each."""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any, Protocol, TypeVar

from ..dsl import Diagnostic, TwdError
from ..dsl.diagnostics import printable
from .records import Line, json_text, read_lines


class Result(Protocol):
    @property
    def status(self) -> str: ...

    def to_dict(self) -> dict[str, Any]: ...


R = TypeVar("R", bound=Result)
T = TypeVar("T")
U = TypeVar("U")


def add_jobs_argument(parser: argparse.ArgumentParser) -> None:
    def count(text: str) -> int:
        if int(text) < 1:
            raise ValueError(text)
        return int(text)

    parser.add_argument("-j", "--jobs", metavar="N", type=count, help="worker processes (default: one for each core)")


@contextmanager
def mapped(
    job: Callable[[T], U],
    items: Iterable[T],
    lost: Callable[[T, str], U],
    jobs: int | None = None,
    *,
    chunk: int = 32,
    progress: bool = True,
) -> Iterator[Iterable[U]]:
    """The results in order, with a progress bar on a terminal. `lost` makes one where `job` raised or crashed."""
    # A command on one draft waits for neither.
    from tqdm import tqdm

    from .pool import Lost, ordered_map

    # Its monitor is a thread, and the workers may be forked.
    tqdm.monitor_interval = 0
    with closing(ordered_map(job, items, jobs, chunk)) as pairs:
        results = (lost(item, result.reason) if isinstance(result, Lost) else result for item, result in pairs)
        total = len(items) if isinstance(items, list) else None
        with tqdm(results, total=total, unit=" records", leave=False, disable=None if progress else True) as bar:
            yield bar


def run_batch(
    name: str,
    apply: Callable[[dict[str, Any]], R],
    refuse: Callable[[tuple[Diagnostic, ...]], R],
    summarise: Callable[[R], str] | None,
    jobs: int | None = None,
) -> int:
    """`refuse` makes the result for a bad record. Without `summarise`, results are printed as JSON."""

    def shown(line: Line, record: dict[str, Any], result: R) -> tuple[str, str]:
        if summarise:
            return result.status, printable(f"{record.get('id', f'line {line.number}')}: {summarise(result)}")
        return result.status, json_text({"id": record.get("id")} | result.to_dict())

    def refused(line: Line, reason: object, code: str = "internal-error") -> tuple[str, str]:
        record = {}
        with suppress(TwdError):
            record = line.record()
        return shown(line, record, refuse((Diagnostic(code, line.fault(name, reason)),)))

    def job(line: Line) -> tuple[str, str]:
        try:
            record = with_draft(line.record())
        except TwdError as error:
            return refused(line, error, "bad-record")
        return shown(line, record, apply(record))

    statuses: Counter[str] = Counter()
    # Results on the terminal are their own sign of progress.
    with mapped(job, read_lines(name), refused, jobs, progress=not sys.stdout.isatty()) as results:
        for status, text in results:
            statuses[status] += 1
            print(text)
    sys.stdout.flush()
    counts = (f"{count:,} {status.replace('_', ' ')}" for status, count in statuses.most_common())
    print(", ".join([f"{statuses.total():,} records", *counts]), file=sys.stderr)
    return 0


def with_draft(record: dict[str, Any]) -> dict[str, Any]:
    if not isinstance(record.get("draft"), str):
        raise TwdError('it has no "draft" text')
    if not isinstance(record.get("problem") or "", str):
        raise TwdError('its "problem" is not text')
    return record
