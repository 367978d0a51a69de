"""The progress bar that a terminal shows."""

from collections.abc import Iterable
from threading import RLock
from typing import Any

from tqdm import tqdm

# Its monitor is a thread, and the workers may be forked.
tqdm.monitor_interval = 0
# Its own lock is a named semaphore, which Python 3.14 reports as leaked if the command is killed.
tqdm.set_lock(RLock())


def progress_bar(items: Iterable[Any], total: int | None, unit: str, shown: bool = True) -> Any:
    """The items, counted on standard error if that is a terminal."""
    return tqdm(items, total=total, unit=f" {unit}", leave=False, disable=None if shown else True)
