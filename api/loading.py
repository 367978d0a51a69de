"""The first step of every public function: from what the user wrote to a plain draft."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..dsl import Diagnostic, Draft, parse


@dataclass(frozen=True)
class Loaded:
    """`draft` has only the four plain statements. `problem` is the word problem, if the text carries one."""

    draft: Draft
    problem: str | None = None

    def written_line(self, line: int) -> int:
        """The user's line for a line of `draft`."""
        return line

    def as_written(self, diagnostics: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
        """Diagnostics on `draft`, moved to the user's lines."""
        return tuple(diagnostics)


def load(source: str | Draft) -> Loaded:
    """Raises `DraftError`."""
    return Loaded(parse(source) if isinstance(source, str) else source)
