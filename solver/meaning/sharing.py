"""Questions about one of several items, or about several at a rate: "each?", "average?", "240千克共?元"."""

from dataclasses import replace
from functools import reduce
from itertools import pairwise
from operator import add

from ..diagram import Span, joined
from ..facts import Sum, scaled
from ..labels import ANY, Unit
from ..terms import UNITY, Term, constant
from .board import Board, Label
from .drawing import Fit
from .items import ELSEWHERE, Item, Items, closeness
from .unclear import UnclearQuestion
from .units import Units, alike


class Sharing:
    def __init__(self, board: Board, units: Units, items: Items) -> None:
        self._board, self._units, self._items = board, units, items

    def per_item(self, label: Label, per: Unit, total: Sum) -> Sum:
        """ "each?" stands on one item, or on all of them."""
        board, drawn = self._board, self._board.diagram.drawn
        counts = self._counts_of(per, label)
        for item in counts:
            assert item.quantity
            one = label.fact("same", item.one(per))
            if drawn(*item.extent) == drawn(*label.extent) and board.drawing.fit(one) is not Fit.CONFIRMED:
                lone = len(board.sharing(label)) == len(board.parts(label)) == 1
                if (
                    item.label is label
                    and lone
                    and "rest" not in label.reading.tags
                    and label.extent != label.rows[0].solid
                ):
                    raise UnclearQuestion("its span may be all of them, or one")
                self._items.used.add(item)
                return scaled(total, item.count_in(per) / item.quantity.term)
            if board.drawing.fit(one) is Fit.CONFIRMED or (item is counts[0] and self._is_one_part(label, item)):
                board.state(replace(one, related=item.label.line))
                self._items.used.add(item)
                return total
        if any(alike(rate.per, per) and rate.per.size != per.size for rate in self._units.rates if rate.per):
            raise UnclearQuestion(f"it asks for a rate per {per.text}, and the bars show another rate")
        if board.has_amount(label.extent) and len(board.parts(label)) > 1 and not label.is_group:
            raise UnclearQuestion("nothing says how many there are to share among")
        averaged = "average" in label.reading.tags
        if label.is_group and (averaged or not self._units.rates):
            return scaled(total, UNITY / self._sharers(label, counts, averaged))
        inner = self._amounts_inside(label) if averaged else []
        if len(inner) > 1 and joined(inner) == label.extent and not any(a.overlaps(b) for a, b in pairwise(inner)):
            return scaled(total, UNITY / constant(len(inner)))
        if len(inner) > 1:
            raise UnclearQuestion("nothing says how many there are to share among")
        return total

    def _sharers(self, label: Label, counts: list[Item], averaged: bool) -> Term:
        """A group's average is over the items that its rows count, or else over the rows."""
        own = [[item for item in counts if item.extent == row.solid and item.quantity] for row in label.rows]
        if all(len(items) == 1 for items in own):
            self._items.used.update(items[0] for items in own)
            return reduce(add, (items[0].quantity.term for items in own if items[0].quantity))
        has_means = any("average" in brace.reading.tags for row in label.rows for brace in self._board.braces[row])
        counted = any(own) or has_means or any(rate.per != ANY for rate in self._units.rates)
        if counted or not (averaged or self._board.equal_parts(label)):
            raise UnclearQuestion("nothing says how many there are to share among")
        return constant(len(self._board.parts(label)))

    def _counts_of(self, per: Unit, label: Label) -> list[Item]:
        counts = [item for item in self._items.all if item.role == "count" and item.quantity]
        found = [item for item in counts if alike(item.unit, per)]
        if per == ANY:
            found = counts
        elif (
            not found
            and per.dimension == "things"
            and per.noun not in self._board.names[label.rows[0]].reading.subject.keys
        ):
            # "each person" may be one of the "4 friends", but is not one of the houses of "32 per house".
            found = [i for i in counts if not self._units.is_item(i.unit) and self._covers(i, label)]
        return sorted(found, key=lambda item: closeness(item.label, label))

    def _covers(self, item: Item, label: Label) -> bool:
        drawn = self._board.diagram.drawn
        return closeness(item.label, label) < ELSEWHERE or drawn(*item.extent) == drawn(*label.rows[0].solid)

    def _is_one_part(self, label: Label, item: Item) -> bool:
        return not item.label.is_name and label.extent in self._board.equal_parts(item.label, item.extent)

    def _amounts_inside(self, label: Label) -> list[Span]:
        return sorted(brace.extent[0] for brace in self._board.inside(label) if brace.reading.has_numbers)

    def at_rate(self, label: Label, per: Unit, total: Sum) -> Sum:
        """ "profit per kg; 240 kg in all?" stands on the profit of one kilogram."""
        own = [item for item in self._items.all if item.label is label and item.role == "count" and item.quantity]
        if len(own) != 1 or own[0].joined or own[0].placed or not own[0].quantity:
            return total
        self._items.used.add(own[0])
        return scaled(total, own[0].quantity.term / own[0].count_in(per))
