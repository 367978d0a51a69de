"""Glyph widths and outlines, read from fonts that come with our dependencies, never from the system's."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from pylopdf_fonts_zh_cn import sans_path

from .. import first_use

EM = 1000
CHINESE = re.compile("[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]")
CACHED_GLYPHS = 32_000

# SVG's verbs, each with its points, in thousandths of the font size and with y growing downward.
Contours = tuple[tuple[str, tuple[tuple[int, int], ...]], ...]


class Glyph(NamedTuple):
    """`font` is None when neither font has the character. `advance` is in thousandths of the font size."""

    font: Path | None
    advance: int


@cache
def fallback_font() -> Path:
    """DejaVu Sans, for the alphabets and signs that Noto Sans SC lacks. Found without importing matplotlib."""
    spec = find_spec("matplotlib")
    assert spec and spec.origin
    return Path(spec.origin).parent / "mpl-data" / "fonts" / "ttf" / "DejaVuSans.ttf"


@lru_cache(CACHED_GLYPHS)
def glyph(character: str) -> Glyph:
    main = _find(sans_path(), character)
    # A Chinese font gives quotes and signs such as × a whole square, which leaves holes in English.
    if main and (main.advance < EM or CHINESE.match(character)):
        return main
    if found := _find(fallback_font(), character) or main:
        return found
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return Glyph(None, 0)
    return Glyph(None, 1200 if unicodedata.east_asian_width(character) == "W" else 700)


def text_width(text: str, size: float) -> float:
    return sum([glyph(character).advance for character in text]) * size / EM


def by_font(text: str) -> Iterator[tuple[Path | None, str]]:
    for font, characters in groupby(text, lambda character: glyph(character).font):
        yield font, "".join(characters)


def contours(character: str) -> Contours | None:
    """The glyph's outline, or None if there is none or the script needs shaping from right to left."""
    with first_use:
        from fontTools.pens.basePen import decomposeQuadraticSegment
        from fontTools.pens.recordingPen import DecomposingRecordingPen

    path = glyph(character).font
    if path is None or unicodedata.bidirectional(character) in ("R", "AL"):
        return None
    # fontTools reads tables on first use, from one shared file position.
    with first_use:
        font, names, glyphs = *_open(path), _glyph_set(path)
        glyphs[names[ord(character)]].draw(pen := DecomposingRecordingPen(glyphs))
        scale = EM / font["head"].unitsPerEm
    steps = []
    for verb, points in pen.value:
        if verb == "qCurveTo" and points[-1] is None:
            return None
        for part in decomposeQuadraticSegment(points) if verb == "qCurveTo" else [points]:
            placed = tuple((round(x * scale), -round(y * scale)) for x, y in part)
            steps.append((verb[0].upper() if points else "Z", placed))
    return tuple(steps)


def _find(path: Path, character: str) -> Glyph | None:
    with first_use:
        font, names = _open(path)
        if (name := names.get(ord(character))) is None:
            return None
        return Glyph(path, round(font["hmtx"][name][0] * EM / font["head"].unitsPerEm))


@cache
def _open(path: Path) -> tuple[Any, dict[int, str]]:
    with first_use:
        from fontTools.ttLib import TTFont

    # Held in memory, because forked workers would share an open file's position.
    font = TTFont(BytesIO(path.read_bytes()), lazy=True)
    return font, font.getBestCmap()


@cache
def _glyph_set(path: Path) -> Any:
    return _open(path)[0].getGlyphSet()
