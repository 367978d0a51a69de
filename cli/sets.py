"""Writes a set's folder. The files of an earlier run stay until the new ones are whole."""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from ..dsl import TwdError
from ..visalg.dataset.layout import ENTRIES, Entry
from .files import explained, folder_for
from .records import json_line

_MARK = ".twd"


@contextmanager
def claimed(folder: Path, *inputs: str) -> Iterator[Path]:
    """Holds the folder for one run, and gives the place in it for that run's own files."""
    own = folder_for(folder) / _MARK
    if any(Path(name).resolve().is_relative_to(folder.resolve() / entry) for name in inputs for entry in ENTRIES):
        raise TwdError(f"refusing to overwrite the input, which is in {folder}")
    with explained("write", folder):
        if folder.exists() and not own.is_dir() and any(folder.iterdir()):
            raise TwdError(f"{folder} holds other files; name a new or empty folder")
        own.mkdir(parents=True, exist_ok=True)
        try:
            lock = FileLock(own / "lock").acquire(blocking=False)
        except Timeout:
            raise TwdError(f"another run is writing {folder}") from None
    with lock:
        yield own


def write_set(folder: Path, entries: Iterable[Entry]) -> None:
    """Into a `claimed` folder."""
    staging = folder / _MARK / "staging"
    shutil.rmtree(staging, ignore_errors=True)
    for entry in entries:
        with explained("write", folder):
            for name, data in ({name: json_line(row) for name, row in entry.rows.items()} | entry.files).items():
                (staging / name).parent.mkdir(parents=True, exist_ok=True)
                with (staging / name).open("ab") as file:
                    file.write(data)
    with explained("write", folder):
        (old := staging / "old").mkdir(parents=True)
        for name in ENTRIES:
            for source, target in ((folder, old), (staging, folder)):
                if (source / name).exists():
                    (source / name).rename(target / name)
        shutil.rmtree(staging)
