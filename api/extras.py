"""Turns a failed import of an optional library into the command that installs it."""

from collections.abc import Iterator
from contextlib import contextmanager

from .. import first_use
from ..dsl import TwdError


class MissingExtraError(TwdError):
    """A feature needs libraries that the core install leaves out."""


@contextmanager
def needs_extra(extra: str, feature: str) -> Iterator[None]:
    """Put this round the imports of the libraries that `extra` installs."""
    try:
        with first_use:
            yield
    except ModuleNotFoundError as error:
        install = f'run `pip install ".[{extra}]"` in your checkout of twd'
        raise MissingExtraError(f'{feature} needs the extra "{extra}" ({error.name} is missing): {install}') from None
