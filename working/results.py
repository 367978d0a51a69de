"""What `steps` returns."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from .. import first_use
from ..dsl import Diagnostic, Draft
from ..solver.results import Status
from .operations import Kind


@dataclass(frozen=True)
class Stage:
    """The operations of one kind. `lines` are the statements that they draw, and `text` tells a pupil to."""

    kind: Kind
    lines: tuple[int, ...]
    text: str

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"lines": list(self.lines)}


@dataclass(frozen=True)
class Line:
    """`name = expression = result`. A line that only reads the figure or restates a number has no expression."""

    name: str
    expression: str
    result: str
    value: Fraction

    @property
    def text(self) -> str:
        return " = ".join(filter(None, (self.name, self.expression, self.result)))

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"value": str(self.value), "text": self.text}


@dataclass(frozen=True)
class Working:
    """The way to one proved answer. Where there are no `lines`, `formula` stands in for them.

    `conventions` are the kinds of assumption that it needs. `unit` is that of the lines, where the labels mix several.
    """

    question: str
    lines: tuple[Line, ...]
    value: Fraction
    answer: str
    formula: str | None = None
    conventions: tuple[str, ...] = ()
    unit: str | None = None

    def to_dict(self) -> dict[str, Any]:
        lines = [line.to_dict() for line in self.lines]
        return vars(self) | {"lines": lines, "value": str(self.value), "conventions": list(self.conventions)}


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

    def to_text(self) -> str:
        with first_use:
            from .plain import to_text

        return to_text(self)

    def to_markdown(self) -> str:
        with first_use:
            from .plain import to_markdown

        return to_markdown(self)

    def to_html(self, style: str = "boxes", theme: str = "colour") -> str:
        """One page that needs no other file, with the figure after each stage."""
        with first_use:
            from .page import to_html

        return to_html(self, style, theme)
