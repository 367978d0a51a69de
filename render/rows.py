"""The bars from top to bottom, each with its name and its braces."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from ..dsl import Bar, Brace, Draft
from ..dsl.numbers import Number
from .axis import Axis
from .options import Options
from .scene import Anchor, Element, Rect, Segment
from .stacks import BRACE_DEPTH, draw_stack, stack
from .tags import tag

_BAR_HEIGHT = {"boxes": 30.0, "lines": 12.0}
_ROW_GAP = {"boxes": 18.0, "lines": 20.0}
_NAME_WIDTH = 170.0
_NAME_GAP = 14.0
_OVERHANG = 30.0


def draw_rows(draft: Draft, axis: Axis, options: Options) -> tuple[list[Element], dict[int, Rect]]:
    """The elements, and the rectangle of each row's bar."""
    braces: dict[tuple[int, str], list[Brace]] = defaultdict(list)
    for brace in draft.braces:
        braces[brace.row, brace.side].append(brace)
    links = [(link.first_row, link.last_row, axis.locate(link.first_row, link.x)[0]) for link in draft.links]
    units = _unit_tones(draft)
    half = _BAR_HEIGHT[options.style] / 2
    elements: list[Element] = []
    bars: dict[int, Rect] = {}
    top = 0.0
    for row, bar in draft.bars.items():
        name = tag(bar, options, _NAME_WIDTH, align=1)
        # Labels may reach over a name that is low enough to leave their band free.
        low = name.height / 2 <= half + BRACE_DEPTH
        leftmost = axis.left - (_NAME_GAP + max(name.width, _OVERHANG) if low else _NAME_GAP / 2)
        above = stack(braces[row, "N"], axis, [x for first, last, x in links if first < row <= last], leftmost, options)
        below = stack(braces[row, "S"], axis, [x for first, last, x in links if first <= row < last], leftmost, options)
        middle = top + max(half + sum(level.height for level in above), name.height / 2)
        boundaries = axis.boundaries(row)
        bars[row] = Rect(0.0, middle - half, boundaries[-1], middle + half)
        elements += _segments(bar, boundaries, bars[row], units)
        elements += name.labels(Anchor(row, 0, 0, "W"), axis.left - _NAME_GAP - name.width, middle)
        elements += draw_stack(above, middle - half, -1)
        elements += draw_stack(below, middle + half, 1)
        top = middle + max(half + sum(level.height for level in below), name.height / 2) + _ROW_GAP[options.style]
    return elements, bars


def _unit_tones(draft: Draft) -> dict[Number, int]:
    """A tone for each length that some row repeats side by side. Other equal lengths may be accidents."""
    units = dict.fromkeys(a for bar in draft.bars.values() for a, b in pairwise(bar.lengths) if a == b and a > 0)
    return {length: tone for tone, length in enumerate(units)}


def _segments(bar: Bar, boundaries: list[float], rect: Rect, units: dict[Number, int]) -> Iterator[Segment]:
    for i, (length, (left, right)) in enumerate(zip(bar.lengths, pairwise(boundaries), strict=True)):
        place = Rect(left, rect.top, right, rect.bottom)
        yield Segment(bar.line, Anchor(bar.row, i, i + 1), place, length.numerator < 0, units.get(length, len(units)))
