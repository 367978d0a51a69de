"""Why well-formed macros have no answer, or no figure."""

from collections.abc import Iterable
from typing import Literal

from ..dsl import Diagnostic, DraftError


class UnsolvableError(DraftError):
    """The relations contradict each other, or leave a question open. `conflict` is a minimal set of lines."""

    def __init__(
        self,
        diagnostics: Iterable[Diagnostic],
        source: str = "",
        status: Literal["inconsistent", "underdetermined"] = "inconsistent",
        conflict: tuple[int, ...] = (),
    ) -> None:
        super().__init__(diagnostics, source)
        self.status, self.conflict = status, conflict


class UndrawableError(DraftError):
    """The macros have their answers, but no figure shows them."""
