"""The ways out of a scene. matplotlib is imported only by those that need it."""

from typing import TYPE_CHECKING, Literal, get_args

from .. import first_use
from ..dsl import require_choice
from .scene import Scene
from .svg import to_svg

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Format = Literal["png", "svg", "pdf"]
FORMATS: tuple[Format, ...] = get_args(Format)


def to_bytes(scene: Scene, format: Format) -> bytes:
    """The file's content. The same scene always gives the same bytes."""
    require_choice("format", format, FORMATS)
    if format == "svg":
        return to_svg(scene).encode()
    with first_use:
        from .pages import to_pdf, to_png

    return to_png(scene) if format == "png" else to_pdf(scene)


def paint(scene: Scene, figure: "Figure", rect: tuple[float, float, float, float]) -> None:
    """Put the scene in the top left corner of a rectangle of a page, shrunk to fit if it must be.

    `rect` is (left, bottom, width, height) in fractions of the page, as for `Figure.add_axes`.
    """
    with first_use:
        from matplotlib.transforms import Bbox, TransformedBbox

        from .painter import SceneArtist

    figure.add_artist(SceneArtist(scene, TransformedBbox(Bbox.from_bounds(*rect), figure.transFigure)))
