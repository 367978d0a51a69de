"""Puts floating braces and lines on boundaries, moving the mark or splitting the segment, as the labels favour."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from ...dsl import Bar, Brace, Draft, Link, Statement
from ...solver.analysis import Analysis, analyse

# Weighing a choice solves the whole draft. Past this many statements solved, the nearest boundary is taken.
_BUDGET = 5_000
_TRIED = 4


def snap_marks(analysis: Analysis) -> Draft:
    draft, budget = analysis.draft, _BUDGET
    for line in [s.line for s in draft.statements if isinstance(s, Brace | Link)]:
        for _ in range(2):
            mark = next(s for s in draft.statements if s.line == line and isinstance(s, Brace | Link))
            if not (choices := list(_choices(draft, mark))):
                break
            budget -= len(choices) * len(draft.statements)
            draft = min(choices, key=_faults) if budget > 0 and len(choices) > 1 else choices[0]
    return draft


def _faults(draft: Draft) -> tuple[int, ...]:
    analysis = analyse(draft)
    board = analysis.board
    unfit = len(board.misfits) + len(board.doubts) + (not analysis.interpretation.to_scale)
    return bool(analysis.conflict), unfit, len(analysis.leaks), analysis.status != "solved"


def _choices(draft: Draft, mark: Brace | Link) -> Iterator[Draft]:
    """Ways to mend one end of the mark, the likeliest first."""
    if not (missing := draft.off_boundary(mark)):
        return
    bar, x = missing[0]
    bars = [bar] if isinstance(mark, Brace) else [bar for bar, _ in missing]
    split = [_split_all(draft, bars, x)] if all(0 < x < bar.boundaries[-1] for bar in bars) else []
    if isinstance(mark, Brace):
        other = mark.end if x == mark.start else mark.start
        targets = [b for b in bar.boundaries if b != other and (b < other) == (x < other)]
        moved = [_with(draft, replace(mark, start=min(b, other), end=max(b, other))) for b in _nearest(targets, x)]
        # Two braces that end at one place mean a boundary there.
        shared = sum(x in (brace.start, brace.end) for brace in draft.braces if brace.row == mark.row) > 1
        yield from split + moved if shared else moved[:1] + split + moved[1:]
        return
    first, last = draft.bars[mark.first_row], draft.bars[mark.last_row]
    if first not in bars and last not in bars:
        yield from split
        return
    common = (first.boundary_at.keys() & last.boundary_at.keys()) - {Fraction(0)}
    moved = [_with(draft, replace(mark, x=b)) for b in _nearest(sorted(common), x)]
    yield from moved if first in bars and last in bars else split + moved


def _nearest(boundaries: list[Fraction], x: Fraction) -> list[Fraction]:
    return sorted(boundaries, key=lambda boundary: abs(boundary - x))[:_TRIED]


def _split_all(draft: Draft, bars: list[Bar], x: Fraction) -> Draft:
    for bar in bars:
        lengths: list[Fraction] = []
        for length, (start, end) in zip(bar.lengths, pairwise(bar.boundaries), strict=True):
            sign = 1 if length > 0 else -1
            lengths += [sign * (x - start), sign * (end - x)] if start < x < end else [length]
        draft = _with(draft, replace(bar, lengths=tuple(lengths)))
    return draft


def _with(draft: Draft, changed: Statement) -> Draft:
    return replace(draft, statements=tuple(changed if s.line == changed.line else s for s in draft.statements))
