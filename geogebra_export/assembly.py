"""Puts the controls, the algebra and the figure together."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from ..language import phrasebook
from ..layout.figure import Figure
from ..model.amount_texts import answer_text
from ..render import Options, Rect, Scene, lay_out
from ..solver.analysis import Analysis
from ..working.strokes import Stroke, strokes
from .algebra import Algebra
from .construction import Construction, Drawn, Item
from .controls import ROW_HEIGHT, STEP, controls
from .motion import motion_of
from .objects import PALETTE, ObjectWriter, brace_lists, height
from .positions import GROWTH, UNIT, ZOOM, Positions
from .syntax import decimal, quote

_SMALLEST_WINDOW = 900, 500
_MARGIN = 30
_UNSOLVED = {
    "inconsistent": "its labels contradict each other",
    "no_question": "it asks no question",
    "unclear": "a label could not be read",
    "underdetermined": "its labels do not determine the answer",
}


def construct(analysis: Analysis, figure: Figure, faulty: bool = False) -> Construction:
    """A live model, or a static drawing if the draft is unsolved or `faulty`."""
    # A plain draft is drawn as it was read, with its rounded lengths made exact.
    figure = figure if figure.origins else Figure(analysis.draft)
    draft = figure.draft
    reason = _why_static(analysis, faulty)
    motion = None if reason else motion_of(analysis, figure)
    if motion and not motion.is_exact():
        motion, reason = None, "its numbers have more digits than GeoGebra keeps"
    elif motion and not motion.ranges:
        reason = "none of its numbers can change on its own"
    # The extra digit leaves an answer room to grow.
    answers = (
        {figure.line_of(f.question): answer_text(f.question, f.value) + "0" for f in analysis.findings}
        if motion
        else {}
    )
    scene = lay_out(draft, Options(answers=answers))
    algebra = Algebra(motion, figure) if motion else None
    if motion and algebra and motion.ranges:
        longest = max(motion.formulas.value(row[-1]) for row in motion.boundaries.values())
        placing = Positions(scene, algebra.boundaries, str(longest))
    else:
        placing = Positions(scene, {}, "")
    order = strokes(draft)
    knobs = controls(draft, motion, len(order), phrasebook(scene.language, "figure"))
    items: list[Item] = [*knobs, *(algebra.variables if algebra else ()), *placing.variables, *brace_lists()]
    items += _drawn(scene, ObjectWriter(placing, algebra), order)
    bounds = scene.bounds
    if reason:
        bounds = bounds._replace(bottom=bounds.bottom + _MARGIN)
        point = f"({decimal(bounds.left / UNIT)},{height(bounds.bottom)})"
        items.append(Drawn("twdNote", f"Text({quote(f'Static drawing: {reason}.')},{point})", "text", PALETTE.faint))
    else:
        bounds = bounds._replace(right=bounds.right + GROWTH * placing.width)
    return Construction(tuple(items), _window(bounds, knobs[-1].place[1] + ROW_HEIGHT // 2), reason)


def _why_static(analysis: Analysis, faulty: bool) -> str:
    model = analysis.model
    if analysis.status != "solved":
        return _UNSOLVED[analysis.status]
    if model.drawing and not model.drawing.is_true:
        return "its lengths do not match its labels"
    if model.diagram.floating:
        return "a brace or a line is off its boundary"
    if analysis.doubts:
        return _UNSOLVED["unclear"]
    return "it fails a critical check" if faulty or analysis.leaks else ""


def _drawn(scene: Scene, writer: ObjectWriter, order: list[Stroke]) -> Iterator[Drawn]:
    steps = {stroke.line: number for number, stroke in enumerate(order, start=1)}
    counts: Counter[str] = Counter()
    for element in scene.elements:
        for drawn in writer.draw(element):
            counts[stem := f"twd{drawn.name}{element.line}"] += 1
            condition = "&&".join(filter(None, [f"{STEP}>={steps[element.line]}", drawn.condition]))
            yield replace(drawn, name=f"{stem}p{counts[stem]}", condition=condition)


def _window(bounds: Rect, controls_height: int) -> Rect:
    """GeoGebra keeps the middle in place when its view has another size, so spare room goes evenly around."""
    left, top, right, bottom = Rect(*(round(edge * ZOOM) for edge in bounds)).grown(_MARGIN)
    top -= controls_height
    across, down = max(_SMALLEST_WINDOW[0] - (right - left), 0) // 2, max(_SMALLEST_WINDOW[1] - (bottom - top), 0) // 2
    return Rect(left - across, top - down, right + across, bottom + down)
