"""Pairs what one row gives with what another gets."""

from ...model.diagram import Row
from ...model.drawing import Transfer
from ...model.quantities import Span
from ...model.relations import Same
from .board import Board, PlacedLabel

# A row so named is a stage of one story, and nobody to give to.
_MOMENTS = frozenset({"give", "get", "loss", "rest"})


def state_transfers(board: Board) -> None:
    if len(board.names) < 2:
        return
    braces = [brace for on_row in board.braces.values() for brace in on_row]
    _pair_signs(board, braces)
    gives = [b for b in braces if _gives(board, b)]
    gets = [b for b in braces if "get" in b.reading.tags and not _is_dashed(board, b)]
    naming = {brace: _rows_named(board, brace) for brace in gives + gets}
    for give in gives:
        named = naming[give]
        others = [get for get in gets if get.rows[0] is not give.rows[0]]
        arrivals = [get for get in others if get.rows[0] in named or give.rows[0] in naming[get]]
        if not named and not arrivals:
            arrivals = [get for get in others if _pairs_unnamed(board, give, get, only=len(gives) == len(gets) == 1)]
        equal = [get for get in arrivals if board.diagram.drawn(*get.extent) == board.diagram.drawn(*give.extent)]
        unlabelled = None if equal else _equal_span(board, give, named, dashed=False)
        if get := next(iter(equal or ([] if unlabelled else arrivals)), None):
            gets.remove(get)
            _pair(board, give, get.rows[0], get.extent[0], get.line)
        elif named:
            _pair(board, give, named[0], unlabelled)
    for get in gets:
        # "up 5 from Monday" compares.
        if (named := naming[get]) and not get.reading.tags & {"more", "less"}:
            _pair(board, get, named[0], _equal_span(board, get, named, dashed=True))


def _pair_signs(board: Board, braces: list[PlacedLabel]) -> None:
    """The paper's own notation: "-5" on a dashed span of one row, and "+5" on an equal span of another."""
    signed = [b for b in braces if b.reading.tags & {"plus", "minus"} and b.direction]
    signed = [b for b in signed if not b.reading.tags & {"give", "get"} and not b.reading.factors]
    if len(signed) == 2:
        give, get = sorted(signed, key=lambda brace: brace.direction)
        opposite = give.direction < 0 < get.direction and _is_dashed(board, give) and not _is_dashed(board, get)
        equal = board.diagram.drawn(*give.extent) == board.diagram.drawn(*get.extent)
        if opposite and equal and give.rows[0] is not get.rows[0]:
            _pair(board, give, get.rows[0], get.extent[0], get.line)


def _is_dashed(board: Board, brace: PlacedLabel) -> bool:
    return board.diagram.is_dashed(brace.extent[0])


def _gives(board: Board, brace: PlacedLabel) -> bool:
    tags = brace.reading.tags
    if not tags & {"give", "into", "get"} or not _is_dashed(board, brace) or "than" in tags:
        return False
    # "Ben gets 6", on Ann's dashed part
    return bool(tags & {"give", "into"} or (not brace.direction and _rows_named(board, brace)))


def _rows_named(board: Board, brace: PlacedLabel) -> list[Row]:
    """The other rows that the label names, by the words in which their names differ from its own row's."""
    own, words = board.names[brace.rows[0]].reading.subject.keys, brace.reading.subject.keys
    shares = {}
    for row, name in board.names.items():
        keys = name.reading.subject.keys
        if not words.isdisjoint(keys) and (distinct := keys - own) and name.reading.tags.isdisjoint(_MOMENTS):
            shares[row] = len(distinct & words) / len(distinct)
    best = max(shares.values(), default=0)
    return [row for row, share in shares.items() if share == best >= 0.5]


def _pairs_unnamed(board: Board, give: PlacedLabel, get: PlacedLabel, only: bool) -> bool:
    """ "give 6" and "get 6". Unequal ones pair only if nobody else is named and the rows are not one story."""
    diagram = board.diagram
    if diagram.drawn(*give.extent) == diagram.drawn(*get.extent):
        return True
    continues = diagram.x[give.extent[0].start] == diagram.x[get.extent[0].start]
    bare = all(len(label.reading.subject.text.split()) == 1 and label.reading.quantities for label in (give, get))
    short = all(len(label.reading.subject.keys) <= 3 for label in (give, get))
    return only and bare and short and not continues and "loss" not in give.reading.tags


def _equal_span(board: Board, label: PlacedLabel, rows: list[Row], dashed: bool) -> Span | None:
    """The other half where it has no word of its own: a span of the same length, or a bar of just that."""
    diagram = board.diagram
    for row in rows:
        spans = [*(brace.extent[0] for brace in board.braces[row]), *reversed(row.segments), row.whole, *row.solid]
        for span in spans:
            if diagram.drawn(span) == diagram.drawn(*label.extent) and diagram.is_dashed(span) == dashed:
                return span
    return None


def _pair(board: Board, label: PlacedLabel, other: Row, span: Span | None, line: int | None = None) -> None:
    pairing = span and Same(label.line, label.quantity(), label.quantity((span,)), source="transfer", related=line)
    if pairing:
        board.state(pairing)
    board.transfers.append(Transfer(label.line, other, pairing))
