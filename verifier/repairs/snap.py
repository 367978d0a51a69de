"""Puts floating braces and lines on boundaries, moving the mark or splitting the segment, as the labels favour."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import chain, islice, pairwise

from ...dsl import Bar, Brace, Draft, Link, Statement
from ...dsl.numbers import Number, magnitude
from ...solver.analysis import Analysis, analyse

# Weighing a choice solves the whole draft. Past this many statements and segments, the likeliest choice is taken.
_BUDGET = 2_000
# Boundaries tried on each side of a floating end.
_TRIED = 3


def snap_marks(analysis: Analysis) -> Draft:
    draft, budget = analysis.draft, _BUDGET
    assert analysis.model.drawing
    taken = {line for line, caption in analysis.model.drawing.captions.items() if "taken" in caption.says}
    for line in [s.line for s in draft.statements if isinstance(s, Brace | Link)]:
        for _ in range(2):
            mark = next(s for s in draft.statements if s.line == line and isinstance(s, Brace | Link))
            if not (choices := list(islice(_choices(draft, mark, line in taken), None if budget > 0 else 1))):
                break
            budget -= len(choices) * (len(draft.statements) + sum(len(bar.lengths) for bar in draft.bars.values()))
            draft = min(choices, key=_faults) if budget > 0 and len(choices) > 1 else choices[0]
    return draft


def _faults(draft: Draft) -> tuple[int, ...]:
    analysis = analyse(draft)
    drawing = analysis.model.drawing
    assert drawing
    unfit = len(drawing.misfits) + len(analysis.doubts) + (not drawing.to_scale)
    return bool(analysis.conflict), unfit, len(analysis.leaks), analysis.status != "solved"


def _choices(draft: Draft, mark: Brace | Link, taken: bool) -> Iterator[Draft]:
    """Yields ways to mend one end of the mark, the likeliest first. Its label may say that its span is `taken` away."""
    if not (missing := draft.off_boundary(mark)):
        return
    bar, x = missing[0]
    bars = [bar] if isinstance(mark, Brace) else [bar for bar, _ in missing]
    split = _split(draft, bars, x)
    if isinstance(mark, Brace):
        other = mark.end if x == mark.start else mark.start
        targets = [b for b in _nearest(bar.boundaries, x) if b != other and (b < other) == (x < other)]
        moved = (_with(draft, replace(mark, start=min(b, other), end=max(b, other))) for b in targets)
        # Two marks that end at one place mean a boundary there.
        shared = sum(x in (brace.start, brace.end) for brace in draft.braces if brace.row == mark.row) > 1
        shared = shared or any(link.x == x and bar in draft.bars_under(link) for link in draft.links)
        yield from chain(islice(moved, 0 if shared else 1), split, _stretched(draft, bar, mark, x, taken), moved)
        return
    first, last = draft.bars[mark.first_row], draft.bars[mark.last_row]
    common = sorted((first.boundary_at.keys() & last.boundary_at.keys()) - {Fraction(0)})
    if first not in bars or last not in bars:
        yield from split
    if first in bars or last in bars:
        yield from (_with(draft, replace(mark, x=b)) for b in _nearest(common, x))


def _stretched(draft: Draft, bar: Bar, brace: Brace, x: Number, taken: bool) -> Iterator[Draft]:
    """The bar may be at fault instead: its last segment is the wrong length, or is missing."""
    *before, end = bar.boundaries
    ends = [b for other in draft.braces if other.row == bar.row for b in (other.start, other.end)]
    if brace.start == end:
        yield _with(draft, replace(bar, lengths=(*bar.lengths, end - x if taken else x - end)))
    elif x > before[-1] and end not in ends:
        last = x - before[-1]
        yield _with(draft, replace(bar, lengths=(*bar.lengths[:-1], last if bar.lengths[-1] > 0 else -last)))


def _nearest(boundaries: Sequence[Number], x: Number) -> list[Number]:
    at = bisect(boundaries, x)
    return sorted(boundaries[max(at - _TRIED, 0) : at + _TRIED], key=lambda boundary: magnitude(boundary - x))


def _split(draft: Draft, bars: list[Bar], x: Number) -> Iterator[Draft]:
    if not all(0 < x < bar.boundaries[-1] for bar in bars):
        return
    for bar in bars:
        lengths: list[Number] = []
        for length, (start, end) in zip(bar.lengths, pairwise(bar.boundaries), strict=True):
            sign = 1 if length > 0 else -1
            lengths += [sign * (x - start), sign * (end - x)] if start < x < end else [length]
        draft = _with(draft, replace(bar, lengths=tuple(lengths)))
    yield draft


def _with(draft: Draft, changed: Statement) -> Draft:
    return replace(draft, statements=tuple(changed if s.line == changed.line else s for s in draft.statements))
