"""Outlines of the things in a figure, as paths that SVG and matplotlib both draw."""

from typing import NamedTuple

from .scene import Point, Rect, Side

_BRACE_INSET = 1.0


class Outline(NamedTuple):
    """`verbs` are SVG's: M and L take one point, Q takes two, and Z none."""

    verbs: str
    points: tuple[Point, ...]


def strokes(*pieces: tuple[Point, Point]) -> Outline:
    return Outline("ML" * len(pieces), tuple(point for piece in pieces for point in piece))


def box(rect: Rect) -> Outline:
    left, top, right, bottom = rect
    return Outline("MLLLZ", ((left, top), (right, top), (right, bottom), (left, bottom)))


def rounded_box(rect: Rect, radius: float) -> Outline:
    left, top, right, bottom = rect
    points = (
        *((left, top + radius), (left, top), (left + radius, top)),
        *((right - radius, top), (right, top), (right, top + radius)),
        *((right, bottom - radius), (right, bottom), (right - radius, bottom)),
        *((left + radius, bottom), (left, bottom), (left, bottom - radius)),
    )
    return Outline("MQLQLQLQZ", points)


def curly(rect: Rect, side: Side | None) -> Outline:
    left, top, right, bottom = rect
    start, end = (top, bottom) if side == "E" else (left, right)
    foot, tip = (left, right) if side == "E" else (bottom, top) if side == "N" else (top, bottom)
    # Neighbouring braces stay apart.
    inset = min(_BRACE_INSET, (end - start) / 8)
    start, end = start + inset, end - inset
    middle, spine, curl = (start + end) / 2, (foot + tip) / 2, min(abs(tip - foot) * 0.8, (end - start) / 4)
    points = (
        *((start, foot), (start, spine), (start + curl, spine)),
        *((middle - curl, spine), (middle, spine), (middle, tip), (middle, spine), (middle + curl, spine)),
        *((end - curl, spine), (end, spine), (end, foot)),
    )
    return Outline("MQLQQLQ", tuple((y, x) for x, y in points) if side == "E" else points)
