"""The first step of every public function: from what the user wrote to a plain draft."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from ..dsl import Diagnostic, Draft, TwdError, parse


@dataclass(frozen=True)
class Loaded:
    """`draft` has only the four plain statements. `problem` is the word problem, if the text carries one.

    For an expansion, `origins` maps each of its lines to the macro that it draws, and `warnings` are on the macros.
    """

    draft: Draft
    problem: str | None = None
    origins: Mapping[int, int] = field(default_factory=dict)
    warnings: tuple[Diagnostic, ...] = ()

    def written_line(self, line: int) -> int:
        """The user's line for a line of `draft`."""
        return self.origins.get(line, line)

    def as_written(self, diagnostics: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
        """Diagnostics on `draft`, moved to the user's lines."""
        return (*dict.fromkeys(map(self._moved, diagnostics)), *self.warnings) if self.origins else tuple(diagnostics)

    def _moved(self, diagnostic: Diagnostic) -> Diagnostic:
        line = self.written_line(diagnostic.line)
        related = sorted(set(map(self.written_line, diagnostic.related)) - {line})
        return replace(diagnostic, line=line, column=1, related=tuple(related))


def parsed(source: str | Draft) -> Draft:
    if not isinstance(source, str | Draft):
        raise TwdError(f"expected a draft's text or a Draft, not {type(source).__name__}")
    return parse(source) if isinstance(source, str) else source


def load(source: str | Draft, language: str | None = None) -> Loaded:
    """`language` is that of an expansion's labels. Raises `DraftError`."""
    draft = parsed(source)
    if not draft.macros:
        return Loaded(draft, draft.problem)
    # Plain drafts are drawn without the solver's libraries.
    from .expansion import expand_macros

    plain, origins, warnings = expand_macros(draft, language)
    return Loaded(plain, draft.problem, origins, warnings)
