"""Writes a construction as a `.ggb` file: a zip that holds one XML document, and never a script."""

import io
import zipfile
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from ..dsl import format_number
from .construction import (
    FONT_SIZE,
    PIXELS_PER_UNIT,
    SLIDER_WIDTH,
    Checkbox,
    Construction,
    Drawn,
    Item,
    Slider,
    Variable,
    rgb,
)

_MOST_DECIMALS = 10


def to_ggb(construction: Construction) -> bytes:
    root = Element("geogebra", format="5.0")
    window = construction.window
    gui = _add(root, "gui")
    _add(gui, "window", width=window.width, height=window.height)
    _add(gui, "font", size=FONT_SIZE)
    view = _add(root, "euclidianView")
    _add(view, "size", width=window.width, height=window.height)
    _add(view, "coordSystem", xZero=-window.left, yZero=-window.top, scale=PIXELS_PER_UNIT, yscale=PIXELS_PER_UNIT)
    _add(view, "evSettings", axes="false", grid="false")
    for axis in (0, 1):
        _add(view, "axis", id=axis, show="false")
    _add(_add(root, "kernel"), "decimals", val=_MOST_DECIMALS)
    objects = _add(root, "construction")
    for item in construction.items:
        _write(objects, item)
    indent(root)
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        # A bare ZipInfo has a fixed date, so the same model gives the same bytes.
        entry = zipfile.ZipInfo("geogebra.xml")
        archive.writestr(entry, tostring(root, "utf-8", xml_declaration=True), zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def _write(parent: Element, item: Item) -> None:
    if isinstance(item, Variable | Drawn):
        _add(parent, "expression", label=item.name, exp=item.expression)
    match item:
        case Slider(place=(x, y)):
            element = _control(parent, "numeric", item, format_number(item.value))
            limits = {"min": format_number(item.low), "max": format_number(item.high)}
            place = {"absoluteScreenLocation": "true", "x": x, "y": y, "fixed": "true", "horizontal": "true"}
            _add(element, "slider", **limits, **place, width=SLIDER_WIDTH)
            _add(element, "animation", step=format_number(item.step))
        case Checkbox(place=(x, y)):
            element = _control(parent, "boolean", item, "false")
            _add(element, "labelOffset", x=x, y=y)
            _add(element, "checkbox", fixed="true")
        case Variable():
            kind = "list" if item.expression.startswith("{") else "numeric"
            element = _add(parent, "element", type=kind, label=item.name)
            _add(element, "show", object="false", label="false")
            _add(element, "auxiliary", val="true")
        case Drawn():
            _style(_add(parent, "element", type=item.kind, label=item.name), item)


def _control(parent: Element, kind: str, item: Slider | Checkbox, value: str) -> Element:
    element = _add(parent, "element", type=kind, label=item.name)
    _add(element, "value", val=value)
    _add(element, "show", object="true", label="true")
    _add(element, "caption", val=item.caption)
    _add(element, "labelMode", val=3)
    return element


def _style(element: Element, item: Drawn) -> None:
    _add(element, "show", object="true", label="false")
    _add(element, "auxiliary", val="true")
    _add(element, "objColor", **dict(zip("rgb", rgb(item.colour), strict=True)), alpha=int(item.kind == "polygon"))
    if item.background:
        _add(element, "bgColor", **dict(zip("rgb", rgb(item.background), strict=True)), alpha=255)
    if item.kind != "text":
        _add(element, "lineStyle", thickness=item.thickness, type=10 if item.dashed else 0)
    if item.condition:
        _add(element, "condition", showObject=item.condition)
