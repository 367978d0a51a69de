"""What a plain draft shows besides its relations: where each label stands, and whether the lengths agree."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, Protocol

from ..dsl import Bar, Brace, Group
from ..dsl.numbers import Number
from ..language import Phrasebook
from .diagram import Diagram, Row
from .givens import Given
from .quantities import Extent, Quantity
from .questions import Question
from .relations import Convention, Relation, Same


class Caption(NamedTuple):
    """A label in its place, and what its words say of that span. `direction` is 1 for "more" and -1 for "less"."""

    statement: Bar | Brace | Group
    rows: list[Row]
    extent: Extent
    # The form of its question, or empty.
    asks: str
    direction: int
    has_amount: bool
    calculates: bool
    says: frozenset["Sense"]

    @property
    def line(self) -> int:
        return self.statement.line

    @property
    def is_group(self) -> bool:
        return isinstance(self.statement, Group)

    def parts(self, diagram: Diagram) -> list[Extent]:
        return diagram.parts_of(self.rows, self.extent, self.is_group)


# A span is `added` or `taken`, which includes a comparison. It is `lost` or `moved` only by an event of the story.
Sense = Literal["added", "taken", "lost", "moved", "left", "at first", "equal", "difference", "each"]


class Transfer(NamedTuple):
    """A label that moves something to or from the `other` bar. `pairing` joins its two halves, if both are drawn."""

    line: int
    other: Row
    pairing: Same | None


class Multiple(NamedTuple):
    """A label's factor, and its base where the drawing shows which that is."""

    caption: Caption
    value: Number
    form: str
    direction: int
    base: Extent


class SpanWords(Protocol):
    """The labels' own words for parts of the drawing, in one language. Each is empty where they have none."""

    def proper(self, extent: Extent) -> str: ...
    def described(self, extent: Extent) -> str: ...
    def item(self, item: Quantity) -> str: ...
    def asked(self, question: Question) -> str: ...
    def quoted(self, line: int) -> str: ...


@dataclass(frozen=True, eq=False)
class Drawing:
    """`misfits` are the relations that the lengths contradict. `scale` is the drawn length of a unit, if the labels
    say, and `to_scale` allows any unit that they use. `drawn_values` has each unknown as it is drawn, if all fit.

    The last three are worked out only when called. `rigid_givens` could not change without another drawing.
    """

    captions: dict[int, Caption]
    misfits: tuple[Relation, ...]
    transfers: tuple[Transfer, ...]
    multiples: tuple[Multiple, ...]
    scale: Number | None
    to_scale: bool
    drawn_values: dict[int, Number] | None
    mixes_units: bool
    conventions: Callable[[], Iterator[Convention]]
    rigid_givens: Callable[[], set[Given]]
    words: Callable[[Phrasebook], SpanWords]

    @property
    def is_true(self) -> bool:
        """Whether every length is what the labels say."""
        return self.to_scale and not self.misfits

    def braces_on(self, row: Row) -> list[Caption]:
        return self._braces.get(row.bar.row, [])

    @cached_property
    def _braces(self) -> dict[int, list[Caption]]:
        found: dict[int, list[Caption]] = {}
        for caption in self.captions.values():
            if isinstance(caption.statement, Brace):
                found.setdefault(caption.statement.row, []).append(caption)
        return found
