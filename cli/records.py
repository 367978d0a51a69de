"""Reads the lines of a `.jsonl` or `.csv` file as records, and writes records as JSON."""

import csv
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from ..dsl import TwdError
from ..visalg.columns import folded
from .files import explained, open_input

# An empty row, or the line that tells Excel the delimiter.
_NO_HEADER = re.compile(r"(?:sep=)?[,;\s]*")
_DECIMAL_COMMA = re.compile(r"\s*-?\d+,\d+\s*")
_THOUSANDS_OR_DECIMAL = re.compile(r"\s*-?[1-9]\d{0,2}[,.]\d{3}\s*")
# `json` leaves these as they are, and a terminal may obey them.
_UNESCAPED_CONTROL = re.compile("[\x7f-\x9f]")


class RecordLine(NamedTuple):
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


def read_lines(name: str) -> Iterator[RecordLine]:
    """Those that are not blank."""
    with open_input(name) as lines, explained("read", name):
        yield from (RecordLine(number, data) for number, data in enumerate(lines, start=1) if data.strip())


def read_records(name: str) -> Iterator[dict[str, Any]]:
    """Raises `TwdError` at the first line that is no record."""
    for line in read_lines(name):
        try:
            yield line.record()
        except TwdError as error:
            raise TwdError(line.fault(name, error)) from None


def read_csv_records(name: str) -> Iterator[dict[str, object]]:
    """The rows that are not empty. Cells are parted by whichever of comma, semicolon and tab the header has most."""
    with explained("read", name), Path(name).open(encoding="utf-8-sig", newline="") as file:
        try:
            skipped, header = next(
                ((n, line) for n, line in enumerate(file) if not _NO_HEADER.fullmatch(line)), (0, "")
            )
            delimiter = max(",;\t", key=header.count)
            rows = csv.DictReader(chain([header], file), delimiter=delimiter, strict=True)
            _require_distinct(rows.fieldnames or (), name)
            for row in rows:
                place = f"line {skipped + rows.line_num} of {name}"
                if any(row.pop(None, ())):
                    raise TwdError(f"{place} has more cells than the header; quote its commas and semicolons")
                if cells := {key: value for key, value in row.items() if value and value.strip()}:
                    yield {key: _with_point(text, place) if delimiter == ";" else text for key, text in cells.items()}
        except (UnicodeDecodeError, csv.Error) as error:
            raise TwdError(f"{name} is not CSV in UTF-8: {error}") from None


def _require_distinct(columns: Iterable[str], name: str) -> None:
    for column, count in Counter(filter(None, map(folded, columns))).items():
        if count > 1:
            raise TwdError(f'{name} has {count} columns named "{column}"')


def _with_point(cell: str, place: str) -> str:
    """A spreadsheet parts cells by semicolons where its decimal mark is the comma."""
    if _THOUSANDS_OR_DECIMAL.fullmatch(cell):
        raise TwdError(
            f"{place}: {cell} may be a decimal or thousands; write it with no mark, or add a 0 to its decimals"
        )
    return cell.replace(",", ".") if _DECIMAL_COMMA.fullmatch(cell) else cell


def json_text(data: dict[str, Any], indent: int | None = None) -> str:
    text = json.dumps(data, ensure_ascii=False, indent=indent)
    return _UNESCAPED_CONTROL.sub(lambda control: f"\\u{ord(control[0]):04x}", text)


def json_line(record: dict[str, Any], indent: int | None = None) -> bytes:
    # Half of a surrogate pair goes back out as the escape that it came in as.
    return f"{json_text(record, indent)}\n".encode(errors="backslashreplace")


def print_json(data: dict[str, Any]) -> None:
    print(json_text(data))
