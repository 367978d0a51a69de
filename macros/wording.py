"""Words a story's quantities and numbers as labels."""

import tomllib
from bisect import bisect_right
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import accumulate
from pathlib import Path
from typing import Literal

from .. import first_use
from ..dsl import Numeral, format_number, format_numeral
from ..dsl.budget import spend
from ..solver.labels import read_label
from ..solver.labels.lexer import is_ideographic
from ..solver.labels.vocabulary import vocabulary
from .relations import Groups, Quantity, Question, Story, Total

_SHORT_WIDTH = 12
_OPERATORS = {"total": " + ", "diff": " − ", "ratio": " : "}
_HARMLESS = frozenset({"filler", "name", "name_prefix", "container", "plural", "weak", "classifier"})


@dataclass(frozen=True)
class Style:
    """How far the labels go out of their way so as not to be misread.

    A name in ‹ › is only a name: `quoted` says which names get them. An `explicit` figure names every state on a
    brace of its own and draws a count as a bar. `short` cuts long names, and works out a long factor.
    """

    quoted: Literal["numbers", "keywords", "all"] = "numbers"
    explicit: bool = False
    units: bool = True
    short: bool = False


@cache
def phrases() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_name("phrases.toml").read_text(encoding="utf-8"))


_PLAINEST = Style()


class Words:
    def __init__(self, story: Story, language: str, style: Style = _PLAINEST) -> None:
        self._story, self._phrases, self.style = story, phrases()[language], style
        self._shortened: dict[str, str] = {}

    def say(self, phrase: str, **blanks: object) -> str:
        return " ".join(self._phrases[phrase].format(**blanks).split())

    def name(self, name: str) -> str:
        return self._quoted(name) if self._is_misread(name) else name

    def of(self, quantity: Quantity) -> str:
        """The quantity, as other labels refer to it."""
        quantity = self._aliases.get(quantity, quantity)
        if self.style.quoted == "all" or (not quantity.name and any(map(self._is_misread, quantity.inside))):
            return self._quoted(self.described(quantity))
        return self.described(
            quantity._replace(name=self.name(quantity.name)) if quantity.name else quantity, quantity.name
        )

    def described(self, quantity: Quantity, name: str = "") -> str:
        if not quantity.name:
            return self._region(quantity.inside)
        if not (last := self._story.last_stage(name or quantity.name)):
            return quantity.name
        state = {0: "first_state", last: "last_state"}.get(quantity.stage, "middle_state")
        return self.say(state, name=quantity.name, stage=quantity.stage)

    def again(self, quantity: Quantity) -> str:
        """A name for a copy of the quantity that nothing else has."""
        return self.of(quantity).removesuffix("›") + "′›"

    def overlap(self, total: Total) -> str:
        """What a total of several regions is called, if it is one."""
        macro = total.macro
        if macro.keyword == "BOTH":
            text = " ∩ ".join(name.text for name in macro.names)
            return self._quoted(text) if any(self._is_misread(name.text) for name in macro.names) else text
        if macro.keyword == "EXACTLY":
            return self._quoted(self.say("exactly", count=macro.numerals[-1].value))
        return self.say("in_any") if macro.keyword == "ANY" else ""

    def question(self, question: Question) -> str:
        """The label of an answer."""
        subject = _OPERATORS.get(question.kind, " ÷ ").join(map(self.described, question.operands))
        return self.say("question", subject=subject)

    def unit_of(self, quantity: Quantity) -> str:
        """A number of groups, and whatever is compared with it, is not in the draft's unit."""
        return self._story.unit if self.style.units and quantity not in self._counts else ""

    def amount(self, number: Numeral | None, quantity: Quantity) -> str:
        """The number in the quantity's unit, or with none, a question mark in that unit."""
        text = format_numeral(Numeral(abs(number.value), number.form)) if number else "?"
        unit = self.unit_of(quantity)
        if number and "/" in text and not unit and self.style.explicit:
            # A bare fraction may be taken for a share.
            text = format_number(abs(number.value))
            unit = self.say("anything") if "/" in text else ""
        entry = vocabulary().entries.get((unit.lower(),))
        if entry and "currency" in entry.tags:
            return unit + text
        return text + unit if not unit or is_ideographic(unit) else f"{text} {unit}"

    @cached_property
    def _aliases(self) -> dict[Quantity, Quantity]:
        """A region goes by the name that the draft gives it."""
        totals = (r for r in self._story.relations if isinstance(r, Total) and len(r.parts) == 1)
        return {total.parts[0]: total.whole for total in totals if isinstance(total.whole, Quantity)}

    @cached_property
    def _counts(self) -> set[Quantity]:
        counts = [r.count for r in self._story.relations if isinstance(r, Groups) and isinstance(r.count, Quantity)]
        if not counts:
            return set()
        # Most drafts do not wait for this import.
        with first_use:
            from networkx.utils import UnionFind

        alike: UnionFind[Quantity] = UnionFind()
        for relation in self._story.relations:
            count = relation.count if isinstance(relation, Groups) else None
            alike.union(*(quantity for quantity in relation.quantities if quantity != count))
        roots = {alike[count] for count in counts}
        return {quantity for quantity in self._story.quantities if alike[quantity] in roots}

    def _quoted(self, name: str) -> str:
        widths = list(accumulate(1 + is_ideographic(character) for character in name))
        if self.style.short and widths[-1] > _SHORT_WIDTH:
            # The number keeps apart names that begin alike.
            start = name[: bisect_right(widths, _SHORT_WIDTH - 3)]
            name = self._shortened.setdefault(name, f"{start}…{len(self._shortened) + 1}")
        return f"‹{name.replace('‹', '«').replace('›', '»')}›"

    def _region(self, inside: tuple[str, ...]) -> str:
        two = len(self._story.sets) == 2
        if not inside:
            return self.say("in_neither" if two else "in_none")
        # Eight regions leave little room, so three sets go by their initials where those differ.
        initials = {name: name[0].upper() for name in self._story.sets if name[0].isalpha()}
        if len(set(initials.values())) == 3:
            sets = "∩".join(map(initials.__getitem__, inside))
            return sets if len(inside) == 3 else self.say("just", sets=sets)
        if inside == self._story.sets:
            return self.say("in_both" if two else "in_all_three")
        return self.say("just", sets=" ∩ ".join(inside))

    def _is_misread(self, name: str) -> bool:
        if self.style.quoted == "all":
            return True
        reading = read_label(name)
        if reading.has_numbers or reading.question or reading.unread or not reading.subject.keys:
            return True
        return self.style.quoted == "keywords" and (
            not reading.tags <= _HARMLESS or reading.subject.keys != self._own_keys(name)
        )

    def _own_keys(self, name: str) -> frozenset[str]:
        """The name's words that no other name has."""
        spend(len(self._keys))
        return read_label(name).subject.keys.difference(*(keys for other, keys in self._keys.items() if other != name))

    @cached_property
    def _keys(self) -> dict[str, frozenset[str]]:
        return {name: read_label(name).subject.keys for name in {quantity.name for quantity in self._story.quantities}}
