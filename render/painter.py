"""Paints a scene with matplotlib, as one artist that talks to the renderer: no axes, and no artist for each line."""

from functools import lru_cache
from itertools import accumulate
from pathlib import Path as FilePath
from typing import cast

import numpy as np
from matplotlib.artist import Artist
from matplotlib.backend_bases import GraphicsContextBase, RendererBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.colors import to_rgba
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, BboxBase

from ..dsl.budget import spend
from .fonts import CACHED_GLYPHS, EM, by_font, contours, fallback_font, glyph, text_width
from .marks import Shape, Writing, marks
from .scene import Scene
from .shapes import Outline, strokes
from .typeset import Run

POINTS_PER_PIXEL = 0.75
_CODES = {"M": [Path.MOVETO], "L": [Path.LINETO], "Q": [Path.CURVE3] * 2, "C": [Path.CURVE4] * 3, "Z": [Path.CLOSEPOLY]}
# In points, and in dots.
_SMALLEST_TEXT = 2.0
_MISSING_GLYPH = "▯"


class SceneArtist(Artist):
    """The scene at its natural size or smaller, in the top left corner of `area`, which is in display units."""

    def __init__(self, scene: Scene, area: BboxBase) -> None:
        super().__init__()
        self._scene, self._area = scene, area

    def get_window_extent(self, renderer: RendererBase | None = None) -> BboxBase:  # type: ignore[override]
        return self._area

    def draw(self, renderer: RendererBase) -> None:
        if not self.get_visible():
            return
        bounds, area = self._scene.bounds, self._area
        per_point = cast(float, renderer.points_to_pixels(1.0))
        scale = min(area.width / bounds.width, area.height / bounds.height, POINTS_PER_PIXEL * per_point)
        place = Affine2D().translate(-bounds.left, -bounds.top).scale(scale, -scale).translate(area.x0, area.y1)
        for _, drawn in marks(self._scene):
            for mark in drawn:
                context = renderer.new_gc()
                if isinstance(mark, Shape):
                    _draw_shape(renderer, context, mark, place, scale / per_point)
                elif mark.run.size * scale < _SMALLEST_TEXT * max(1.0, per_point):
                    _draw_shape(renderer, context, _greeked(mark), place, scale / per_point)
                elif isinstance(renderer, RendererAgg) and (letters := _letters(mark.run)):
                    _fill_letters(renderer, context, letters, place, mark.colour)
                else:
                    _draw_writing(renderer, context, mark, place, scale / per_point)
                context.restore()


def _draw_shape(renderer: RendererBase, gc: GraphicsContextBase, shape: Shape, place: Affine2D, points: float) -> None:
    spend(80 + 3 * len(shape.outline.points))
    gc.set_foreground(to_rgba(shape.stroke or "none"), isRGBA=True)
    gc.set_linewidth(shape.width * points)
    gc.set_joinstyle("round")
    gc.set_capstyle("butt")
    if shape.dashes:
        gc.set_dashes(0, [length * points for length in shape.dashes])
    renderer.draw_path(gc, _path(shape.outline), place, to_rgba(shape.fill) if shape.fill else None)


def _path(outline: Outline) -> Path:
    vertices = outline.points + outline.points[:1] if outline.verbs.endswith("Z") else outline.points
    return Path(vertices, [code for verb in outline.verbs for code in _CODES[verb]])


def _greeked(writing: Writing) -> Shape:
    """A stroke in place of text that is too small to be read."""
    _, x, baseline, size, width = writing.run
    y = baseline - size / 3
    return Shape(strokes(((x, y), (x + width, y))), writing.colour, size / 4)


def _letters(run: Run) -> Path | None:
    """The run as outlines. Agg's own text is hinted to whole dots, and so drifts from the width that was laid out."""
    spend(60 + 20 * len(run.text))
    glyphs = [_glyph_path(character) for character in run.text]
    paths = [path for path in glyphs if path is not None]
    if len(paths) < len(glyphs):
        return None
    offsets = accumulate((glyph(character).advance for character in run.text), initial=0)
    vertices = np.concatenate([np.add(path.vertices, (x, 0)) for path, x in zip(paths, offsets, strict=False)])
    codes = np.concatenate([np.asarray(path.codes) for path in paths])
    return Path(vertices * (run.size / EM) + (run.x, run.baseline), codes)


@lru_cache(CACHED_GLYPHS)
def _glyph_path(character: str) -> Path | None:
    font, advance = glyph(character)
    if (steps := contours(character if font else _MISSING_GLYPH if advance else " ")) is None:
        return None
    vertices = [point for _, points in steps for point in points or [(0, 0)]]
    return Path(np.reshape(vertices, (-1, 2)), [code for verb, _ in steps for code in _CODES[verb]])


def _fill_letters(renderer: RendererBase, gc: GraphicsContextBase, letters: Path, place: Affine2D, colour: str) -> None:
    gc.set_linewidth(0)
    gc.set_snap(False)
    renderer.draw_path(gc, letters, place, to_rgba(colour))


def _draw_writing(
    renderer: RendererBase, gc: GraphicsContextBase, writing: Writing, place: Affine2D, points: float
) -> None:
    spend(150 + 90 * len(writing.run.text))
    run = writing.run
    gc.set_foreground(to_rgba(writing.colour), isRGBA=True)
    x, y = place.transform((run.x, run.baseline))
    if renderer.flipy():
        y = renderer.get_canvas_width_height()[1] - y
    for font, text in by_font(run.text):
        shown = text if font else "".join(_MISSING_GLYPH for character in text if text_width(character, 1))
        if shown.strip():
            renderer.draw_text(gc, x, y, shown, _font(font or fallback_font(), run.size * points), 0)
        x += text_width(text, run.size) * place.get_matrix()[0, 0]


@lru_cache(64)
def _font(path: FilePath, size: float) -> FontProperties:
    return FontProperties(fname=path, size=size)
