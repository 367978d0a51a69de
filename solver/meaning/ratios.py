"""Ratios: "3 : 2", "boys : girls = 3 : 2"."""

from collections.abc import Iterator
from itertools import accumulate, pairwise, product

from ..diagram import Extent, joined
from ..facts import Fact, length
from ..labels import Ratio
from .board import Board, Label
from .drawing import Fit
from .references import References


def state_ratio(board: Board, references: References, label: Label, ratio: Ratio) -> None:
    first = ratio.terms[0]
    named = [references.named(name, label) for name in ratio.names]
    for members in _members(board, references, label, ratio):
        if len(members) != len(ratio.terms) or not all(members) or len(set(members)) < len(members):
            continue
        facts = [
            Fact("ratio", label.line, length(member, first), length(members[0], term))
            for member, term in zip(members[1:], ratio.terms[1:], strict=True)
        ]
        if all(board.drawing.fit(fact) is Fit.CONFIRMED for fact in facts):
            board.facts += facts
            return
    # "1:30" may be a time.
    understood = all(n.extents for n in named) and (bool(named) or not 10 <= ratio.terms[-1].value < 60)
    board.doubt(label, "no spans that the words allow are in this ratio", misfit=understood)


def _members(board: Board, references: References, label: Label, ratio: Ratio) -> Iterator[list[Extent]]:
    """The lists of spans that the ratio may compare."""
    row, span = label.rows[0], label.extent[0]
    if ratio.names:
        named = [[*references.named(name, label).extents[:3], label.extent] for name in ratio.names[:4]]
        yield from map(list, product(*named))
    if not label.is_group:
        yield sorted(b.extent for b in board.braces[row] if span.holds(b.extent[0]) and b.extent != label.extent)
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
