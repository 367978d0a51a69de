"""Collects streams of output on disk, so that they too are written whole or not at all."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from mmap import ACCESS_READ, mmap
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from .files import explained, write_files


@contextmanager
def spooled(paths: Iterable[Path], *inputs: str) -> Iterator[Callable[[Path, bytes], None]]:
    """Gives a function that appends to one of `paths`. They change only if the block ends well."""
    with ExitStack() as stack:
        spools = {}
        for path in paths:
            with explained("write", path):
                nearest = next(folder for folder in path.resolve().parents if folder.exists())
                spools[path] = stack.enter_context(TemporaryFile(dir=nearest))

        def append(path: Path, data: bytes) -> None:
            with explained("write", path):
                spools[path].write(data)

        yield append
        contents: dict[Path, Any] = {}
        for path, spool in spools.items():
            with explained("write", path):
                spool.flush()
                # An empty file cannot be mapped.
                contents[path] = (
                    stack.enter_context(mmap(spool.fileno(), 0, access=ACCESS_READ)) if spool.tell() else b""
                )
        write_files(contents, *inputs)
