"""QuestionLabels about one of several items, or about several at a rate: "each?", "average?", "240千克共?元"."""

from functools import reduce
from itertools import pairwise
from operator import add

from ...model.diagram import joined
from ...model.givens import UNITY, Term, constant
from ...model.quantities import Span
from ...model.units import Unit
from ..phrases import ANY
from .bar_units import Units, alike
from .board import Board, PlacedLabel
from .items import ELSEWHERE, Item, Items, closeness
from .proportions import Fit
from .unclear import UnclearQuestion


class Sharing:
    def __init__(self, board: Board, units: Units, items: Items) -> None:
        self._board, self._units, self._items = board, units, items

    def per_item(self, label: PlacedLabel, per: Unit) -> Term:
        """The share of its span that "each?" asks for. It stands on one item, or on all of them."""
        board, drawn = self._board, self._board.diagram.drawn
        counts = self._counts_of(per, label)
        for item in counts:
            assert item.quantity
            one = item.sizes(label.line, label.quantity(), per, item.label.line)
            if drawn(*item.extent) == drawn(*label.extent) and board.proportions.fit(one) is not Fit.CONFIRMED:
                lone = len(board.sharing(label)) == len(board.parts(label)) == 1
                if (
                    item.label is label
                    and lone
                    and "rest" not in label.reading.tags
                    and label.extent != label.rows[0].solid
                ):
                    raise UnclearQuestion("all-or-one")
                self._items.used.add(item)
                return item.count_in(per) / item.quantity.term
            if board.proportions.fit(one) is Fit.CONFIRMED or (item is counts[0] and self._is_one_part(label, item)):
                board.state(one)
                self._items.used.add(item)
                return UNITY
        if any(alike(rate.per, per) and rate.per.size != per.size for rate in self._units.rates if rate.per):
            raise UnclearQuestion("other-rate", unit=per.text)
        if board.has_amount(label.extent) and len(board.parts(label)) > 1 and not label.is_group:
            raise UnclearQuestion("no-sharers")
        averaged = "average" in label.reading.tags
        if label.is_group and (averaged or not self._units.rates):
            return UNITY / self._sharers(label, counts, averaged)
        inner = self._amounts_inside(label) if averaged else []
        if len(inner) > 1 and joined(inner) == label.extent and not any(a.overlaps(b) for a, b in pairwise(inner)):
            return UNITY / constant(len(inner))
        if len(inner) > 1:
            raise UnclearQuestion("no-sharers")
        return UNITY

    def _sharers(self, label: PlacedLabel, counts: list[Item], averaged: bool) -> Term:
        """A group's average is over the items that its rows count, or else over the rows."""
        own = [[item for item in counts if item.extent == row.solid and item.quantity] for row in label.rows]
        if all(len(items) == 1 for items in own):
            self._items.used.update(items[0] for items in own)
            return reduce(add, (items[0].quantity.term for items in own if items[0].quantity))
        has_means = any("average" in brace.reading.tags for row in label.rows for brace in self._board.braces[row])
        counted = any(own) or has_means or any(rate.per != ANY for rate in self._units.rates)
        if counted or not (averaged or self._board.equal_parts(label)):
            raise UnclearQuestion("no-sharers")
        return constant(len(self._board.parts(label)))

    def _counts_of(self, per: Unit, label: PlacedLabel) -> list[Item]:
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

    def _covers(self, item: Item, label: PlacedLabel) -> bool:
        drawn = self._board.diagram.drawn
        return closeness(item.label, label) < ELSEWHERE or drawn(*item.extent) == drawn(*label.rows[0].solid)

    def _is_one_part(self, label: PlacedLabel, item: Item) -> bool:
        return not item.label.is_name and label.extent in self._board.equal_parts(item.label, item.extent)

    def _amounts_inside(self, label: PlacedLabel) -> list[Span]:
        return sorted(brace.extent[0] for brace in self._board.inside(label) if brace.reading.has_numbers)

    def at_rate(self, label: PlacedLabel, per: Unit) -> Term:
        """Returns how many times its span is asked for: "profit per kg; 240 kg in all?" stands on one kilogram's."""
        own = [item for item in self._items.all if item.label is label and item.role == "count" and item.quantity]
        if len(own) != 1 or own[0].joined or own[0].placed or not own[0].quantity:
            return UNITY
        self._items.used.add(own[0])
        return own[0].quantity.term / own[0].count_in(per)
