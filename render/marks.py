"""How each element looks, as the shapes and text that a writer copies out."""

from collections.abc import Iterator
from typing import NamedTuple

from .scene import Curly, Element, Label, Rule, Scene, Segment
from .shapes import Outline, box, curly, rounded_box, strokes
from .themes import PALETTES, PAPER, Palette
from .typeset import Run

Dashes = tuple[float, float] | None
_RULES: dict[str, tuple[float, Dashes]] = {"link": (1.1, (3, 2)), "guide": (0.9, (1, 2.5)), "leader": (0.8, None)}
_HALO = 7.0


class Shape(NamedTuple):
    outline: Outline
    stroke: str | None
    width: float = 0
    dashes: Dashes = None
    fill: str | None = None


class Writing(NamedTuple):
    """A run, placed in the scene's coordinates."""

    run: Run
    colour: str


def marks(scene: Scene) -> Iterator[tuple[Element, list[Shape | Writing]]]:
    """In painting order. An element at fault comes twice, first for its halo, which lies under the whole figure."""
    palette, faults = PALETTES[scene.options.theme], scene.options.faults
    at_fault = palette._replace(ink=palette.fault, faint=palette.fault, question=palette.fault, lines=(palette.fault,))
    boxes = scene.options.style == "boxes"
    for element in scene.elements:
        if element.line in faults and element.anchor and (halo := _halo(element, boxes, palette.fault_halo)):
            yield element, [halo]
    for element in scene.elements:
        colours = at_fault if element.line in faults and element.anchor else palette
        match element:
            case Segment():
                yield element, (_box if boxes else _ticked_line)(element, colours)
            case Curly():
                colour, width = (colours.question, 1.9) if element.question else (colours.ink, 1.2)
                yield element, [Shape(curly(element.rect, element.anchor.side), colour, width)]
            case Rule():
                colour = colours.faint if element.role == "guide" else colours.ink
                yield element, [Shape(strokes(*element.pieces), colour, *_RULES[element.role])]
            case Label():
                yield element, list(_label(element, colours))


def _halo(element: Element, boxes: bool, colour: str) -> Shape | None:
    match element:
        case Segment(rect=rect):
            return Shape(box(rect.grown(_HALO / 2 if boxes else 1)), None, fill=colour)
        case Curly():
            return Shape(curly(element.rect, element.anchor.side), colour, _HALO)
        case Rule():
            return Shape(strokes(*element.pieces), colour, _HALO) if element.role == "link" else None
        case Label():
            return Shape(rounded_box(element.rect.grown(2), 4), None, fill=colour)


def _dashes(segment: Segment) -> Dashes:
    return (5, 3.5) if segment.rect.width > 20 else (2, 2)


def _box(segment: Segment, palette: Palette) -> list[Shape | Writing]:
    if not segment.dashed:
        return [Shape(box(segment.rect), palette.ink, 1.2, fill=palette.fills[segment.tone % len(palette.fills)])]
    # Side by side, each dashed box would fill the gaps in the other's edge, unless both draw it the same way.
    left, top, right, bottom = segment.rect
    edges = [((left, y), (right, y)) for y in (top, bottom)] + [((x, top), (x, bottom)) for x in (left, right)]
    return [
        Shape(box(segment.rect.grown(-0.6)), None, fill=PAPER),
        Shape(strokes(*edges), palette.ink, 1.2, _dashes(segment)),
    ]


def _ticked_line(segment: Segment, palette: Palette) -> list[Shape | Writing]:
    left, top, right, bottom = segment.rect
    middle = (top + bottom) / 2
    line = strokes(((left, middle), (right, middle)))
    ticks = Shape(strokes(((left, top), (left, bottom)), ((right, top), (right, bottom))), palette.ink, 1.5)
    if segment.dashed:
        return [Shape(line, palette.ink, 1.4, _dashes(segment)), ticks]
    return [Shape(line, palette.lines[segment.tone % len(palette.lines)], 2.6), ticks]


def _label(label: Label, palette: Palette) -> Iterator[Shape | Writing]:
    colour = palette.ink
    if label.role == "question":
        colour = palette.question
        yield Shape(rounded_box(label.rect, 7), colour, 1.3, fill=palette.question_fill)
    elif label.role == "answer":
        colour = PAPER
        yield Shape(rounded_box(label.rect, 7), palette.answer_fill, 1.3, fill=palette.answer_fill)
    elif label.role == "blank":
        yield Shape(box(label.rect), palette.faint, 1, fill=PAPER)
    x, y = label.origin
    for left, right, level in label.block.fraction_bars:
        yield Shape(strokes(((x + left, y + level), (x + right, y + level))), colour, 1)
    for run in label.block.runs:
        yield Writing(Run(run.text, x + run.x, y + run.baseline, run.size, run.width), colour)
