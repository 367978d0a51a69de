"""Writes a set's folder. The files of an earlier run stay until the new ones are whole."""

import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkdtemp

from filelock import FileLock, Timeout

from ..dsl import TwdError
from ..dsl.diagnostics import printable
from ..visalg.dataset.folder import ENTRIES, OWN_NAME, SetEntry
from .files import explained, folder_for
from .ownership import note_left, remove_empty_folders, replace_own_files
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


def write_set(folder: Path, entries: Iterable[SetEntry]) -> None:
    """Into a `claimed` folder."""
    staging, manifest = folder / _MARK / "staging", folder / _MARK / "written.json"
    shutil.rmtree(staging, ignore_errors=True)
    try:
        for entry in entries:
            with explained("write", folder):
                for name, data in ({name: json_line(row) for name, row in entry.rows.items()} | entry.files).items():
                    (staging / name).parent.mkdir(parents=True, exist_ok=True)
                    with (staging / name).open("ab") as file:
                        file.write(data)
        with explained("write", folder):
            if not manifest.exists():
                _set_aside_unlisted(folder)
            note_left(replace_own_files(folder, staging, manifest))
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _set_aside_unlisted(folder: Path) -> None:
    """A set of format 1 has no list of its files. They are known by their names, and kept in case one was edited."""
    paths = [path for entry in ENTRIES for path in (folder / entry, *(folder / entry).rglob("*")) if path.is_file()]
    names = [name for path in paths if OWN_NAME.fullmatch(name := path.relative_to(folder).as_posix())]
    if not names:
        return
    aside = Path(mkdtemp(prefix="replaced-", dir=folder / _MARK))
    for name in names:
        (aside / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).rename(aside / name)
    remove_empty_folders(folder, names)
    print(printable(f"twd: moved the earlier set's files to {aside}, which you may delete"), file=sys.stderr)
