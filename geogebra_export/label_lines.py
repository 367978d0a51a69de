"""Cuts a label into the lines that the scene gave it, with a live number in each slot."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..render.typeset import FONT_SIZE, TextBlock
from .algebra import Insert
from .syntax import quote


def lines_of(block: TextBlock, inserts: Sequence[Insert]) -> Iterator[tuple[str, str]]:
    """Each line's text as the model opens, and its expression."""
    text = block.text
    breaks = [at for at in _breaks(block) if not any(start < at < end for start, end, _ in inserts)]
    for first, last in pairwise([0, *breaks, len(text)]):
        last = first + len(text[first:last].rstrip())
        parts, at = [], first
        for start, end, expression in inserts:
            if first <= start < last:
                parts += [quote(text[at:start])] * (at < start) + [expression]
                at = end
        parts += [quote(text[at:last])] * (at < last)
        if parts:
            yield text[first:last], "+".join(parts)


def _breaks(block: TextBlock) -> Iterator[int]:
    """GeoGebra writes a stacked fraction in line, so only the runs of ordinary text say where lines start."""
    at, baseline = 0, None
    for run in block.runs:
        if run.size == FONT_SIZE and (start := block.text.find(run.text, at)) >= 0:
            if baseline not in (None, run.baseline):
                yield start
            at, baseline = start + len(run.text), run.baseline
