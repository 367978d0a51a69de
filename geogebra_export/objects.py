"""Writes each element of a scene as GeoGebra objects."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

from ..render import Curly, Element, Label, Rect, Rule, Segment
from ..render.fonts import text_width
from ..render.shapes import curly
from ..render.themes import PALETTES, PAPER
from ..render.typeset import FONT_SIZE
from .algebra import Algebra
from .construction import Drawn, Variable
from .controls import SHOW_ANSWER
from .label_lines import lines_of
from .positions import UNIT, Positions, pixels
from .syntax import decimal, plus

PALETTE = PALETTES["colour"]
_LINE_HEIGHT, _BASELINE_DROP = 20.0, 5.0
_MODEL_BRACE = 1000
_SHORTEST_FULL_CURL = 36.0


def height(y: float) -> str:
    return decimal(-y / UNIT)


def _path(points: Iterable[tuple[str, str]], command: str = "PolyLine") -> str:
    return f"{command}({{{','.join(f'({x},{y})' for x, y in points)}}})"


@cache
def _brace_points() -> list[tuple[int, float, float]]:
    """The scene's brace as points: the end or middle that each is near, its offset from that, and its depth."""
    outline = curly(Rect(0, 0, _MODEL_BRACE, 10), "S")
    given = iter(outline.points)
    points: list[tuple[float, float]] = []
    for verb in outline.verbs:
        if verb == "Q":
            (x0, y0), (x1, y1), (x2, y2) = points[-1], next(given), next(given)
            for t in (1 / 3, 2 / 3, 1):
                a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t**2
                points.append((a * x0 + b * x1 + c * x2, a * y0 + b * y1 + c * y2))
        else:
            points.append(next(given))
    return [(near := round(2 * x / _MODEL_BRACE), x - near * _MODEL_BRACE / 2, y / 10) for x, y in points]


class ObjectWriter:
    def __init__(self, placing: Positions, algebra: Algebra | None) -> None:
        self._placing = placing
        self._inserts, self._answers = (algebra.inserts, algebra.answers) if algebra else ({}, {})

    def draw(self, element: Element) -> Iterator[Drawn]:
        """Each object is named after what it is, and is yet to be numbered."""
        match element:
            case Segment():
                return self._segment(element)
            case Curly():
                return self._brace(element)
            case Rule():
                return self._rule(element)
            case Label():
                return self._label(element)

    def _ends(self, element: Segment | Curly) -> tuple[str, str]:
        anchor, rect, boundary = element.anchor, element.rect, self._placing.boundary
        return boundary(anchor.row, anchor.start, rect.left), boundary(anchor.row, anchor.end, rect.right)

    def _segment(self, segment: Segment) -> Iterator[Drawn]:
        (left, right), top, bottom = self._ends(segment), height(segment.rect.top), height(segment.rect.bottom)
        corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
        if not segment.dashed:
            yield Drawn("Fill", _path(corners, "Polygon"), "polygon", PALETTE.fills[segment.tone % len(PALETTE.fills)])
        yield Drawn("Box", _path([*corners, corners[0]]), "polyline", PALETTE.ink, thickness=3, dashed=segment.dashed)

    def _brace(self, brace: Curly) -> Iterator[Drawn]:
        rect, side = brace.rect, brace.anchor.side
        start, end = (height(rect.bottom), height(rect.top)) if side == "E" else self._ends(brace)
        curl = f"Min(1,({end}-({start}))/{decimal(_SHORTEST_FULL_CURL / UNIT)})"
        near, offset, depth = (f"Element({name},twdI)" for name in BRACE_LISTS)
        along = f"{start}+({end}-({start}))*{near}+{curl}*{offset}"
        if side == "E":
            left = self._placing.beside(brace.line, brace.anchor, rect.left)
            point = f"{left}+{decimal(rect.width / UNIT)}*{depth},{along}"
        else:
            foot, outward = (rect.bottom, 1) if side == "N" else (rect.top, -1)
            point = f"{along},{plus(height(foot), outward * rect.height / UNIT)}*{depth}"
        colour, thickness = (PALETTE.question, 4) if brace.question else (PALETTE.ink, 3)
        path = f"PolyLine(Sequence(({point}),twdI,1,{len(_brace_points())}))"
        yield Drawn("Brace", path, "polyline", colour, thickness=thickness)

    def _rule(self, rule: Rule) -> Iterator[Drawn]:
        anchor = rule.anchor
        for (x0, y0), (x1, y1) in rule.pieces:
            start = end = self._placing.boundary(anchor.row, anchor.start, x0)
            if rule.role == "leader":
                start, end = self._placing.middle(anchor, x0), self._placing.beside(rule.line, anchor, x1)
            colour = PALETTE.faint if rule.role == "guide" else PALETTE.ink
            path = _path([(start, height(y0)), (end, height(y1))])
            yield Drawn(rule.role.title(), path, "polyline", colour, thickness=2, dashed=rule.role != "leader")

    def _label(self, label: Label) -> Iterator[Drawn]:
        rect, anchor = label.rect, label.anchor
        style = Drawn("Label", "", "text", PALETTE.ink)
        if label.role == "answer":
            lines = [(label.text, self._answers[label.line])]
            style = Drawn("Shown", "", "text", PAPER, SHOW_ANSWER, background=PALETTE.answer_fill)
        else:
            lines = list(lines_of(label.block, self._inserts.get(label.line, ())))
        if label.role == "question":
            style = replace(style, colour=PALETTE.question, background=PALETTE.question_fill)
        side = anchor.side if anchor and label.role != "answer" else "E"
        align = {"W": 1, "E": 0}.get(side or "", 0.5)
        inset = (rect.width - label.block.width) / 2
        drawn = rect.left + inset + align * label.block.width
        x = self._placing.beside(label.line, anchor, drawn) if anchor else decimal(drawn / UNIT)
        for number, (text, expression) in enumerate(lines):
            drop = (number - (len(lines) - 1) / 2) * _LINE_HEIGHT + _BASELINE_DROP
            left = pixels(x, -align * text_width(text, FONT_SIZE))
            point = f"({left},{pixels(height((rect.top + rect.bottom) / 2), -drop)})"
            yield replace(style, expression=f"Text({expression},{point})")


BRACE_LISTS = ("twdBraceAlong", "twdBraceCurl", "twdBraceDepth")


def brace_lists() -> Iterator[Variable]:
    """The shape that every brace shares."""
    columns = zip(*((near / 2, offset / UNIT, depth) for near, offset, depth in _brace_points()), strict=True)
    for name, column in zip(BRACE_LISTS, columns, strict=True):
        yield Variable(name, f"{{{','.join(map(decimal, column))}}}")
