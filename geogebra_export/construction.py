"""The one description of a model, which the file and the command script both write out."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from ..render import Rect

# One unit of GeoGebra's coordinates is this many pixels when the model opens.
PIXELS_PER_UNIT = 50
FONT_SIZE = 16
SLIDER_WIDTH = 160


@dataclass(frozen=True)
class Slider:
    """`place` is in pixels from the window's top left corner. In a `caption`, `%v` stands for the value."""

    name: str
    caption: str
    place: tuple[int, int]
    value: Fraction
    low: Fraction
    high: Fraction
    step: Fraction


@dataclass(frozen=True)
class Checkbox:
    name: str
    caption: str
    place: tuple[int, int]


@dataclass(frozen=True)
class Variable:
    """A number that is not drawn."""

    name: str
    expression: str


@dataclass(frozen=True)
class Drawn:
    """`kind` is GeoGebra's name for the type. It is visible while `condition` holds."""

    name: str
    expression: str
    kind: Literal["polygon", "polyline", "text"]
    colour: str
    condition: str = ""
    thickness: int = 0
    dashed: bool = False
    background: str = ""


Item = Slider | Checkbox | Variable | Drawn


@dataclass(frozen=True)
class Construction:
    """Each item uses only earlier ones. `window` is the part of the plane in view, in pixels with y downward.

    `static_because` says why no given is a slider, and is empty for a live model.
    """

    items: tuple[Item, ...]
    window: Rect
    static_because: str = ""


def rgb(colour: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(colour.removeprefix("#")))
