"""Flows blocks of text, figures and blank space over the pages of a PDF. Sizes are in CSS pixels."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import NamedTuple

from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from .options import Options
from .output import paint
from .pages import CSS_DPI
from .scene import Label, Rect, Scene
from .typeset import typeset

PAPERS = {"a4": (794, 1123), "letter": (816, 1056)}
_MARGIN, _INDENT, _GAP, _BLOCK_GAP = 64, 32, 8, 26
_SMALLEST_FIGURE = 240


class Piece(NamedTuple):
    """A scene, or else an empty frame to draw in. `margin` is text that hangs to its left."""

    scene: Scene | None
    height: float
    margin: str = ""


Block = Sequence[Piece]


def text_scene(text: str, width: float) -> Scene:
    block = typeset(text, width, align=0, balance=False)
    rect = Rect(0, 0, max(block.width, 1), max(block.height, 1))
    return Scene((Label(0, None, rect, "caption", block),), rect, Options(theme="mono"), (), "en", False)


class Sheets:
    def __init__(self, paper: str) -> None:
        self._width, self._height = PAPERS[paper]
        self._column = self._width - 2 * _MARGIN - _INDENT
        self._pages: list[Figure] = []

    def text(self, text: str, margin: str = "") -> Iterator[Piece]:
        """A piece for each paragraph."""
        for at, paragraph in enumerate(text.split("\n")):
            scene = text_scene(paragraph, self._column)
            yield Piece(scene, scene.bounds.height, "" if at else margin)

    def figure(self, scene: Scene, scale: float) -> Piece:
        return Piece(scene, scene.bounds.height * min(scale, self._column / scene.bounds.width))

    def add_section(self, heading: str, aside: str, blocks: Sequence[Block]) -> None:
        """Starts on a new page. A block is split only if it is taller than a page."""
        first = top = _MARGIN + 2 * _BLOCK_GAP
        bottom, y = self._height - _MARGIN, float(self._height)
        for block in blocks:
            pieces = _fitted(block, bottom - top)
            needed = sum(piece.height + _GAP for piece in pieces) - _GAP
            for piece in pieces:
                if y > first and y + max(needed, piece.height) > bottom + 1:
                    self._new_page(heading, aside)
                    y = top
                height, needed = min(piece.height, bottom - y), 0
                self._place(piece._replace(height=height), y)
                y += height + _GAP
            y += _BLOCK_GAP

    def to_pdf(self, title: str) -> bytes:
        with PdfPages(file := BytesIO(), metadata={"Title": title, "Creator": "twd", "CreationDate": None}) as pdf:
            for page in self._pages:
                pdf.savefig(page, facecolor="white", bbox_inches=page.bbox_inches)
        return file.getvalue()

    def _new_page(self, heading: str, aside: str) -> None:
        self._pages.append(Figure(figsize=(self._width / CSS_DPI, self._height / CSS_DPI)))
        right, number = text_scene(aside, self._column), text_scene(str(len(self._pages)), self._column)
        room = self._width - 2 * _MARGIN - right.bounds.width - _INDENT
        self._paint(text_scene(heading, room), _MARGIN, _MARGIN, room, _BLOCK_GAP + _GAP)
        self._paint(right, self._width - _MARGIN - right.bounds.width, _MARGIN, *right.bounds[2:])
        self._paint(number, self._width / 2, self._height - _MARGIN + _GAP, *number.bounds[2:])
        self._frame(_MARGIN, _MARGIN + _BLOCK_GAP + _GAP, self._width - 2 * _MARGIN, 0)

    def _place(self, piece: Piece, y: float) -> None:
        if piece.margin:
            self._paint(text_scene(piece.margin, _INDENT), _MARGIN, y, _INDENT, piece.height)
        if piece.scene:
            self._paint(piece.scene, _MARGIN + _INDENT, y, self._column, piece.height)
        else:
            self._frame(_MARGIN + _INDENT, y, self._column, piece.height)

    def _paint(self, scene: Scene, left: float, top: float, width: float, height: float) -> None:
        paint(scene, self._pages[-1], self._on_page(left, top, width, height))

    def _frame(self, left: float, top: float, width: float, height: float) -> None:
        x, y, across, up = self._on_page(left, top, width, height)
        page = self._pages[-1]
        page.add_artist(Rectangle((x, y), across, up, transform=page.transFigure, fill=False, ec="0.6", lw=0.6))

    def _on_page(self, left: float, top: float, width: float, height: float) -> tuple[float, float, float, float]:
        return left / self._width, 1 - (top + height) / self._height, width / self._width, height / self._height


def _fitted(block: Block, room: float) -> list[Piece]:
    """The block with its tallest figure shrunk, if that gets it onto one page."""
    excess = sum(piece.height + _GAP for piece in block) - _GAP - room
    figures = [piece for piece in block if not piece.scene or piece.scene.sentences]
    tallest = max(figures, key=lambda piece: piece.height, default=None)
    if excess <= 0 or not tallest or tallest.height - excess < _SMALLEST_FIGURE:
        return list(block)
    return [piece._replace(height=piece.height - excess) if piece is tallest else piece for piece in block]
