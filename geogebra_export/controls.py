"""The sliders and the checkbox, in rows at the top of the window."""

import re
from fractions import Fraction

from ..dsl import Draft
from ..language import Phrasebook
from ..readers.phrases import is_question
from ..render.fonts import text_width
from ..render.label_text import readable
from .algebra import slider_name
from .construction import FONT_SIZE, SLIDER_WIDTH, Checkbox, Slider
from .motion import Motion
from .sliders import Movable
from .syntax import drawable

SHOW_ANSWER, STEP = "twdShowAnswer", "twdStep"
_COLUMNS, _COLUMN_WIDTH, ROW_HEIGHT = 3, SLIDER_WIDTH + 130, 56
# A caption expands `%n` and its like, and is LaTeX between dollar signs. A zero-width space stops both.
_SPECIAL = re.compile(r"%(?=[a-z%])|\$$")


def controls(draft: Draft, motion: Motion | None, steps: int, words: Phrasebook) -> list[Slider | Checkbox]:
    found: list[Slider | Checkbox] = []

    def place() -> tuple[int, int]:
        row, column = divmod(len(found), _COLUMNS)
        return 30 + column * _COLUMN_WIDTH, (row + 1) * ROW_HEIGHT

    last = Fraction(steps)
    found.append(Slider(STEP, words("step"), place(), last, Fraction(0), last, Fraction(1)))
    if motion:
        moving = motion.formulas.moving()
        for index, values in motion.ranges.items():
            movable = motion.formulas.movables[index]
            ticks = movable.slot.ticks, values[0], values[-1], values.step
            numbers = (Fraction(count, 10**movable.slot.places) for count in ticks)
            caption = _caption(draft, movable, moving)
            found.append(Slider(slider_name(motion, index), caption, place(), *numbers))
        x, y = place()
        found.append(Checkbox(SHOW_ANSWER, words("show_answer"), (x + 10, y - 20)))
    return found


def _caption(draft: Draft, movable: Movable, moving: list[Movable]) -> str:
    """The words around the number, as many as fit. A short label is told apart by its bar's name."""
    line, label, slot = movable.places[0]
    # A caption cannot follow another number in its label, so it stops short of that.
    others = [place.slot for other in moving for place in other.places if place.line == line]
    start = max((other.end for other in others if other.start < slot.start), default=0)
    end = min((other.start for other in others if other.start > slot.start), default=None)
    before = "…" * bool(start) + label[start : slot.start]
    after = label[slot.end : end] + "…" * bool(end)
    for bar in (draft.bars[brace.row] for brace in draft.braces if brace.line == line):
        named = f"{readable(bar.name)}: {before}"
        plain = not is_question(bar.name) and all(place.line != bar.line for other in moving for place in other.places)
        if bar.name.strip() and plain and _fits(named + after):
            before = named
    while not _fits(before + after):
        before, after = ("…" + before[2:], after) if len(before) > len(after) else (before, after[:-2] + "…")
    before, after = (_SPECIAL.sub("\\g<0>\u200b", drawable(part)) for part in (f"{before}%", after))
    return f"{before}v{after}"


def _fits(words: str) -> bool:
    return text_width(f"{words}00", FONT_SIZE) <= SLIDER_WIDTH
