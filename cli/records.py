"""Reads the lines of a `.jsonl` or `.csv` file as records, and writes records as JSON."""

import csv
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ..dsl import TwdError
from .files import explained, open_input


class Line(NamedTuple):
    """It travels to a worker as bytes, since JSON may nest more deeply than pickle can follow."""

    number: int
    data: bytes

    def record(self) -> dict[str, Any]:
        """Raises `TwdError` if the line is no JSON object. The NaN that pandas writes for a blank is null."""
        try:
            record = json.loads(self.data.decode("utf-8-sig"), parse_constant=lambda _: None)
        except UnicodeDecodeError:
            raise TwdError("it is not UTF-8 text") from None
        except (ValueError, RecursionError) as error:
            raise TwdError(f"it is not JSON ({error})") from None
        if not isinstance(record, dict):
            raise TwdError("it is not a JSON object")
        return record

    def fault(self, name: str, reason: object) -> str:
        return f"line {self.number} of {name}: {reason}"


def read_lines(name: str) -> Iterator[Line]:
    """Those that are not blank."""
    with open_input(name) as lines, explained("read", name):
        yield from (Line(number, data) for number, data in enumerate(lines, start=1) if data.strip())


def read_records(name: str) -> Iterator[dict[str, Any]]:
    """Raises `TwdError` at the first line that is no record."""
    for line in read_lines(name):
        try:
            yield line.record()
        except TwdError as error:
            raise TwdError(line.fault(name, error)) from None


def read_csv_records(name: str) -> Iterator[dict[str, object]]:
    with explained("read", name), Path(name).open(encoding="utf-8-sig", newline="") as file:
        try:
            for row in (rows := csv.DictReader(file, strict=True)):
                if None in row:
                    raise TwdError(f"line {rows.line_num} of {name} has more cells than the header; quote its commas")
                yield {key: value for key, value in row.items() if value}
        except (UnicodeDecodeError, csv.Error) as error:
            raise TwdError(f"{name} is not CSV in UTF-8: {error}") from None


def json_text(data: dict[str, Any], indent: int | None = None) -> str:
    return json.dumps(data, ensure_ascii=False, indent=indent)


def json_line(record: dict[str, Any], indent: int | None = None) -> bytes:
    # Half of a surrogate pair goes back out as the escape that it came in as.
    return f"{json_text(record, indent)}\n".encode(errors="backslashreplace")


def print_json(data: dict[str, Any]) -> None:
    print(json_text(data))
