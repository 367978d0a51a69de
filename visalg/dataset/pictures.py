"""Sets a problem's text as an image, as a model would meet it on a page."""

from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from ...render.fonts import by_font, fallback_font, text_width
from ...render.typeset import typeset

_WIDTH, _MARGIN, _SCALE = 400, 12, 2


def problem_image(problem: str) -> bytes:
    block = typeset(problem, _WIDTH, align=0, balance=False)
    size = (max(block.width, _WIDTH), block.height)
    image = Image.new("L", (round((size[0] + 2 * _MARGIN) * _SCALE), round((size[1] + 2 * _MARGIN) * _SCALE)), "white")
    pen = ImageDraw.Draw(image)
    for run in block.runs:
        x = run.x
        for path, text in by_font(run.text):
            font = ImageFont.truetype(path or fallback_font(), run.size * _SCALE)
            pen.text(_placed(x, run.baseline), text, "black", font, anchor="ls")
            x += text_width(text, run.size)
    for left, right, y in block.fraction_bars:
        pen.line([_placed(left, y), _placed(right, y)], "black", _SCALE)
    image.save(data := BytesIO(), "png")
    return data.getvalue()


def _placed(x: float, y: float) -> tuple[float, float]:
    return (x + _MARGIN) * _SCALE, (y + _MARGIN) * _SCALE
