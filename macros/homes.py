"""Where each quantity is drawn, and the ways to point at it from elsewhere."""

from collections.abc import Collection
from fractions import Fraction

from ..dsl import Link, Numeral
from ..dsl.budget import spend
from ..solver.labels import read_label
from .canvas import ZERO, Canvas, Place, Row, Tag, Tie
from .relations import Quantity, Size, Story
from .wording import Words

# More equal units than this are too fine to count by eye.
MOST_UNITS = 24


def grid(unit: Fraction, size: Fraction) -> set[Fraction]:
    """The cuts that divide a length into units."""
    count = size / unit if unit else ZERO
    return {unit * n for n in range(1, -int(-count // 1))} if count <= MOST_UNITS else set()


class Homes:
    def __init__(self, story: Story, lengths: dict[Quantity, Fraction], words: Words) -> None:
        self.story, self.words, self.canvas = story, words, Canvas()
        self.places: dict[Quantity, Place] = {}
        self._lengths = lengths
        self._lines = {q: r.line for r in reversed(story.relations) for q in r.quantities}
        # The brace that names a quantity with no row of its own, until its amount or question joins it.
        self._names: dict[Quantity, Tag] = {}
        self._mentioned: dict[Quantity, None] = {}

    def length(self, size: Size) -> Fraction:
        return size.value if isinstance(size, Numeral) else self._lengths[size]

    def of(self, quantity: Quantity) -> Place:
        """The quantity's place, which is a new row if it has none yet."""
        if quantity not in self.places:
            self.places[quantity] = self.canvas.add_row(
                self.words.of(quantity), self.length(quantity), self._lines[quantity]
            )
        return self.places[quantity]

    def copy(self, quantity: Quantity, line: int, below: Row | None = None) -> Place:
        """A further row for the quantity, where its own is already cut in another way."""
        home = self.of(quantity)
        rows = self.canvas.rows
        # What a bar held at first goes above the bar that shows it changing.
        earlier = not below and not quantity.stage and quantity.name in self.story.changes
        at = rows.index(below or home.row) + (not earlier) if below or not home.start else None
        place = self.canvas.add_row(self.words.of(quantity), home.size, line, at)
        self.tie(place, quantity, line)
        self._mentioned[quantity] = None
        return place

    def move(self, quantity: Quantity, line: int) -> None:
        """Makes a new row the quantity's home."""
        self.places[quantity] = self.copy(quantity, line, below=self.canvas.rows[-1])
        self._names.pop(quantity, None)

    def divided(
        self, quantity: Quantity, cuts: Collection[Fraction], line: int, grows: bool = False, under: Row | None = None
    ) -> Place:
        """A place for the quantity with these cuts and no other. One that `grows` has room for a dashed end."""
        place, rows = self.of(quantity), self.canvas.rows
        if under and rows.index(under) > rows.index(place.row):
            place = self.copy(quantity, line, below=under)
        elif (cuts and not place.inner_cuts <= set(cuts)) or (grows and not place.can_grow):
            place = self.copy(quantity, line, below=under if under is place.row else None)
        place.cut(cuts)
        return place

    def is_given(self, place: Place) -> bool:
        """Whether an amount is written on the place, so that a question there would have its answer beside it."""
        readings = (read_label(tag.text) for tag in self.canvas.tags if tag.place == place)
        return any(q.term.value == place.size for reading in readings for q in reading.quantities)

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
            if (is_bar or quantity.name in self.story.changes) and not self.words.style.explicit:
                text = self.words.say("same", base=text)
            self.canvas.ties.append(Tie(place, self.of(quantity), text, line))

    def align(self, place: Place, other: Place, line: int) -> None:
        """A `VL`, if one can be drawn. Some label says the same."""
        if other.start + place.size in other.row.cuts:
            self.canvas.ties.append(Tie(place, other._replace(end=other.start + place.size), "", line))

    def put(self, place: Place, quantity: Quantity, line: int) -> None:
        """The place is this quantity: its home if it has none, or else a copy."""
        text = self.words.of(quantity)
        if quantity not in self.places:
            self.places[quantity] = place
            named = (tag for tag in self._names.values() if tag.place == place and tag.text == text)
            self._names[quantity] = next(named, None) or self.canvas.tag(place, text, line)
        elif quantity.name or text == place.row.name:
            self.tie(place, quantity, line)
        else:
            self.canvas.tag(place, text, line)

    def mark(self, quantity: Quantity, value: str, line: int, asks: bool = False) -> None:
        """Writes an amount or a question mark on the quantity."""
        place, last = self.of(quantity), self.story.last_stage(quantity.name)
        if (place.last or not self.words.style.explicit) and (tag := self._names.get(quantity)):
            self._names = {other: name for other, name in self._names.items() if name is not tag}
            tag.text, tag.line, tag.asks = self.words.say("named", name=tag.text, value=value), line, asks
            return
        if last and quantity.stage in (0, last) and not self.words.style.explicit:
            value = self.words.say("last_value" if quantity.stage else "first_value", value=value)
        self.canvas.tag(place, value, line, asks)

    def finish(self) -> list[Link]:
        """Draws the `VL`s, and names each state that a label refers to and that its row does not make plain."""
        self.canvas.rows = [row for row in self.canvas.rows if row.length]
        self.canvas.ties = [tie for tie in self.canvas.ties if tie.place.size]
        count = len(self.canvas.tags)
        links = self.canvas.settle_ties()
        spend(len(self.canvas.ties) * (len(self.canvas.tags) - count) / 4)
        tied = {tie.other for tie in self.canvas.ties for tag in self.canvas.tags[count:] if tag.place == tie.place}
        for quantity, place in self.places.items():
            last, text = self.story.last_stage(quantity.name), self.words.of(quantity)
            unclear = last and (self.words.style.explicit or 0 < quantity.stage < last) and text != place.row.name
            if unclear and (quantity in self._mentioned or place in tied):
                self.canvas.tag(place, text, self._lines[quantity])
        return links
