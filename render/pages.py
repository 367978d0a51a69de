"""PNG and PDF files that hold one scene."""

from io import BytesIO
from math import ceil, sqrt

from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.transforms import Bbox
from PIL import Image

from .. import first_use
from .description import title
from .painter import SceneArtist
from .scene import Scene
from .themes import PAPER

CSS_DPI = 96
_ZOOM = 2.0
_MOST_PIXELS = 32_000_000
_LONGEST_SIDE = 32_000


def to_png(scene: Scene) -> bytes:
    width, height = scene.bounds.width, scene.bounds.height
    zoom = min(_ZOOM, sqrt(_MOST_PIXELS / (width * height)), _LONGEST_SIDE / max(width, height))
    size, dpi = (ceil(width * zoom), ceil(height * zoom)), CSS_DPI * zoom
    renderer = RendererAgg(*size, dpi)  # type: ignore[no-untyped-call]
    pixels = renderer.buffer_rgba()  # type: ignore[no-untyped-call]
    pixels.cast("B")[:] = b"\xff" * pixels.nbytes
    SceneArtist(scene, Bbox.from_bounds(0, 0, *size)).draw(renderer)
    image = Image.frombuffer("RGBA", size, pixels, "raw", "RGBA", 0, 1).convert("RGB")
    image.save(file := BytesIO(), "png", dpi=(dpi, dpi), compress_level=2)
    return file.getvalue()


def to_pdf(scene: Scene) -> bytes:
    with first_use:
        from matplotlib.backends.backend_pdf import FigureCanvasPdf
        from matplotlib.figure import Figure

    figure = Figure(figsize=(scene.bounds.width / CSS_DPI, scene.bounds.height / CSS_DPI))
    FigureCanvasPdf(figure)
    figure.add_artist(SceneArtist(scene, figure.bbox))
    metadata = {"Title": title(scene), "Creator": "twd", "CreationDate": None}
    figure.savefig(file := BytesIO(), format="pdf", facecolor=PAPER, bbox_inches=figure.bbox_inches, metadata=metadata)
    return file.getvalue()
