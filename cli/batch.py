"""Runs one function over the records of a `.jsonl` file, on all cores, with a line of output for each."""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any, NamedTuple, Protocol, TypeVar

from ..dsl import Diagnostic, TwdError
from ..dsl.diagnostics import printable
from ..language import Message
from ..visalg.columns import columns_of, value_in
from .records import RecordLine, json_text, read_lines


class Reportable(Protocol):
    @property
    def status(self) -> str: ...

    def to_dict(self) -> dict[str, Any]: ...


class _Printed(NamedTuple):
    """A record's line of output. `kind` is its status, or the code of the `fault` that kept it from having one."""

    kind: str
    text: str
    fault: str = ""


R = TypeVar("R", bound=Reportable)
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
    from .pool import Lost, ordered_map
    from .progress import progress_bar

    with closing(ordered_map(job, items, jobs, chunk)) as pairs:
        results = (lost(item, result.reason) if isinstance(result, Lost) else result for item, result in pairs)
        total = len(items) if isinstance(items, list) else None
        with progress_bar(results, total, "records", progress) as bar:
            yield bar


def run_batch(
    name: str,
    apply: Callable[[dict[str, Any]], R],
    refuse: Callable[[tuple[Diagnostic, ...]], R],
    summarise: Callable[[R], str] | None,
    jobs: int | None = None,
) -> int:
    """`refuse` makes the result for a bad record. Without `summarise`, results are printed as JSON."""

    def shown(line: RecordLine, record: dict[str, Any], result: R) -> _Printed:
        id = value_in(record, "id")
        if summarise:
            return _Printed(
                result.status, printable(f"{f'line {line.number}' if id is None else id}: {summarise(result)}")
            )
        return _Printed(result.status, json_text({"id": id} | result.to_dict()))

    def refused(line: RecordLine, reason: object, code: str = "internal-error") -> _Printed:
        record = {}
        with suppress(TwdError):
            record = line.record()
        fault = line.fault(name, reason)
        return shown(line, record, refuse((Diagnostic(code, Message("text.verbatim", text=fault)),)))._replace(
            kind=code, fault=fault
        )

    def job(line: RecordLine) -> _Printed:
        try:
            record = with_draft(line.record())
        except TwdError as error:
            return refused(line, error, "bad-record")
        return shown(line, record, apply(record))

    kinds: Counter[str] = Counter()
    first_fault = ""
    # Results on the terminal are their own sign of progress.
    with mapped(job, read_lines(name), refused, jobs, progress=not sys.stdout.isatty()) as results:
        for kind, text, fault in results:
            kinds[kind] += 1
            first_fault = first_fault or fault
            print(text)
    sys.stdout.flush()
    if kinds.total() == kinds["bad-record"]:
        raise TwdError(f"no record of {name} could be read. The first: {first_fault}" if kinds else f"{name} is empty")
    counts = (f"{count:,} {kind.replace('_', ' ')}" for kind, count in kinds.most_common())
    print(", ".join([f"{kinds.total():,} records", *counts]), file=sys.stderr)
    return 0


def with_draft(record: dict[str, Any]) -> dict[str, Any]:
    """The record's `id`, `draft` and `problem`, under just those names. Raises `TwdError` if it has no draft."""
    found = {name: value for name in ("id", "draft", "problem") if (value := value_in(record, name)) is not None}
    if not isinstance(found.get("draft"), str):
        raise TwdError(f'it has no "draft" text; {columns_of(record)}')
    if not isinstance(found.get("problem") or "", str):
        raise TwdError('its "problem" is not text')
    return found
