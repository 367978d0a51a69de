"""Replaces the files of an earlier run, but only those that twd wrote and nobody has changed since."""

import json
import sys
from collections.abc import Iterable
from contextlib import suppress
from hashlib import file_digest
from pathlib import Path

from ..dsl import TwdError
from ..dsl.diagnostics import printable
from .files import write_files
from .records import json_line

# The digests that each file may have, by its path within the folder.
Manifest = dict[str, list[str]]


def replace_own_files(folder: Path, staging: Path, manifest: Path) -> list[Path]:
    """Moves the files of `staging` into `folder`, and removes those that `manifest` has from the last run.

    Returns the earlier files that stay because they were changed. Raises `TwdError`, with nothing touched, if a
    changed file or somebody else's is in the way.
    """
    new = {path.relative_to(staging).as_posix(): [_digest(path)] for path in staging.rglob("*") if path.is_file()}
    old = _read(manifest)
    known = {name: old.get(name, []) + new.get(name, []) for name in sorted(old.keys() | new.keys())}
    changed = [name for name, digests in known.items() if _is_other(folder / name, digests)]
    if blocking := [name for name in changed if name in new]:
        others = f" and {len(blocking) - 1:,} more" * (len(blocking) > 1)
        raise TwdError(
            f"refusing to replace {folder / blocking[0]}{others}, which twd did not write as it now is; "
            "move or delete it, or name another folder"
        )
    # Should the run die midway, each file is as the last run or as this one wrote it.
    write_files({manifest: json_line(known)})
    for name in new:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (staging / name).replace(folder / name)
    stale = old.keys() - new.keys() - set(changed)
    for name in stale:
        (folder / name).unlink(missing_ok=True)
    remove_empty_folders(folder, stale)
    write_files({manifest: json_line(dict(sorted(new.items())))})
    return [folder / name for name in changed]


def remove_empty_folders(folder: Path, names: Iterable[str]) -> None:
    """Removes the folders that these files were in, where nothing else is left."""
    for parent in sorted({parent for name in names for parent in Path(name).parents[:-1]}, reverse=True):
        with suppress(OSError):
            (folder / parent).rmdir()


def note_left(paths: list[Path]) -> None:
    if paths:
        others = f" and {len(paths) - 1:,} more" * (len(paths) > 1)
        print(
            printable(f"twd: left {paths[0]}{others} from an earlier run, which may have been edited"), file=sys.stderr
        )


def _read(manifest: Path) -> Manifest:
    """A folder may come from anyone, so a path that leads out of it is passed over."""
    try:
        listed = json.loads(manifest.read_bytes()) if manifest.exists() else {}
        inside = (name for name in listed if not Path(name).anchor and ".." not in Path(name).parts)
        return {name: list(listed[name]) for name in inside}
    except (ValueError, TypeError):
        raise TwdError(f"{manifest}, the list of the files that twd wrote, is damaged; name another folder") from None


def _is_other(path: Path, digests: list[str]) -> bool:
    return path.is_symlink() or path.is_dir() or (path.exists() and _digest(path) not in digests)


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()
