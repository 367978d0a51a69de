"""Reads input, and writes output whole or not at all."""

import argparse
import os
import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import BinaryIO, TypeVar

from ..dsl import TwdError
from ..dsl.limits import MAX_BYTES
from ..language import LANGUAGES

F = TypeVar("F", bound=str)
_FILE_SUFFIXES = (".twd", ".json", ".jsonl", ".csv", ".txt", ".png", ".svg", ".pdf", ".ggb")


def add_file_argument(parser: argparse.ArgumentParser, batch: bool = False) -> None:
    records = ', or a .jsonl file of {"id", "draft"} records' if batch else ""
    parser.add_argument("file", metavar="FILE", help=f"a draft or a model's reply (- for standard input){records}")


@contextmanager
def explained(action: str, name: str | Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise TwdError(f"cannot {action} {name}: {error.strerror or error}") from None


def is_batch(name: str) -> bool:
    return name.lower().endswith(".jsonl")


def format_of(path: Path, formats: Mapping[str, F]) -> F:
    """`formats` are by suffix."""
    if path.suffix.lower() not in formats:
        *others, last = formats
        raise TwdError(f"unknown format for {path}; end it in {', '.join(others)} or {last}")
    return formats[path.suffix.lower()]


def folder_for(path: Path) -> Path:
    """Whoever writes `-o kept.jsonl` expects a file, and would be puzzled by a folder of that name."""
    if path.suffix.lower() in _FILE_SUFFIXES and not path.is_dir():
        raise TwdError(f"the output must be a folder, but {path} is named like a file")
    return path


def open_input(name: str) -> AbstractContextManager[BinaryIO]:
    if name == "-" and sys.stdin is None:
        raise TwdError("cannot read standard input: it is closed")
    with explained("read", name):
        return nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb")


def read_text(name: str) -> str:
    if is_batch(name):
        raise TwdError(f"{name} holds records, but one text is needed here")
    with open_input(name) as stream, explained("read", name):
        data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise TwdError(f"{name} is larger than {MAX_BYTES:,} bytes")
    try:
        return data.decode()
    except UnicodeDecodeError:
        raise TwdError(f"{name} is not UTF-8 text; save it as UTF-8") from None


def write_files(contents: Mapping[Path, bytes], *inputs: str) -> None:
    """Writes all the files or none, and never over one of `inputs`."""
    for path in contents:
        if path.is_dir():
            raise TwdError(f"cannot write {path}: it is a folder")
        if path.exists() and any(name != "-" and Path(name).exists() and path.samefile(name) for name in inputs):
            raise TwdError(f"refusing to overwrite the input, {path}")
    # A link is written through, and a device such as /dev/stdout is written to, not replaced.
    devices = {path for path in contents if path.exists() and not path.is_file()}
    staged = {path: path.resolve().with_name(f".{path.name}.{os.getpid()}.tmp") for path in contents.keys() - devices}
    try:
        for path, temporary in staged.items():
            with explained("write", path):
                temporary.parent.mkdir(parents=True, exist_ok=True)
                temporary.write_bytes(contents[path])
                if path.exists():
                    shutil.copymode(path, temporary)
        for path in contents:
            with explained("write", path):
                staged[path].replace(path.resolve()) if path in staged else path.write_bytes(contents[path])
    finally:
        for temporary in staged.values():
            if temporary.exists():
                temporary.unlink()


def add_language_argument(
    parser: argparse.ArgumentParser, of: str = "words that twd adds (default: the draft's own)"
) -> None:
    parser.add_argument("--language", choices=LANGUAGES, help=f"of the {of}")
