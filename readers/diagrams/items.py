"""Counts and rates: "6 crates", "$5 each", "每小时70千米".

Each gets a measure of its own, the length of one such item. Measures are then joined where they are the same item.
"""

from dataclasses import dataclass
from typing import Literal

from ...dsl.budget import spend
from ...dsl.numbers import divide
from ...model.diagram import joined
from ...model.equations import Sum, as_sum
from ...model.givens import UNITY, Term, constant, written
from ...model.quantities import Extent, Quantity
from ...model.relations import Rate, Relation, Same, Scale
from ...model.units import Unit
from ..phrases import ANY, AmountPhrase
from .bar_units import Units, alike
from .board import Board, PlacedLabel
from .proportions import Fit
from .roles import is_head_count
from .unclear import doubt

SAME_LABEL, SAME_SPAN, OVERLAPPING, SAME_ROW, ELSEWHERE = range(5)
_NEAREST = 8


@dataclass(slots=True, eq=False)
class Item:
    """One `unit`, as a label knows it: by a count of them, by a rate for one, or as what such a rate is paid in."""

    role: Literal["count", "rate", "paid"]
    label: PlacedLabel
    unit: Unit
    measure: Quantity
    quantity: AmountPhrase | None = None
    extent: Extent = ()
    placed: bool = False
    joined: bool = False

    def count_in(self, unit: Unit | None) -> Term:
        """How many of this item make one `unit`, which may be a minute where this item is an hour."""
        return constant(divide(unit.size, self.unit.size)) if unit and alike(unit, self.unit) else UNITY

    def one(self, unit: Unit | None) -> Sum:
        """The length of one `unit`."""
        return as_sum(self.measure, self.count_in(unit))

    def sizes(self, line: int, subject: Quantity, unit: Unit | None, related: int | None = None) -> Relation:
        """The relation that the subject is one `unit` of this."""
        if (count := self.count_in(unit)) is UNITY:
            return Same(line, subject, self.measure, related=related)
        return Scale(line, subject, count, self.measure, related=related)


def closeness(a: PlacedLabel, b: PlacedLabel) -> int:
    if a is b:
        return SAME_LABEL
    spend(1 + (len(a.rows) + len(b.rows)) / 20)
    if not set(a.rows) & set(b.rows):
        return ELSEWHERE
    spend(1 + len(a.extent) + len(b.extent) + len(a.extent) * len(b.extent) / 6)
    if set(a.extents) & set(b.extents):
        return SAME_SPAN
    return OVERLAPPING if any(s.overlaps(t) for s in a.extent for t in b.extent) else SAME_ROW


