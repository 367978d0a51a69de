"""Sets a label in lines of a given width."""

from collections.abc import Iterator
from typing import NamedTuple

from .fonts import text_width
from .label_text import Stacked, Word, readable, words

FONT_SIZE = 15.0
_FRACTION_SIZE = 12.5
_FRACTION_MARGIN = 1.5
_FRACTION_OVERHANG = 1.5
# The height of a line and its baseline from the top, without and with a stacked fraction.
_LINE = (20.0, 15.5)
_TALL_LINE = (34.0, 22.5)
_FRACTION_BAR_RISE = 5.5
_LONGEST_WORD = 220.0


class Run(NamedTuple):
    """Text on one baseline, placed from the top left corner of its block."""

    text: str
    x: float
    baseline: float
    size: float
    width: float


class TextBlock(NamedTuple):
    """`fraction_bars` holds (left, right, y) for each stacked fraction. `text` is the whole label as plain text."""

    text: str = ""
    width: float = 0
    height: float = 0
    runs: tuple[Run, ...] = ()
    fraction_bars: tuple[tuple[float, float, float], ...] = ()


Measured = tuple[Word, float]


def typeset(label: str, width: float, align: float = 0.5, balance: bool = True) -> TextBlock:
    """`align` is 0 for left, 0.5 for centred and 1 for right. A word may exceed `width` rather than be cut."""
    measured = [part for word in words(label) for part in _cut(word, max(width, _LONGEST_WORD))]
    lines = _wrap(measured, width)
    if balance and len(lines) > 1:
        lines = _balanced(measured, lines, width)
    widths = [sum(advance for _, advance in line) for line in lines]
    widest = max(widths, default=0.0)
    runs: list[Run] = []
    bars: list[tuple[float, float, float]] = []
    top = 0.0
    for line, line_width in zip(lines, widths, strict=True):
        pieces = _joined(line)
        height, drop = _TALL_LINE if any(isinstance(piece, Stacked) for piece in pieces) else _LINE
        x = (widest - line_width) * align
        for piece in pieces:
            advance = _advance(piece)
            if isinstance(piece, Stacked):
                y = top + drop - _FRACTION_BAR_RISE
                bars.append((x + _FRACTION_MARGIN, x + advance - _FRACTION_MARGIN, y))
                for text, baseline in zip(piece, (y - 3.5, y + _FRACTION_SIZE + 0.5), strict=True):
                    own = text_width(text, _FRACTION_SIZE)
                    runs.append(Run(text, x + (advance - own) / 2, baseline, _FRACTION_SIZE, own))
            elif text := piece.strip():
                indent = text_width(" ", FONT_SIZE) * piece.startswith(" ")
                runs.append(Run(text, x + indent, top + drop, FONT_SIZE, text_width(text, FONT_SIZE)))
            x += advance
        top += height
    return TextBlock(readable(label), widest, top, tuple(runs), tuple(bars))


def _advance(piece: str | Stacked) -> float:
    if isinstance(piece, Stacked):
        return max(text_width(text, _FRACTION_SIZE) for text in piece) + 2 * (_FRACTION_MARGIN + _FRACTION_OVERHANG)
    return text_width(piece, FONT_SIZE)


def _cut(word: Word, longest: float) -> Iterator[Measured]:
    if (advance := sum(map(_advance, word))) <= longest:
        yield word, advance
        return
    for piece in word:
        parts: Word = [piece] if isinstance(piece, Stacked) else [*piece]
        yield from (([part], _advance(part)) for part in parts)


def _wrap(measured: list[Measured], width: float) -> list[list[Measured]]:
    lines: list[list[Measured]] = []
    used = 0.0
    for word, advance in measured:
        if not lines or (used + advance > width and word != [" "]):
            if lines and lines[-1][-1][0] == [" "]:
                lines[-1].pop()
            lines.append([])
            used = 0.0
        lines[-1].append((word, advance))
        used += advance
    return lines


def _balanced(measured: list[Measured], lines: list[list[Measured]], width: float) -> list[list[Measured]]:
    """As many lines, as narrow as they can be, so that no word is left alone on the last."""
    narrow = width / 2
    for _ in range(5):
        middle = (narrow + width) / 2
        if len(trial := _wrap(measured, middle)) == len(lines):
            lines, width = trial, middle
        else:
            narrow = middle
    return lines


def _joined(line: list[Measured]) -> Word:
    pieces: Word = []
    for word, _ in line:
        for piece in word:
            if pieces and isinstance(piece, str) and isinstance(last := pieces[-1], str):
                pieces[-1] = last + piece
            else:
                pieces.append(piece)
    return pieces
