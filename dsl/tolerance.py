"""The language's one tolerance: `33.33` may stand for 100/3 where that makes boundaries meet."""

from dataclasses import replace
from fractions import Fraction

from .formatter import decimal_places
from .numbers import Number, magnitude
from .statements import Bar, Brace, Draft, Link, Statement

# The more decimals a literal has, the less simple the fraction that it can single out.
_LARGEST_DENOMINATOR = {2: 12, 3: 36}
_FINEST_DENOMINATOR = 120
_LITERALS_TRIED_ALONE = 12


def unround(draft: Draft) -> Draft:
    """The draft with every literal that rounds a simple fraction made exact."""
    exact = _exact_values(draft)
    return _substitute(draft, exact) if exact else draft


def settle(draft: Draft) -> Draft:
    """The draft with rounded literals made exact, as far as that puts more marks on boundaries."""
    if not (exact := _exact_values(draft)) or not (floating := _floating(draft)):
        return draft
    best = _substitute(draft, exact)
    for literal in list(exact)[:_LITERALS_TRIED_ALONE]:
        fewer = {x: fraction for x, fraction in exact.items() if x != literal}
        if _floating(trial := _substitute(draft, fewer)) < _floating(best):
            exact, best = fewer, trial
    return best if _floating(best) < floating else draft


def _floating(draft: Draft) -> int:
    return sum(len(draft.off_boundary(s)) for s in draft.statements if isinstance(s, Brace | Link))


def _exact_values(draft: Draft) -> dict[Number, Number]:
    literals = [length for bar in draft.bars.values() for length in bar.lengths]
    literals += [x for brace in draft.braces for x in (brace.start, brace.end)] + [link.x for link in draft.links]
    exact: dict[Number, Number] = {}
    for literal in dict.fromkeys([magnitude(x) for x in literals if x.denominator > 2]):
        if (places := decimal_places(literal) or 0) >= 2:
            fraction = Fraction(literal).limit_denominator(_LARGEST_DENOMINATOR.get(places, _FINEST_DENOMINATOR))
            if decimal_places(fraction) is None and round(fraction, places) == literal:
                exact[literal] = fraction
    return exact


def _substitute(draft: Draft, exact: dict[Number, Number]) -> Draft:
    def length(x: Number) -> Number:
        return exact.get(x, x) if x > 0 else -exact.get(-x, -x)

    bars = {row: replace(bar, lengths=tuple(map(length, bar.lengths))) for row, bar in draft.bars.items()}

    def position(row: int, x: Number) -> Number:
        # A mark on a sum of rounded lengths (99.99) moves with that boundary.
        index = draft.bars[row].boundary_at.get(x)
        return exact.get(x, x) if index is None else bars[row].boundaries[index]

    def settled(s: Statement) -> Statement:
        match s:
            case Bar():
                return bars[s.row]
            case Brace() if (start := position(s.row, s.start)) < (end := position(s.row, s.end)):
                return replace(s, start=start, end=end)
            case Link():
                return replace(s, x=position(s.first_row, s.x))
        return s

    return replace(draft, statements=tuple(map(settled, draft.statements)))
