"""What `steps` returns."""

from dataclasses import dataclass, field
from typing import Any

from .. import first_use
from ..dsl import Diagnostic, Draft
from ..solver.solution import Status
from .outline import OutlineBlock, outline
from .stages_and_lines import Stage, Working
from .texts import as_markdown, as_text
from .words import WorkingWords


@dataclass(frozen=True)
class Steps:
    """`status` and `diagnostics` are those of `solve`. The stages' lines are those of `draft`."""

    status: Status
    language: str
    stages: tuple[Stage, ...] = ()
    workings: tuple[Working, ...] = ()
    diagnostics: tuple[Diagnostic, ...] = ()
    problem: str | None = None
    draft: Draft | None = field(default=None, repr=False)

    def to_dict(self) -> dict[str, Any]:
        return {
            "status": self.status,
            "language": self.language,
            "problem": self.problem,
            "stages": [stage.to_dict() for stage in self.stages],
            "workings": [working.to_dict() for working in self.workings],
            "diagnostics": [diagnostic.to_dict() for diagnostic in self.diagnostics],
        }

    def outline(self) -> list[OutlineBlock]:
        """Returns what the text, the Markdown and the page all say, in order."""
        return list(outline(self.status, self.problem, self.stages, self.workings, WorkingWords(self.language)))

    def to_text(self) -> str:
        return as_text(self.outline())

    def to_markdown(self) -> str:
        return as_markdown(self.outline())

    def to_html(self, style: str = "boxes", theme: str = "colour") -> str:
        """Returns one page that needs no other file, with the figure after each stage."""
        with first_use:
            from .page import as_html

        return as_html(self.outline(), self.draft, self.language, style, theme)
