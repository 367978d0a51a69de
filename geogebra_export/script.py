"""Writes a construction as GeoGebra commands."""

from collections.abc import Iterator

from ..dsl import format_number
from .construction import PIXELS_PER_UNIT, SLIDER_WIDTH, Checkbox, Construction, Drawn, Item, Slider, Variable, rgb
from .syntax import decimal, quote, without_quotes

_SHORT_DASHES = 2


def to_script(construction: Construction) -> str:
    return "".join(f"{command}\n" for command in _commands(construction))


def to_line(construction: Construction) -> str:
    """The input bar joins pasted lines into one, so this form runs them all from a single command."""
    quoted = (f'"{without_quotes(command)}"' for command in _commands(construction))
    return f"Execute({{{','.join(quoted)}}})\n"


def _commands(construction: Construction) -> Iterator[str]:
    left, top, right, bottom = (edge / PIXELS_PER_UNIT for edge in construction.window)
    yield f"ZoomIn({','.join(map(decimal, (left, -bottom, right, -top)))})"
    for item in construction.items:
        yield from _item(item)
    # These come last, so that GeoGebra 4.0 has built the whole model when it stops at one that it lacks.
    for item in construction.items:
        if isinstance(item, Slider | Checkbox):
            yield f"SetCoords({item.name},{item.place[0]},{item.place[1]})"
    yield from ("ShowAxes(false)", "ShowGrid(false)")


def _item(item: Item) -> Iterator[str]:
    name = item.name
    match item:
        case Slider():
            numbers = ",".join(map(format_number, (item.low, item.high, item.step)))
            yield f"{name}=Slider({numbers},1,{SLIDER_WIDTH},false,true,false,false)"
            yield f"SetValue({name},{format_number(item.value)})"
            yield from _control(item)
        case Checkbox():
            yield f"{name}=Checkbox()"
            yield f"SetValue({name},false)"
            yield from _control(item)
        case Variable():
            yield f"{name}={item.expression}"
            yield f"SetVisibleInView({name},1,false)"
        case Drawn():
            yield f"{name}={item.expression}"
            yield from _style(item)


def _control(item: Slider | Checkbox) -> Iterator[str]:
    yield f"SetCaption({item.name},{quote(item.caption)})"
    yield f"SetLabelMode({item.name},3)"


def _style(item: Drawn) -> Iterator[str]:
    name = item.name
    yield f"SetColor({name},{_colour(item.colour)})"
    if item.background:
        yield f"SetBackgroundColor({name},{_colour(item.background)})"
    if item.kind != "text":
        yield f"ShowLabel({name},false)"
        yield f"SetLineThickness({name},{item.thickness})"
    if item.kind == "polygon":
        yield f"SetFilling({name},1)"
    if item.dashed:
        yield f"SetLineStyle({name},{_SHORT_DASHES})"
    if item.condition:
        yield f"SetConditionToShowObject({name},{item.condition})"


def _colour(colour: str) -> str:
    return ",".join(decimal(part / 255) for part in rgb(colour))
