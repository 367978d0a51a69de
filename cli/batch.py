"""Runs one function over the records of a `.jsonl` file, a line of output for each."""

import json
from collections.abc import Callable, Iterator
from typing import Any, Protocol, TypeVar

from ..dsl import Diagnostic
from ..dsl.diagnostics import printable
from .files import open_input


class Result(Protocol):
    def to_dict(self) -> dict[str, Any]: ...


R = TypeVar("R", bound=Result)


def is_batch(name: str) -> bool:
    return name.lower().endswith(".jsonl")


def print_json(data: dict[str, Any]) -> None:
    print(json.dumps(data, ensure_ascii=False))


def run_batch(
    name: str,
    apply: Callable[[dict[str, Any]], R],
    refuse: Callable[[tuple[Diagnostic, ...]], R],
    summarise: Callable[[R], str] | None,
) -> int:
    """`refuse` makes the result for a bad record. Without `summarise`, results are printed as JSON."""
    for number, record, fault in _records(name):
        result = refuse((Diagnostic("bad-record", f"line {number} of {name}: {fault}"),)) if fault else apply(record)
        if summarise:
            print(printable(f"{record.get('id', f'line {number}')}: {summarise(result)}"))
        else:
            print_json({"id": record.get("id")} | result.to_dict())
    return 0


def _records(name: str) -> Iterator[tuple[int, dict[str, Any], str]]:
    with open_input(name) as lines:
        for number, line in enumerate(lines, start=1):
            if line.strip():
                yield number, *_record(line)


def _record(line: bytes) -> tuple[dict[str, Any], str]:
    try:
        record = json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        return {}, "it is not UTF-8 text"
    except (ValueError, RecursionError) as error:
        return {}, f"it is not JSON ({error})"
    if not isinstance(record, dict):
        return {}, "it is not a JSON object"
    if not isinstance(record.get("draft"), str):
        return record, 'it has no "draft" text'
    if not isinstance(record.get("problem") or "", str):
        return record, 'its "problem" is not text'
    return record, ""
