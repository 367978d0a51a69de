"""The stages of a figure and the lines of a working, as data."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from .strokes import StrokeKind


@dataclass(frozen=True)
class Stage:
    """The operations of one kind. `lines` are the statements that they draw, and `text` tells a pupil to."""

    kind: StrokeKind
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
