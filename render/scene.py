"""A laid-out figure. Units are CSS pixels, x = 0 is where the bars start, and y grows downward."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from .options import Options
from .typeset import TextBlock

Point = tuple[float, float]
Side = Literal["N", "S", "E", "W"]


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def grown(self, margin: float) -> "Rect":
        return Rect(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    @staticmethod
    def around(rects: Iterable["Rect"]) -> "Rect":
        lefts, tops, rights, bottoms = zip(*rects, strict=True)
        return Rect(min(lefts), min(tops), max(rights), max(bottoms))


class Anchor(NamedTuple):
    """What an element hangs on, for writers that move it with the bars.

    `start` and `end` index the boundaries of `row`, and are None where a mark floats. A `VL` or `VB` reaches down to
    `last_row`. `level` counts outward from the bar on `side`, from 0.
    """

    row: int
    start: int | None = None
    end: int | None = None
    side: Side | None = None
    level: int = 0
    last_row: int | None = None


@dataclass(frozen=True, slots=True)
class Segment:
    """One part of a bar. Equal units share a `tone`."""

    line: int
    anchor: Anchor
    rect: Rect
    dashed: bool
    tone: int


@dataclass(frozen=True, slots=True)
class Curly:
    """A brace that fills `rect`, with its tip in the middle of the edge on the anchor's side."""

    line: int
    anchor: Anchor
    rect: Rect
    question: bool


@dataclass(frozen=True, slots=True)
class Rule:
    """A straight line: a `VL`, a guide from a brace's end to its bar, or a leader from a brace's tip to its label.

    `pieces` are the parts that are drawn, for a line breaks where it would run through a label.
    """

    line: int
    anchor: Anchor
    role: Literal["link", "guide", "leader"]
    pieces: tuple[tuple[Point, Point], ...]

    @property
    def rect(self) -> Rect:
        xs, ys = zip(*(point for piece in self.pieces for point in piece), strict=True)
        return Rect(min(xs), min(ys), max(xs), max(ys))


@dataclass(frozen=True, slots=True)
class Label:
    """Text, centred in `rect`. A bar's name is anchored on side W. The caption has line 0 and no anchor."""

    line: int
    anchor: Anchor | None
    rect: Rect
    role: Literal["given", "question", "answer", "blank", "caption"]
    block: TextBlock

    @property
    def text(self) -> str:
        return self.block.text

    @property
    def origin(self) -> Point:
        """The top left corner of the block."""
        left, top, right, bottom = self.rect
        return (left + right - self.block.width) / 2, (top + bottom - self.block.height) / 2


Element = Segment | Curly | Rule | Label


@dataclass(frozen=True)
class Scene:
    """Elements in painting order, inside `bounds`. `sentences` words each statement for screen readers, by line."""

    elements: tuple[Element, ...]
    bounds: Rect
    options: Options
    sentences: tuple[tuple[int, str], ...]
    language: str
    needs_chinese_font: bool

    def only(self, lines: Collection[int]) -> "Scene":
        """The caption and the statements on these lines, each where it was, in the same bounds."""
        kept = set(lines)
        return replace(
            self,
            elements=tuple(e for e in self.elements if e.line in kept or e.anchor is None),
            sentences=tuple(sentence for sentence in self.sentences if sentence[0] in kept),
        )
