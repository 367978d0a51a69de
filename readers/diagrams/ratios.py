"""Ratios: "3 : 2", "boys : girls = 3 : 2"."""

from collections.abc import Iterator
from itertools import accumulate, pairwise, product

from ...model.diagram import joined
from ...model.quantities import Extent
from ...model.relations import Ratio
from ..phrases import Phrase, RatioPhrase
from .board import Board, PlacedLabel
from .proportions import Fit
from .references import References
from .unclear import doubt


def state_ratio(board: Board, references: References, label: PlacedLabel, ratio: RatioPhrase) -> None:
    sides = [_side(board, references, label, name) for name in ratio.names]
    for members in _members(board, references, label, ratio, sides):
        if _is_swapped(members, sides):
            continue
        if len(members) != len(ratio.terms) or not all(members) or len(set(members)) < len(members):
            continue
        relation = Ratio(label.line, ratio.terms, tuple(map(label.quantity, members)))
        if board.proportions.fit(relation) is Fit.CONFIRMED:
            board.relations.append(relation)
            return
    # "1:30" may be a time.
    understood = all(sides) and (bool(sides) or not 10 <= ratio.terms[-1].value < 60)
    board.doubt(label, doubt("no-ratio"), "factor" if understood else "unread")


def _side(board: Board, references: References, label: PlacedLabel, name: Phrase) -> list[Extent]:
    own = [label.rows[0].solid] if label.rows[0] in board.rows_named(name.keys) else []
    return own + references.named(name, label).extents


def _is_swapped(members: list[Extent], sides: list[list[Extent]]) -> bool:
    """Whether a span stands for one side of the ratio though the words put it on another."""
    return any(m not in own and any(m in side for side in sides) for m, own in zip(members, sides, strict=False))


def _members(
    board: Board, references: References, label: PlacedLabel, ratio: RatioPhrase, sides: list[list[Extent]]
) -> Iterator[list[Extent]]:
    """The lists of spans that the ratio may compare."""
    row = label.rows[0]
    yield from map(list, product(*([*extents[:3], label.extent] for extents in sides[:4]))) if sides else ()
    if not label.is_group:
        yield sorted(brace.extent for brace in board.inside(label))
        yield board.parts(label)
    for rows in (label.rows, list(board.diagram.rows.values())):
        yield [other.solid for other in rows]
        yield [(other.whole,) for other in rows]
    if label.is_group:
        return
    yield [row.solid, joined(row.dashed)]
    yield [joined(row.dashed), row.solid]
    units = board.equal_parts(label)
    if len(units) == sum(term.value for term in ratio.terms) and all(type(term.value) is int for term in ratio.terms):
        cuts = accumulate((int(term.value) for term in ratio.terms), initial=0)
        yield [joined(part[0] for part in units[start:end]) for start, end in pairwise(cuts)]
    for other in references.compared_rows(label):
        for extent in (other.solid, (other.whole,)):
            yield [label.extent, extent]
            yield [extent, label.extent]
