"""Where each thing stands along the bars, as an expression that follows the sliders."""

from collections.abc import Mapping

from ..render import Anchor, Curly, Label, Rect, Scene, Segment
from .construction import FONT_SIZE, PIXELS_PER_UNIT, Variable
from .syntax import decimal, extreme, plus

# The scene's text is 15 pixels high.
ZOOM = FONT_SIZE / 15
UNIT = PIXELS_PER_UNIT / ZOOM
PIXEL = "twdPixel"
# The longest bar may grow by this much before the whole figure shrinks to stay in view.
GROWTH = 0.35
_LABEL_SPACING = 12.0


def pixels(expression: str, offset: float) -> str:
    """Text keeps its size when the view zooms, so its offsets are in screen pixels."""
    return f"{plus(expression, offset * ZOOM)}*{PIXEL}" if round(offset, 2) else expression


class Positions:
    """With no `boundaries`, everything stays where the scene has it."""

    def __init__(self, scene: Scene, boundaries: Mapping[int, list[str]], longest: str) -> None:
        self.variables = [Variable(PIXEL, "(x(Corner(2))-x(Corner(1)))/x(Corner(5))")]
        self._boundaries = boundaries
        self._ends = {e.anchor.row: e.rect.right for e in scene.elements if isinstance(e, Segment)}
        self.width = max(self._ends.values())
        self._shifts: dict[int, str] = {}
        if boundaries:
            ends = extreme("Max", [row[-1] for row in boundaries.values()])
            scale = f"{decimal(self.width / UNIT)}*Min(1/({longest}),{1 + GROWTH}/{ends})"
            self.variables.append(Variable("twdScale", scale))
            self._follow(scene)

    def boundary(self, row: int, index: int | None, drawn: float) -> str:
        if not self._boundaries or index is None:
            return decimal(drawn / UNIT)
        return f"twdScale*{self._boundaries[row][index]}"

    def middle(self, anchor: Anchor, drawn: float) -> str:
        start, end = (self.boundary(anchor.row, index, drawn) for index in (anchor.start, anchor.end))
        return f"({start}+{end})/2"

    def beside(self, line: int, anchor: Anchor, drawn: float) -> str:
        """A point that moves with the label of a brace or a group. A bar's name does not move."""
        return plus("" if anchor.side == "W" else self._shifts.get(line, ""), drawn / UNIT)

    def _follow(self, scene: Scene) -> None:
        labels: dict[int, list[Rect]] = {}
        for element in scene.elements:
            if isinstance(element, Label):
                labels.setdefault(element.line, []).append(element.rect)
        neighbours: dict[tuple[int, str | None, int], tuple[int, Rect]] = {}
        groups: list[tuple[int, Rect]] = []
        for brace in (element for element in scene.elements if isinstance(element, Curly)):
            anchor, rect = brace.anchor, brace.rect
            if anchor.side == "E":
                whole = Rect.around([rect, *labels.get(brace.line, [])])
                self._define(brace.line, self._beyond_bars(brace, whole, groups))
                groups.append((brace.line, whole))
            elif brace.line in labels:
                tip = (rect.left + rect.right) / 2
                shift = plus(self.middle(anchor, tip), -tip / UNIT)
                label, band = Rect.around(labels[brace.line]), (anchor.row, anchor.side, anchor.level)
                if band in neighbours:
                    line, before = neighbours[band]
                    slack = max(label.left - before.right - _LABEL_SPACING, 0)
                    shift = f"Max({shift},{plus(self._shifts[line], -slack / UNIT)})"
                self._define(brace.line, shift)
                neighbours[band] = brace.line, label

    def _beyond_bars(self, brace: Curly, whole: Rect, groups: list[tuple[int, Rect]]) -> str:
        """A group keeps its distance from the farthest of its bars, and of the groups inside it."""
        first, last = brace.anchor.row, brace.anchor.last_row
        ends = [(self.boundary(r, -1, 0), x) for r, x in self._ends.items() if last is not None and first <= r <= last]
        for line, inner in groups:
            if inner.top < whole.bottom and whole.top < inner.bottom:
                ends.append((plus(self._shifts[line], inner.right / UNIT), inner.right))
        return plus(extreme("Max", [live for live, _ in ends]), -max(drawn for _, drawn in ends) / UNIT)

    def _define(self, line: int, shift: str) -> None:
        self._shifts[line] = f"twdShift{line}"
        self.variables.append(Variable(self._shifts[line], shift))
