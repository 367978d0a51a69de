"""Draws every figure on a canvas of one size, since image metrics compare pixel with pixel."""

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from numpy.typing import NDArray
from PIL import Image

from ..dsl import Draft
from ..render import Options, lay_out, paint
from ..render.themes import PAPER

_WIDTH, _HEIGHT, _DPI = 768, 384, 96
SIGNATURE = f"style:boxes|theme:colour|canvas:{_WIDTH}x{_HEIGHT}|dpi:{_DPI}|top left, shrunk to fit"


def picture(draft: Draft) -> Image.Image:
    figure = Figure(figsize=(_WIDTH / _DPI, _HEIGHT / _DPI), dpi=_DPI, facecolor=PAPER)
    paint(lay_out(draft, Options("boxes", "colour")), figure, (0, 0, 1, 1))
    pixels, size = FigureCanvasAgg(figure).print_to_buffer()  # type: ignore[no-untyped-call]
    return Image.frombytes("RGBA", size, pixels).convert("RGB")


def blank() -> Image.Image:
    return Image.new("RGB", (_WIDTH, _HEIGHT), PAPER)


def grey(image: Image.Image) -> NDArray[np.uint8]:
    return np.asarray(image.convert("L"))
