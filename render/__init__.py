"""Lays a draft out once, as a scene, and writes that scene as SVG, PNG or PDF."""

from .composition import lay_out
from .options import Options, Style, Theme
from .output import FORMATS, Format, paint, to_bytes
from .scene import Anchor, Curly, Element, Label, Rect, Rule, Scene, Segment

__all__ = [
    "FORMATS",
    "Anchor",
    "Curly",
    "Element",
    "Format",
    "Label",
    "Options",
    "Rect",
    "Rule",
    "Scene",
    "Segment",
    "Style",
    "Theme",
    "lay_out",
    "paint",
    "to_bytes",
]
