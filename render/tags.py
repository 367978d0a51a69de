"""A statement's label and its answer, measured and ready to be placed."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from ..dsl import Bar, Brace, Group
from ..readers.phrases import is_question
from .options import Options
from .scene import Anchor, Label, Rect
from .typeset import TextBlock, typeset

_FRAME = (12.0, 4.0)
_BLANK = (60.0, 28.0)
_GAP = 4.0
_ANSWER_WIDTH = 160.0

Role = Literal["given", "question", "answer", "blank"]


@dataclass(frozen=True, slots=True)
class Tag:
    """`parts` stand side by side, each with its width and height."""

    line: int
    parts: tuple[tuple[Role, TextBlock, float, float], ...]
    width: float
    height: float
    question: bool

    def labels(self, anchor: Anchor, left: float, middle: float) -> Iterator[Label]:
        for role, block, width, height in self.parts:
            rect = Rect(left, middle - height / 2, left + width, middle + height / 2)
            yield Label(self.line, anchor, rect, role, block)
            left += width + _GAP


def tag(statement: Bar | Brace | Group, options: Options, width: float, align: float = 0.5) -> Tag:
    label = statement.text
    question = is_question(label)
    parts: list[tuple[Role, TextBlock, float, float]] = []
    if is_blank(statement, options):
        parts.append(("blank", TextBlock(), *_BLANK))
    elif (block := typeset(label, width, align)).runs:
        parts.append(_framed("question", block) if question else ("given", block, block.width, block.height))
    if answer := options.answers.get(statement.line):
        parts.append(_framed("answer", typeset(answer, _ANSWER_WIDTH)))
    total = sum(part[2] + _GAP for part in parts) - _GAP if parts else 0.0
    return Tag(statement.line, tuple(parts), total, max((part[3] for part in parts), default=0.0), question)


def is_blank(statement: Bar | Brace | Group, options: Options) -> bool:
    return options.blank_labels and not isinstance(statement, Bar)


def _framed(role: Role, block: TextBlock) -> tuple[Role, TextBlock, float, float]:
    height = block.height + _FRAME[1]
    return role, block, max(block.width + _FRAME[0], min(height, 24.0)), height
