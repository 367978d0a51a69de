"""The braces on one side of a bar: stacked by span, with their labels side by side in a band over each level."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from ..dsl import Brace
from ..dsl.budget import spend
from .axis import Axis
from .options import Options
from .scene import Anchor, Curly, Element, Rect, Rule
from .tags import Tag, tag

BRACE_DEPTH = 10.0
CLEARANCE = 4.0
_LABEL_GAP = 2.0
_LABEL_SPACING = 16.0
_LEADER_ROOM = 14.0
_TIP_INSET = 6.0
# A label wraps at its brace's width, within these bounds. The lower one drops when its neighbours need the room.
_ROOMY, _CROWDED, _WIDEST = 190.0, 100.0, 380.0


class Hung(NamedTuple):
    brace: Brace
    anchor: Anchor
    left: float
    right: float

    @property
    def tip(self) -> float:
        return (self.left + self.right) / 2


@dataclass(frozen=True)
class Level:
    """Braces from left to right, each with its tag and that tag's left edge. `lift` makes room for leaders."""

    placed: list[tuple[Hung, Tag, float]]
    lift: float

    @property
    def height(self) -> float:
        return CLEARANCE + BRACE_DEPTH + _LABEL_GAP + self.lift + max(label.height for _, label, _ in self.placed)


def stack(braces: list[Brace], axis: Axis, links: list[float], leftmost: float, options: Options) -> list[Level]:
    """Labels stay right of `leftmost`, and if they can, off `links`: the x of vertical lines that cross this side."""
    spend(len(braces) * (60 + len(braces) + len(links)))
    hung: list[Hung] = []
    for brace in braces:
        (left, start), (right, end) = axis.locate(brace.row, brace.start), axis.locate(brace.row, brace.end)
        hung.append(Hung(brace, Anchor(brace.row, start, end, brace.side), left, right))
    done: list[Hung] = []
    levels: dict[int, list[Hung]] = {}
    for h in sorted(hung, key=lambda h: h.right - h.left):
        level = max((o.anchor.level + 1 for o in done if o.left < h.right and h.left < o.right), default=0)
        done.append(h._replace(anchor=h.anchor._replace(level=level)))
        levels.setdefault(level, []).append(done[-1])
    return [_arrange(sorted(level, key=lambda h: h.tip), links, leftmost, options) for level in levels.values()]


def draw_stack(levels: list[Level], edge: float, outward: int) -> Iterator[Element]:
    """`edge` is the y of the bar's edge, and `outward` is -1 above it and 1 below."""
    base = edge
    inner: list[Rect] = []
    for level in levels:
        foot = base + outward * CLEARANCE
        tip = foot + outward * BRACE_DEPTH
        band = tip + outward * (_LABEL_GAP + level.lift)
        drawn: list[Element] = []
        for h, label, left in level.placed:
            line = h.brace.line
            drawn.append(Curly(line, h.anchor, Rect(h.left, min(foot, tip), h.right, max(foot, tip)), label.question))
            drawn += label.labels(h.anchor, left, band + outward * label.height / 2)
            if level.lift and label.parts:
                landing = min(max(h.tip, left + label.width / 4), left + label.width * 3 / 4)
                yield Rule(line, h.anchor, "leader", (((h.tip, tip + outward), (landing, band - outward)),))
            for x, boundary in ((h.left, h.anchor.start), (h.right, h.anchor.end)):
                if h.anchor.level or boundary is None:
                    stop = _first_obstacle(x, edge, outward, inner)
                    yield Rule(
                        line, h.anchor._replace(start=boundary, end=boundary), "guide", (((x, foot), (x, stop)),)
                    )
        yield from drawn
        inner += (element.rect for element in drawn if not isinstance(element, Curly))
        base += outward * level.height


def _first_obstacle(x: float, edge: float, outward: int, labels: list[Rect]) -> float:
    spend(len(labels) / 8)
    for rect in reversed(labels):
        if rect.left - 2 < x < rect.right + 2:
            return (rect.bottom if outward > 0 else rect.top) + outward
    return edge


def _arrange(hung: list[Hung], links: list[float], leftmost: float, options: Options) -> Level:
    for narrowest in (_ROOMY, _CROWDED):
        tags = [tag(h.brace, options, min(max(h.right - h.left - _LABEL_SPACING, narrowest), _WIDEST)) for h in hung]
        wanted = [_off_links(h.tip, label.width, links) for h, label in zip(hung, tags, strict=True)]
        lefts = _spread(wanted, [label.width + _LABEL_SPACING for label in tags], leftmost)
        placed = list(zip(hung, tags, lefts, strict=True))
        if not any(_is_astray(*entry) for entry in placed):
            return Level(placed, 0.0)
    farthest = max(abs(left + label.width / 2 - h.tip) - label.width / 4 for h, label, left in placed)
    return Level(placed, min(max(_LEADER_ROOM, farthest / 4), 6 * _LEADER_ROOM))


def _is_astray(h: Hung, label: Tag, left: float) -> bool:
    """Whether a reader could doubt which brace the label belongs to."""
    inset = min(label.width / 4, _TIP_INSET)
    return bool(label.parts) and not left + inset <= h.tip <= left + label.width - inset


def _off_links(tip: float, width: float, links: list[float]) -> float:
    """The left edge that centres a label on the tip, or else the nearest that clears the links and covers the tip."""
    centred = tip - width / 2
    near = [x for x in links if abs(x - tip) < width]
    choices = [centred, *(x + CLEARANCE for x in near), *(x - CLEARANCE - width for x in near)]
    for left in sorted(choices, key=lambda left: abs(left - centred))[:5]:
        if abs(left - centred) <= width / 2 - _TIP_INSET - 1 and not any(left - 3 < x < left + width + 3 for x in near):
            return left
    return centred


def _spread(wanted: list[float], widths: list[float], lowest: float) -> list[float]:
    """Left edges in order, without overlap, as near the wanted ones as can be: pooling of adjacent violators."""
    offsets = list(accumulate(widths[:-1], initial=0.0))
    pools: list[tuple[float, int]] = []
    for left, offset in zip(wanted, offsets, strict=True):
        total, count = left - offset, 1
        while pools and pools[-1][0] / pools[-1][1] > total / count:
            before = pools.pop()
            total, count = total + before[0], count + before[1]
        pools.append((total, count))
    shifts = [max(total / count, lowest) for total, count in pools for _ in range(count)]
    return [shift + offset for shift, offset in zip(shifts, offsets, strict=True)]
