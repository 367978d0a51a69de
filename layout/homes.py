"""Where each quantity is drawn, and the ways to point at it from elsewhere."""

from collections.abc import Collection

from ..dsl import Link
from ..dsl.budget import spend
from ..model.givens import Term
from ..model.graph import Model
from ..model.quantities import Quantity
from ..model.relations import Change
from .label_writer import LabelWriter
from .lengths import ZERO, Length, Lengths
from .sketch import Mark, Place, Sketch, SketchRow, Tie


class Homes:
    def __init__(self, model: Model, lengths: Lengths, words: LabelWriter) -> None:
        self.model, self.words, self.sketch = model, words, Sketch()
        self.places: dict[Quantity, Place] = {}
        self.length = lengths.of
        # Each name's, in order.
        self.changes: dict[str, list[Change]] = {}
        for change in (relation for relation in model.relations if isinstance(relation, Change)):
            self.changes.setdefault(change.before.name, []).append(change)
        # The brace that names a quantity with no row of its own, until its amount or question joins it.
        self._names: dict[Quantity, Mark] = {}
        self._mentioned: dict[Quantity, None] = {}

    def _first_line(self, quantity: Quantity) -> int:
        return self.model.relations_of(quantity)[0].line

    def of(self, quantity: Quantity) -> Place:
        """The quantity's place, which is a new row if it has none yet."""
        if quantity not in self.places:
            self.places[quantity] = self.sketch.add_row(
                self.words.of(quantity), self.length(quantity), self._first_line(quantity)
            )
        return self.places[quantity]

    def copy(self, quantity: Quantity, line: int, below: SketchRow | None = None) -> Place:
        """A further row for the quantity, where its own is already cut in another way."""
        home = self.of(quantity)
        rows = self.sketch.rows
        # What a bar held at first goes above the bar that shows it changing.
        earlier = not below and not quantity.stage and bool(quantity.last_stage)
        at = rows.index(below or home.row) + (not earlier) if below or not home.start else None
        place = self.sketch.add_row(self.words.of(quantity), home.size, line, at)
        self.tie(place, quantity, line)
        self._mentioned[quantity] = None
        return place

    def move(self, quantity: Quantity, line: int) -> None:
        """Makes a new row the quantity's home."""
        self.places[quantity] = self.copy(quantity, line, below=self.sketch.rows[-1])
        self._names.pop(quantity, None)

    def divided(
        self,
        quantity: Quantity,
        cuts: Collection[Length],
        line: int,
        grows: bool = False,
        under: SketchRow | None = None,
    ) -> Place:
        """A place for the quantity with these cuts and no other. One that `grows` has room for a dashed end."""
        place, rows = self.of(quantity), self.sketch.rows
        if under and rows.index(under) > rows.index(place.row):
            place = self.copy(quantity, line, below=under)
        elif (cuts and not place.inner_cuts <= set(cuts)) or (grows and not place.can_grow):
            place = self.copy(quantity, line, below=under if under is place.row else None)
        place.cut(cuts)
        return place

    def is_given(self, place: Place) -> bool:
        """Whether an amount is written on the place, so that a question there would have its answer beside it."""
        return any(mark.is_amount and mark.place == place for mark in self.sketch.marks)

    def mention(self, quantity: Quantity) -> str:
        """The words by which a label refers to the quantity."""
        self.of(quantity)
        self._mentioned[quantity] = None
        return self.words.of(quantity)

    def tie(self, place: Place, quantity: Quantity, line: int) -> None:
        if place.size:
            spend(30)
            text = self.words.of(quantity)
            is_bar = place == Place(place.row, ZERO, place.row.length)
            if (is_bar or quantity.last_stage) and not self.words.style.explicit:
                text = self.words.say("same", base=text)
            self.sketch.ties.append(Tie(place, self.of(quantity), text, line))

    def align(self, place: Place, other: Place, line: int) -> None:
        """A `VL`, if one can be drawn. Some label says the same."""
        if other.start + place.size in other.row.cuts:
            self.sketch.ties.append(Tie(place, other._replace(end=other.start + place.size), "", line))

    def put(self, place: Place, quantity: Quantity, line: int) -> None:
        """The place is this quantity: its home if it has none, or else a copy."""
        text = self.words.of(quantity)
        if quantity not in self.places:
            self.places[quantity] = place
            named = (mark for mark in self._names.values() if mark.place == place and mark.text == text)
            self._names[quantity] = next(named, None) or self.sketch.mark(place, text, line)
        elif quantity.name or text == place.row.name:
            self.tie(place, quantity, line)
        else:
            self.sketch.mark(place, text, line)

    def label(self, quantity: Quantity, amount: Term | None, line: int) -> None:
        """Writes an amount on the quantity, or with none, a question mark."""
        place, value = self.of(quantity), self.words.amount(amount, quantity)
        if (place.last or not self.words.style.explicit) and (named := self._names.get(quantity)):
            self._names = {other: name for other, name in self._names.items() if name is not named}
            named.text, named.line = self.words.say("named", name=named.text, value=value), line
            named.givens, named.is_amount, named.asks = amount.givens() if amount else [], bool(amount), not amount
            return
        if quantity.last_stage and quantity.stage in (0, quantity.last_stage) and not self.words.style.explicit:
            value = self.words.say("last_value" if quantity.stage else "first_value", value=value)
        self.sketch.mark(place, value, line, *filter(None, [amount]), asks=not amount)

    def finish(self) -> list[Link]:
        """Draws the `VL`s, and names each state that a label refers to and that its row does not make plain."""
        self.sketch.rows = [row for row in self.sketch.rows if row.length]
        self.sketch.ties = [tie for tie in self.sketch.ties if tie.place.size]
        count = len(self.sketch.marks)
        links = self.sketch.settle_ties()
        spend(len(self.sketch.ties) * (len(self.sketch.marks) - count) / 4)
        tied = {tie.other for tie in self.sketch.ties for mark in self.sketch.marks[count:] if mark.place == tie.place}
        for quantity, place in self.places.items():
            last, text = quantity.last_stage, self.words.of(quantity)
            unclear = last and (self.words.style.explicit or 0 < quantity.stage < last) and text != place.row.name
            if unclear and (quantity in self._mentioned or place in tied):
                self.sketch.mark(place, text, self._first_line(quantity))
        return links
