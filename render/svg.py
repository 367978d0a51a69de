"""Writes a scene as SVG. It has no ids and no style sheet, so any number of figures can share an HTML page."""

from functools import lru_cache
from html import escape

from .description import description, title
from .fonts import CACHED_GLYPHS, EM, contours, glyph
from .marks import Shape, Writing, marks
from .scene import Label, Scene
from .themes import PAPER

_FONTS = "'Noto Sans SC','Noto Sans',Arial,Helvetica,sans-serif"
_POINT = "%.1f %.1f"
_VERBS = {"M": f"M{_POINT}", "L": f"L{_POINT}", "Q": f"Q{_POINT} {_POINT}", "Z": "Z"}
# An outline takes about 600 bytes a character.
_MOST_OUTLINED_CHARACTERS = 10_000


def to_svg(scene: Scene) -> str:
    # Any viewer can show Latin text. One that lacks a Chinese font needs the outlines.
    characters = sum(len(e.text) for e in scene.elements if isinstance(e, Label))
    outlined = scene.needs_chinese_font and characters <= _MOST_OUTLINED_CHARACTERS
    bounds = scene.bounds
    size = f'width="{bounds.width}" height="{bounds.height}"'
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="{bounds.left} {bounds.top} {bounds.width} '
        f'{bounds.height}" role="img" fill="none" stroke-linejoin="round" font-family="{_FONTS}" text-anchor="middle">',
        f"<title>{title(scene)}</title>",
        f"<desc>{escape(description(scene))}</desc>",
        f'<rect x="{bounds.left}" y="{bounds.top}" {size} fill="{PAPER}"/>',
    ]
    for element, drawn in marks(scene):
        role = getattr(element, "role", type(element).__name__.lower())
        body = "".join([_shape(mark) if isinstance(mark, Shape) else _writing(mark, outlined) for mark in drawn])
        parts.append(f'<g data-line="{element.line}" data-role="{role}">{body}</g>')
    return "\n".join([*parts, "</svg>\n"])


@lru_cache(64)
def _template(verbs: str) -> str:
    return "".join(_VERBS[verb] for verb in verbs)


def _shape(shape: Shape) -> str:
    data = _template(shape.outline.verbs) % tuple([value for point in shape.outline.points for value in point])
    fill = f' fill="{shape.fill}"' if shape.fill else ""
    stroke = f' stroke="{shape.stroke}" stroke-width="{shape.width:g}"' if shape.stroke else ""
    dashes = f' stroke-dasharray="{shape.dashes[0]:g} {shape.dashes[1]:g}"' if shape.dashes else ""
    return f'<path d="{data}"{fill}{stroke}{dashes}/>'


def _writing(writing: Writing, outlined: bool) -> str:
    """Text is held to its measured width, whatever font the viewer has. Over outlines it is there to be selected."""
    text, x, baseline, size, width = writing.run
    drawn = hidden = ""
    if outlined and None not in (glyphs := [_glyph_data(character) for character in text]):
        place = f"translate({x:.1f} {baseline:.1f}) scale({size / EM:g})"
        drawn = f'<path transform="{place}" fill="{writing.colour}" d="M0 0{"".join(filter(None, glyphs))}"/>'
        hidden = ' fill-opacity="0"'
    return (
        f'{drawn}<text x="{x + width / 2:.1f}" y="{baseline:.1f}" font-size="{size:g}" textLength="{width:.1f}" '
        f'lengthAdjust="spacingAndGlyphs" fill="{writing.colour}"{hidden}>{escape(text)}</text>'
    )


@lru_cache(CACHED_GLYPHS)
def _glyph_data(character: str) -> str | None:
    """Relative path data that draws the glyph and moves on to the next, so that a text's data is a plain join."""
    if (steps := contours(character)) is None:
        return None
    data = []
    x, y = start = (0, 0)
    for verb, points in steps:
        data.append(verb.lower() + " ".join(f"{px - x} {py - y}" for px, py in points))
        x, y = points[-1] if points else start
        if verb == "M":
            start = x, y
    return f"{''.join(data)}m{glyph(character).advance - x} {-y}".replace(" -", "-")