class Items:
    def __init__(self, board: Board, units: Units) -> None:
        self._board, self._units = board, units
        self._same: dict[Item, set[Item]] = {}
        self.all: list[Item] = []
        # Those that a question relies on.
        self.used: set[Item] = set()
        self._of_label: dict[PlacedLabel, list[Item]] = {}
        self._counted: set[Unit] = set()

    def new(
        self, role: Literal["count", "rate", "paid"], label: PlacedLabel, unit: Unit, q: AmountPhrase | None = None
    ) -> Item:
        measure = self._board.new_item(unit.text or unit.noun or "item")
        item = Item(role, label, unit, measure, q, label.extent)
        self.all.append(item)
        self._same[item] = {item}
        self._of_label.setdefault(label, []).append(item)
        if role != "rate":
            self._counted.add(unit)
        return item

    def define(self, label: PlacedLabel, unit: Unit, extent: Extent) -> None:
        """The extent is the length of one `unit`."""
        item = self.new("rate", label, unit)
        self._board.state(label.holds(UNITY, item.measure, extent))
        item.placed = item.joined = True

    def add_count(self, label: PlacedLabel, q: AmountPhrase) -> None:
        board = self._board
        item = self.new("count", label, q.unit or ANY, q)
        # "each of the 2 pieces?" stands on one of the two.
        asks_each = label.reading.question is not None and label.reading.question.per is not None
        extents = label.extents + (board.run_around(label) if asks_each else [])
        filled = [extent for extent in extents if len(board.equal_parts(label, extent)) == q.term.value]
        item.extent = filled[0] if filled else label.extent
        board.state(label.holds(q.term, item.measure, item.extent))
        if filled:
            board.state_equal(label, board.equal_parts(label, item.extent))
            item.placed = True

    def add_rate(self, label: PlacedLabel, q: AmountPhrase, per: Unit) -> None:
        item = self.new("rate", label, per, q)
        if self._units.is_own(q.unit):
            self._board.state(Rate(label.line, item.measure, q.per_count, self._units.amount(q)))
        else:
            paid = self.new("paid", label, q.unit or ANY)
            self._board.state(Rate(label.line, item.measure, q.per_count, q.term, paid.measure))

    def join_all(self, count_questions: list[PlacedLabel]) -> None:
        """`count_questions` ask how many items their span holds, so a rate on that span is not its length."""
        rates = [item for item in self.all if item.role == "rate" and item.quantity]
        users = [item for item in self.all if item.role != "rate"]
        for item in users:
            own = self._same_as(item.unit, [rate for rate in self._of_label[item.label] if rate.role == "rate"])
            if own := [rate for rate in own if self._may_join(item, rate)]:
                self._join(item, own[0])
        self._join_meetings(users, count_questions)
        for rate in rates:
            if not rate.joined:
                self._place(rate, users, count_questions)
        for item in users:
            self._join_nearby(item)

    def _join_meetings(self, counts: list[Item], count_questions: list[PlacedLabel]) -> None:
        for item in counts:
            for rate in self.meeting(item.label, item.unit) if item.quantity else ():
                assert item.quantity
                time = item.quantity.term * rate.count_in(item.unit)
                self._board.state(item.label.holds(time, rate.measure, rate.extent))
                item.joined = rate.joined = True
        for label in count_questions:
            for rate in self.meeting(label, label.reading.question.unit if label.reading.question else None):
                rate.joined = True

    def meeting(self, label: PlacedLabel, unit: Unit | None) -> list[Item]:
        """The two speeds whose spans make up that of "3 hours until they meet". Both run for all of that time."""
        if "meeting" not in label.reading.tags or not unit:
            return []
        rates = [item for item in self.all if item.role == "rate" and alike(item.unit, unit)]
        return rates if len(rates) == 2 and joined(rate.extent[0] for rate in rates) == label.extent else []

    def nearest(self, unit: Unit, label: PlacedLabel) -> list[Item]:
        """The items that may be the same as this unit, nearest first."""
        return sorted(self._same_as(unit, self.all), key=lambda item: closeness(item.label, label))[:_NEAREST]

    def _same_as(self, unit: Unit, items: list[Item]) -> list[Item]:
        """Those of the same name, and then any "each"."""
        spend(len(items))
        named = [item for item in items if alike(item.unit, unit) or item.unit is unit]
        return list(dict.fromkeys(named + [item for item in items if item.role == "rate" and self._is_unnamed(item)]))

    def _is_unnamed(self, rate: Item) -> bool:
        """ "each", or "per person" where the draft counts only "friends"."""
        if rate.unit.dimension != "things":
            return False
        spend(len(self._counted) / 2)
        return not any(alike(unit, rate.unit) for unit in self._counted)

    def _may_join(self, item: Item, other: Item) -> bool:
        if other in self._same[item]:
            return False
        if item.role == "paid" and other.role == "rate":
            # A rate is not paid in itself, but "4 packs each" may be in the packs of "5 per pack".
            return alike(item.unit, other.unit) and not (other.quantity and other.quantity.unit is item.unit)
        return True

    def _sameness(self, item: Item, other: Item) -> Relation:
        related = None if other.label is item.label else other.label.line
        return other.sizes(item.label.line, item.measure, item.unit, related)

    def _join(self, item: Item, other: Item) -> None:
        self._board.state(self._sameness(item, other))
        same = self._same[item] | self._same[other]
        self._same.update(dict.fromkeys(same, same))
        item.joined = other.joined = True

    def _place(self, rate: Item, users: list[Item], count_questions: list[PlacedLabel]) -> None:
        """A rate with no count of its own is the length of its span, or of each equal part of that."""
        board, label = self._board, rate.label
        counted = [item.label for item in users if item.role == "count" and item.quantity and not item.quantity.soft]
        reach = SAME_ROW if label.is_name else OVERLAPPING if label.reading.question else SAME_SPAN
        others = [other for other in counted + count_questions if other is not label or other in count_questions]
        if any(closeness(label, other) <= reach and not (other.is_name and not label.is_name) for other in others):
            return
        parts = board.equal_parts(label)
        count = rate.quantity.per_count if rate.quantity else UNITY
        options: list[Relation] = [label.holds(count, rate.measure, extent) for extent in label.extents]
        # "78 per 6 days" over six parts has a day in each.
        each = label.holds(UNITY if count.value == len(parts) else count, rate.measure, parts[0]) if parts else None
        if each:
            # A speed that is compared with other speeds is its whole span. "$5 each" is one part of it.
            compares = any(q.per for q in self._units.questions) or any(o.reading.factors for o in board.labels)
            options.insert(len(options) if (compares or label.is_name) and rate.unit != ANY else 0, each)
        # Beside a count, a rate may stand anywhere, as on the "..." of a long row.
        counts = [item for item in users if item.role == "count" and closeness(item.label, label) < ELSEWHERE]
        loose = counts and not any(label.extent in board.equal_parts(item.label, item.extent) for item in counts)
        is_bound = not (label.is_name or loose or self._holds_several(rate))
        if relation := board.choose(options) or (options[0] if is_bound else None):
            board.state(relation)
            rate.placed = True
            if relation is each:
                board.state_equal(label, parts)

    def _holds_several(self, rate: Item) -> bool:
        """Whether the span is drawn as a whole number of the items, so that the rate is no amount of it."""
        size = self._board.proportions.size(rate.measure)
        return not self._board.diagram.drawn(*rate.extent) % size if size else False

    def _join_nearby(self, item: Item) -> None:
        if self.meeting(item.label, item.unit):
            return
        if item.role == "count" and item.joined and any(r.role == "rate" for r in self._of_label[item.label]):
            return
        nearby = [other for other in self.nearest(item.unit, item.label) if other is not item]
        for other in nearby:
            if not self._may_join(item, other):
                continue
            fit = self._board.proportions.fit(self._sameness(item, other))
            near = closeness(item.label, other.label) < ELSEWHERE
            evident = near or alike(item.unit, other.unit) or len(nearby) == 1
            soft = item.quantity is not None and item.quantity.soft
            if fit is Fit.CONFIRMED or (fit is Fit.OPEN and evident and (near or not soft)):
                self._join(item, other)
        if not item.joined and self._is_bound_by_words(item):
            same = (other for other in nearby if self._may_join(item, other) and self._is_evidently(item, other))
            if evident_one := next(same, None):
                self._join(item, evident_one)

    def _is_bound_by_words(self, item: Item) -> bool:
        reading = item.label.reading
        has_own_rate = len(reading.quantities) > 1 or bool(reading.factors)
        incidental = item.quantity is not None and (item.quantity.soft or item.quantity.context)
        return item.role == "count" and not (item.label.is_name or has_own_rate or incidental)

    def _is_evidently(self, item: Item, other: Item) -> bool:
        """Whether the words say that the two are the same item, even against the drawing."""
        near = closeness(item.label, other.label)
        if other.label.is_name and other.role != "rate":
            return False
        if item.unit.dimension == "parts":
            return not (item.label.reading.tags | other.label.reading.tags) & {"same"} or near < ELSEWHERE
        if other.role != "rate" or (item.placed and other.placed):
            return False
        if item.label.reading.question:
            return near <= OVERLAPPING and bool(self._board.equal_parts(item.label))
        return near <= SAME_SPAN or (near == OVERLAPPING and not other.joined)

    def account_for_rest(self) -> None:
        """A count or rate that nothing uses is a number with no reading."""
        for item in self.all:
            label, q = item.label, item.quantity
            if q and q.soft and label.reading.question and not item.joined and self._spans_rates(item):
                self._board.doubt(label, doubt("unrelated-unit", unit=item.unit.text))
            if not q or q.soft or item.placed or item.joined or item in self.used or label.is_name:
                continue
            if item.role == "rate":
                self._board.doubt(label, doubt("uncounted-rate", number=written(q.term)))
            elif label.reading.question:
                if not is_head_count(self._board, label, q) and not self._board.is_stated_elsewhere(label, q):
                    self._board.doubt(label, doubt("unrelated-number", number=written(q.term)))
            elif self._is_bound_by_words(item) and (parts := self._board.equal_parts(label)):
                # "4 goats" over three equal parts
                miscounts = q.term.value % len(parts) and len(parts) % q.term.value
                if miscounts:
                    self._board.state(label.holds(UNITY, item.measure, parts[0]))
            elif self._is_bound_by_words(item) and any(self._is_rival(item, other) for other in self.all):
                self._board.doubt(label, doubt("miscounted", number=written(q.term), unit=item.unit.text))

    def _spans_rates(self, item: Item) -> bool:
        """ "in a week?", where the rates are for a day."""
        rates = [other.unit for other in self.all if other.role == "rate" and alike(other.unit, item.unit)]
        return any(rate.size != item.unit.size for rate in rates)

    def _is_rival(self, item: Item, other: Item) -> bool:
        return other is not item and alike(item.unit, other.unit) and closeness(item.label, other.label) < ELSEWHERE
