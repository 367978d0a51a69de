"""The sliders and the checkbox, in rows at the top of the window."""

import re
from fractions import Fraction

from ..dsl import Bar, Brace, Draft
from ..render.fonts import text_width
from ..render.words import readable
from .algebra import slider_name
from .construction import SLIDER_WIDTH, Checkbox, Slider
from .givens import Movable
from .motion import Motion

SHOW_ANSWER, STEP = "twdShowAnswer", "twdStep"
_COLUMNS, _COLUMN_WIDTH, ROW_HEIGHT = 3, SLIDER_WIDTH + 70, 56
_CAPTION_FONT_SIZE = 16
# A caption expands these, and is LaTeX between dollar signs.
_PLACEHOLDER = re.compile("%(?=[cnvxyz])")


def controls(draft: Draft, motion: Motion | None, steps: int, chinese: bool) -> list[Slider | Checkbox]:
    found: list[Slider | Checkbox] = []

    def place() -> tuple[int, int]:
        row, column = divmod(len(found), _COLUMNS)
        return 30 + column * _COLUMN_WIDTH, (row + 1) * ROW_HEIGHT

    last = Fraction(steps)
    found.append(Slider(STEP, "第 %v 步" if chinese else "step %v", place(), last, Fraction(0), last, Fraction(1)))
    if motion:
        for index, values in motion.ranges.items():
            movable = motion.formulas.movables[index]
            ticks = movable.slot.ticks, values[0], values[-1], values.step
            numbers = (Fraction(count, 10**movable.slot.places) for count in ticks)
            found.append(Slider(slider_name(motion, index), _caption(draft, movable), place(), *numbers))
        x, y = place()
        found.append(Checkbox(SHOW_ANSWER, "显示答案" if chinese else "show answer", (x - 10, y - 26)))
    return found


def _caption(draft: Draft, movable: Movable) -> str:
    """The words around the number, as many as fit. A bare number is told apart by its bar's name."""
    statement = next(s for s in draft.statements if s.line == movable.given.line)
    # Any other number in the label may move too, and a caption cannot follow it.
    before = re.sub(r".*\d[.,)%]*", "…", movable.label[: movable.slot.start])
    after = re.sub(r"(?<![/\d])\d.*", "…", movable.label[movable.slot.end :])
    if isinstance(statement, Brace) and _width(before + after) < SLIDER_WIDTH / 3:
        before = _name(draft.bars[statement.row]) + before
    while _width(before + after) > SLIDER_WIDTH:
        before, after = ("…" + before[2:], after) if len(before) > len(after) else (before, after[:-2] + "…")
    before, after = (_PLACEHOLDER.sub("% ", part) for part in (before, after))
    return re.sub(r"\$$", "$ ", f"{before.replace('%', '％') if before.endswith('%') else before}%v{after}")


def _name(bar: Bar) -> str:
    name = readable(bar.name)
    return f"{name}: " if name and not re.search(r"[?？]|\d\d|\d\D", name) else ""


def _width(text: str) -> float:
    return text_width(text, _CAPTION_FONT_SIZE)
