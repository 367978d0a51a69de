"""What twd is timed against. The drawing peers get ready positions, and draw only straight lines and labels."""

import io

import matplotlib.pyplot as plt
import schemdraw
import schemdraw.elements as elements
from math_verify import parse, verify
from matplotlib.font_manager import FontProperties
from pylopdf_fonts_zh_cn import sans_path

from twd.render import Label, Segment

plt.switch_backend("agg")
schemdraw.use("svg")
FONT = FontProperties(fname=sans_path(), size=11.25)


def math_verify(reply, gold):
    return verify(parse(gold), parse(reply))


def strokes_and_texts(scene):
    strokes, texts = [], []
    for element in scene.elements:
        left, top, right, bottom = element.rect
        if isinstance(element, Label):
            texts.append(((left + right) / 2, (top + bottom) / 2, element.text.replace("$", "")))
        elif isinstance(element, Segment):
            strokes += [((left, top), (right, top), element.dashed), ((right, top), (right, bottom), False)]
        else:
            strokes.append(((left, top), (right, bottom), False))
    return scene.bounds, strokes, texts


def schemdraw_svg(_, strokes, texts):
    drawing = schemdraw.Drawing(show=False)
    for (x0, y0), (x1, y1), dashed in strokes:
        drawing.add(elements.Line(ls="--" if dashed else "-").endpoints((x0 / 36, -y0 / 36), (x1 / 36, -y1 / 36)))
    for x, y, text in texts:
        drawing.add(elements.Label().at((x / 36, -y / 36)).label(text))
    return drawing.get_imagedata("svg")


def pyplot_png(bounds, strokes, texts):
    figure = plt.figure(figsize=(bounds.width / 96, bounds.height / 96), dpi=192)
    axes = figure.add_axes((0, 0, 1, 1), xlim=(bounds.left, bounds.right), ylim=(bounds.bottom, bounds.top))
    axes.axis("off")
    for (x0, y0), (x1, y1), dashed in strokes:
        axes.plot((x0, x1), (y0, y1), "k--" if dashed else "k-")
    for x, y, text in texts:
        axes.text(x, y, text, fontproperties=FONT, ha="center", va="center")
    figure.savefig(image := io.BytesIO(), format="png")
    plt.close(figure)
    return image.getvalue()
