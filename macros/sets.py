"""Overlapping sets. Every statement about them is a total of some of their atomic regions."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from ..dsl import Diagnostic, Draft, Macro, Name
from ..dsl.macro_errors import error_at
from .relations import Quantity, Size, Story, Total
from .spelling import did_you_mean

SET_KEYWORDS = ("SETS", "BOTH", "ONLY", "NEITHER", "ANY", "EXACTLY")
# The sets that each region is in, from left to right. Neighbours share a set wherever they can.
_ORDER = {
    2: ((0,), (0, 1), (1,), ()),
    3: ((0,), (0, 2), (0, 1, 2), (0, 1), (1,), (1, 2), (2,), ()),
}


class Sets:
    def __init__(self, draft: Draft, story: Story, errors: list[Diagnostic]) -> None:
        declared = next((_listed(macro) for macro in draft.macros if macro.keyword == "SETS"), [])
        story.sets = names = tuple(name.text for name in declared)
        self._regions = [Quantity("", 0, tuple(names[at] for at in inside)) for inside in _ORDER.get(len(names), ())]
        story.may_be_empty.update(self._regions)
        self._story, self._errors = story, errors

    def totals(self, macro: Macro, size: Size) -> list[Total]:
        if error := self._error(macro):
            self._errors.append(error)
            return []
        if macro.keyword != "SETS":
            if isinstance(size, Quantity):
                self._story.may_be_empty.add(size)
            return [Total(macro, size, tuple(r for r in self._regions if self._selector(macro)(set(r.inside))))]
        members = {name: tuple(r for r in self._regions if name in r.inside) for name in self._story.sets}
        sums = [Total(macro, Quantity(name), regions) for name, regions in members.items()]
        return [Total(macro, size, tuple(self._regions)), *sums]

    def _selector(self, macro: Macro) -> Callable[[set[str]], bool]:
        listed = {name.text for name in _listed(macro)}
        selectors: dict[str, Callable[[set[str]], bool]] = {
            "BOTH": lambda inside: inside >= listed,
            "ONLY": lambda inside: inside == listed,
            "NEITHER": lambda inside: not inside,
            "ANY": bool,
            "EXACTLY": lambda inside: len(inside) == macro.numerals[-1].value,
        }
        return selectors[macro.keyword]

    def _error(self, macro: Macro) -> Diagnostic | None:
        sets, listed = self._story.sets, _listed(macro)
        if not sets:
            return error_at(macro, "no-sets", f"{macro.keyword} needs sets", 'add SETS everyone "set" "set"')
        for name in listed:
            if name.text not in sets or name.after:
                message = f'{"AFTER " * name.after}"{name.text}" is not one of the sets'
                return error_at(name, "unknown-name", message, did_you_mean(name.text, sets))
        if macro.keyword == "BOTH" and len(listed) < 2:
            return error_at(macro, "bad-overlap", "BOTH takes two or three sets", 'for one, write AMOUNT "set" 5')
        if macro.keyword == "EXACTLY" and macro.numerals[-1].value not in range(len(sets) + 1):
            return error_at(macro.numerals[-1], "bad-overlap", f"the number of sets must be from 0 to {len(sets)}")
        return None


def double_counts(story: Story) -> Iterator[Diagnostic]:
    for relation in (*story.relations, *story.questions):
        macro = relation.macro
        if macro.keyword.endswith("TOTAL") and sum(name.text in story.sets for name in macro.names) > 1:
            help = 'for those in at least one set, write ANY "name"'
            yield replace(error_at(macro, "double-count", "this counts the overlap twice", help), severity="warning")


def _listed(macro: Macro) -> list[Name]:
    """The sets that follow the macro's size."""
    return [argument for argument in macro.arguments[1:] if isinstance(argument, Name)]
