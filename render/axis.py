"""Turns a draft's positions into pixels: to scale where that is legible, and always in order."""

from bisect import bisect_left
from collections import defaultdict
from itertools import accumulate, pairwise

from ..dsl import Draft
from ..dsl.numbers import Number

_WIDTH = 480.0
_WIDEST_TO_SCALE = 820.0
_NARROWEST = 8.0
# Positions are compared as fixed-point integers: sums of 30-digit fractions are too slow, and floats too coarse.
_FIXED_POINT = 1 << 320
_EVENING_ROUNDS = 30
_EVENING_BUDGET = 500_000

Span = tuple[int, int]


class Axis:
    """One map for all rows, so that boundaries that coincide in the draft coincide in the figure, and no others."""

    def __init__(self, draft: Draft) -> None:
        self._rows = {row: [_fixed(x) for x in bar.boundaries] for row, bar in draft.bars.items()}
        marks = [(b.row, _fixed(x)) for b in draft.braces for x in (b.start, b.end)]
        marks += [(row, _fixed(link.x)) for link in draft.links for row in (link.first_row, link.last_row)]
        stops = sorted({x for row in self._rows.values() for x in row} | {x for _, x in marks})
        index = {x: i for i, x in enumerate(stops)}
        equal: dict[tuple[int, int], set[Span]] = defaultdict(set)
        for row, bar in draft.bars.items():
            for length, (a, b) in zip(bar.lengths, pairwise(self._rows[row]), strict=True):
                equal[abs(length.numerator), length.denominator].add((index[a], index[b]))
        segments = sorted({span for spans in equal.values() for span in spans})
        misses = sorted({(index[a], index[b]) for row, x in marks for a, b in self._misses(row, x)})

        whole = stops[-1] - stops[0]
        shortest = min(stops[b] - stops[a] for a, b in segments) / whole
        needed = _NARROWEST / shortest
        busiest = _NARROWEST * max(len(bar.lengths) for bar in draft.bars.values())
        width = max(_WIDTH, needed if needed <= _WIDEST_TO_SCALE else min(busiest, _WIDEST_TO_SCALE))
        gaps = [(b - a) / whole * width for a, b in pairwise(stops)]
        if _widen(gaps, segments + misses):
            _even_out(gaps, [sorted(spans) for spans in equal.values() if len(spans) > 1], segments + misses)
        pixels = list(accumulate(gaps, initial=0.0))
        self._pixels = {x: pixel - pixels[index[0]] for x, pixel in zip(stops, pixels, strict=True)}
        self.left, self.right = self._pixels[stops[0]], self._pixels[stops[-1]]

    def boundaries(self, row: int) -> list[float]:
        return [self._pixels[x] for x in self._rows[row]]

    def locate(self, row: int, position: Number) -> tuple[float, int | None]:
        """The pixel of a mark's end, and the index of the row's boundary there, if it has one."""
        x, boundaries = _fixed(position), self._rows[row]
        i = bisect_left(boundaries, x)
        return self._pixels[x], i if boundaries[i : i + 1] == [x] else None

    def _misses(self, row: int, x: int) -> list[Span]:
        """From a floating end to the boundaries beside it. These must be wide enough to show the fault."""
        boundaries = self._rows[row]
        i = bisect_left(boundaries, x)
        beside = boundaries[max(i - 1, 0) : i + 1]
        return [] if x in beside else [(min(x, other), max(x, other)) for other in beside]


def _fixed(x: Number) -> int:
    return x.numerator * _FIXED_POINT // x.denominator


def _widen(gaps: list[float], spans: list[Span]) -> bool:
    """Stretch the spans that are too narrow to see. Says whether there were any."""
    widened = False
    for a, b in sorted(spans, key=lambda span: span[1] - span[0]):
        if (width := sum(gaps[a:b])) < _NARROWEST - 1e-6:
            gaps[a:b] = [gap + (_NARROWEST - width) / (b - a) for gap in gaps[a:b]]
            widened = True
    return widened


def _even_out(gaps: list[float], classes: list[list[Span]], visible: list[Span]) -> None:
    """Stretching one row also stretches what lies level with it, so bring equal segments back to equal widths."""
    work = sum(b - a for a, b in visible)
    widest = 2 * sum(gaps)
    for _ in range(min(_EVENING_ROUNDS, _EVENING_BUDGET // work)):
        before = gaps.copy()
        for spans in classes:
            mean = sum(sum(gaps[a:b]) for a, b in spans) / len(spans)
            for a, b in spans:
                factor = mean / sum(gaps[a:b])
                gaps[a:b] = [gap * factor for gap in gaps[a:b]]
        _widen(gaps, visible)
        # Where rows are cut too finely for any map to suit them all, they would push each other apart for ever.
        if sum(gaps) > widest:
            gaps[:] = before
            return
