"""Words a model's quantities and numbers as labels."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Literal

from ..language import is_ideographic, phrasebook, worded
from ..model.amount_texts import amount_text
from ..model.givens import Term, written
from ..model.graph import Model
from ..model.names import name_of
from ..model.quantities import ONE, Quantity
from ..model.questions import Question
from ..model.relations import Regions, Total
from ..model.units import Unit
from ..readers.phrases.plain_names import names_that_mislead

_SHORT_WIDTH = 12


@dataclass(frozen=True)
class LabelStyle:
    """How far the labels go out of their way so as not to be misread.

    A name in ‹ › is only a name: `quoted` says which names get them. An `explicit` figure names every state on a
    brace of its own and draws a count as a bar. `short` cuts long names, and works out a long factor.
    """

    quoted: Literal["numbers", "keywords", "all"] = "numbers"
    explicit: bool = False
    units: bool = True
    short: bool = False


class LabelWriter:
    def __init__(self, model: Model, language: str, style: LabelStyle) -> None:
        self._model, self._phrases, self.style = model, phrasebook(language, "labels"), style
        self._shortened: dict[str, str] = {}

    def say(self, phrase: str, **blanks: object) -> str:
        return " ".join(self._phrases(phrase, **blanks).split())

    def name(self, name: str) -> str:
        return self._quoted(name) if self._is_misread(name) else name

    def of(self, quantity: Quantity) -> str:
        """Returns the quantity as other labels refer to it."""
        quantity = self._aliases.get(quantity, quantity)
        is_quoted = self.style.quoted == "all" or any(map(self._is_misread, quantity.inside))
        called = self.name(quantity.name) if quantity.name and not is_quoted else ""
        text = worded(name_of(quantity, self._model.diagram, called), self._phrases.language)
        return self._quoted(text) if is_quoted else text

    def again(self, quantity: Quantity) -> str:
        """Returns a name for a copy of the quantity that nothing else has."""
        return self.of(quantity).removesuffix("›") + "′›"

    def overlap(self, total: Total) -> str:
        """Returns what a total of several regions is called, if it is one."""
        match total:
            case Regions(selector="both", listed=listed):
                text = " ∩ ".join(listed)
                return self._quoted(text) if any(map(self._is_misread, listed)) else text
            case Regions(selector="exactly", count=count):
                return self._quoted(self.say("exactly", count=count))
            case Regions(selector="any"):
                return self.say("in_any")
        return ""

    def amount(self, number: Term | None, quantity: Quantity) -> str:
        """Returns the number in the quantity's unit, or with none, a question mark in that unit."""
        text = written(number) if number else "?"
        unit = (self._model.unit if quantity is ONE else quantity.unit) if self.style.units else None
        if number and "/" in text and not unit and self.style.explicit:
            # A bare fraction may be taken for a share.
            text = amount_text(number.value)
            unit = Unit("things", text=self.say("anything")) if "/" in text else None
        return amount_text(text, unit)

    def asked(self, question: Question) -> str:
        return amount_text("?", question.unit if self.style.units else None)

    @cached_property
    def _aliases(self) -> dict[Quantity, Quantity]:
        """A region goes by the name that the draft gives it."""
        totals = (r for r in self._model.relations if isinstance(r, Total) and len(r.parts) == 1)
        return {total.parts[0]: total.whole for total in totals if isinstance(total.whole, Quantity)}

    def _quoted(self, name: str) -> str:
        widths = list(accumulate(1 + is_ideographic(character) for character in name))
        if self.style.short and widths[-1] > _SHORT_WIDTH:
            # The number keeps apart names that begin alike.
            start = name[: bisect_right(widths, _SHORT_WIDTH - 3)]
            name = self._shortened.setdefault(name, f"{start}…{len(self._shortened) + 1}")
        return f"‹{name.replace('‹', '«').replace('›', '»')}›"

    def _is_misread(self, name: str) -> bool:
        return self.style.quoted == "all" or name in self._misread

    @cached_property
    def _misread(self) -> set[str]:
        names = {quantity.name for quantity in self._model.variables if quantity.name}
        return names_that_mislead(names, strictly=self.style.quoted == "keywords")
