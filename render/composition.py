"""From a draft to its scene: the rows first, then what spans several of them, then the caption."""

from collections.abc import Iterator

from ..dsl import Draft, Link, TwdError, language_of, settle
from .axis import Axis
from .description import describe
from .fonts import CHINESE
from .options import Options
from .rows import draw_rows
from .scene import Anchor, Curly, Element, Label, Point, Rect, Rule, Scene, Segment
from .stacks import BRACE_DEPTH, CLEARANCE
from .tags import tag
from .typeset import typeset

_MARGIN = 12.0
_LINK_OVERSHOOT = 3.0
_GROUP_GAP = 12.0
_GROUP_LABEL_WIDTH = 140.0
_SHORTEST_GROUP = 24.0
_NARROWEST_CAPTION = 480.0
_DEFAULTS = Options()


def lay_out(draft: Draft, options: Options = _DEFAULTS) -> Scene:
    """Place every statement, sound or not. No label touches another label, a brace or a bar."""
    if not draft.bars:
        raise TwdError("there is no bar to draw")
    draft = settle(draft)
    axis = Axis(draft)
    elements, bars = draw_rows(draft, axis, options)
    labels = [e.rect.grown(2) for e in elements if isinstance(e, Label)]
    elements += [_link(link, draft, axis, bars, labels) for link in draft.links]
    if draft.groups:
        elements += _groups(draft, bars, [e.rect for e in elements if not isinstance(e, Segment)], options)
    bounds = Rect.around(element.rect for element in elements)
    if captions := _caption(options.caption, bounds):
        bounds = Rect.around([bounds, *(caption.rect for caption in captions)])
    elements += captions
    language = language_of(draft)
    needs_chinese_font = any(isinstance(e, Label) and CHINESE.search(e.text) for e in elements)
    bounds = Rect(*map(round, bounds.grown(_MARGIN)))
    return Scene(tuple(elements), bounds, options, describe(draft, options, language), language, needs_chinese_font)


def _link(link: Link, draft: Draft, axis: Axis, bars: dict[int, Rect], labels: list[Rect]) -> Rule:
    x, boundary = axis.locate(link.first_row, link.x)
    y, bottom = bars[link.first_row].top - _LINK_OVERSHOOT, bars[link.last_row].bottom + _LINK_OVERSHOOT
    # Over a boundary the line would make a solid edge look dashed. Where it cuts a segment, that fault must show.
    met = [bars[bar.row] for bar in draft.bars_under(link) if axis.locate(bar.row, link.x)[1] is not None]
    crossed = [rect for rect in labels if rect.left < x < rect.right]
    pieces: list[tuple[Point, Point]] = []
    for rect in sorted(met + crossed, key=lambda rect: rect.top):
        if rect.bottom > y and rect.top < bottom:
            if rect.top > y:
                pieces.append(((x, y), (x, rect.top)))
            y = rect.bottom
    pieces.append(((x, y), (x, bottom)))
    return Rule(link.line, Anchor(link.first_row, boundary, boundary, last_row=link.last_row), "link", tuple(pieces))


def _groups(draft: Draft, bars: dict[int, Rect], taken: list[Rect], options: Options) -> Iterator[Element]:
    """Each `VB` stands to the right of all that is level with it, whatever column it names."""
    taken = [*taken, *bars.values()]
    placed: list[tuple[Rect, int]] = []
    for group in sorted(draft.groups, key=lambda g: (g.place, g.last_row - g.first_row)):
        label = tag(group, options, _GROUP_LABEL_WIDTH, align=0)
        top, bottom = bars[group.first_row].top, bars[group.last_row].bottom
        middle, half = (top + bottom) / 2, max(bottom - top, _SHORTEST_GROUP) / 2
        reach = max(half, label.height / 2)
        high, low = middle - reach - CLEARANCE, middle + reach + CLEARANCE
        left = max(rect.right for rect in taken if rect.top < low and high < rect.bottom) + _GROUP_GAP
        level = max((n + 1 for rect, n in placed if rect.top < low and high < rect.bottom), default=0)
        anchor = Anchor(group.first_row, side="E", level=level, last_row=group.last_row)
        tip = left + BRACE_DEPTH
        yield Curly(group.line, anchor, Rect(left, middle - half, tip, middle + half), label.question)
        yield from label.labels(anchor, tip + CLEARANCE + 1, middle)
        taken.append(Rect(left, middle - reach, tip + CLEARANCE + 1 + label.width, middle + reach))
        placed.append((taken[-1], level))


def _caption(caption: str, figure: Rect) -> list[Label]:
    """One label for each paragraph."""
    width = max(figure.width, _NARROWEST_CAPTION)
    blocks = [block for text in caption.splitlines() if (block := typeset(text, width, align=0, balance=False)).runs]
    top = figure.top - _MARGIN - sum(block.height + CLEARANCE for block in blocks)
    labels = []
    for block in blocks:
        rect = Rect(figure.left, top, figure.left + block.width, top + block.height)
        labels.append(Label(0, None, rect, "caption", block))
        top = rect.bottom + CLEARANCE
    return labels
