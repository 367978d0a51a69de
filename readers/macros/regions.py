"""Overlapping sets. Every statement about them is a total of some of their atomic regions."""

from collections.abc import Callable, Iterator
from typing import Any, cast

from ...dsl import Diagnostic, Draft, Macro, Name, error_at
from ...language import Message
from ...model.equations import Size
from ...model.quantities import Quantity
from ...model.relations import Regions
from .misspelled_names import did_you_mean

SET_KEYWORDS = ("SETS", "BOTH", "ONLY", "NEITHER", "ANY", "EXACTLY")
# The sets that each region is in, from left to right. Neighbours share a set wherever they can.
_ORDER = {
    2: ((0,), (0, 1), (1,), ()),
    3: ((0,), (0, 2), (0, 1, 2), (0, 1), (1,), (1, 2), (2,), ()),
}


def declared_sets(draft: Draft) -> tuple[str, ...]:
    return tuple(name.text for macro in draft.macros if macro.keyword == "SETS" for name in _listed(macro))


def memberships(sets: tuple[str, ...]) -> list[tuple[str, ...]]:
    """Returns the sets that each region is in."""
    return [tuple(sets[at] for at in inside) for inside in _ORDER[len(sets)]]


def selected_regions(macro: Macro, size: Size, regions: list[Quantity]) -> Regions:
    """Returns the relation that the regions which the macro speaks of add up to the size."""
    listed = tuple(name.text for name in _listed(macro))
    count = macro.numerals[-1].value if macro.keyword == "EXACTLY" else 0
    selectors: dict[str, Callable[[set[str]], bool]] = {
        "SETS": lambda _: True,
        "BOTH": lambda inside: inside >= set(listed),
        "ONLY": lambda inside: inside == set(listed),
        "NEITHER": lambda inside: not inside,
        "ANY": bool,
        "EXACTLY": lambda inside: len(inside) == count,
    }
    parts = tuple(region for region in regions if selectors[macro.keyword](set(region.inside)))
    return Regions(macro.line, size, parts, cast(Any, macro.keyword.lower()), listed, count)


def set_error(macro: Macro, sets: tuple[str, ...]) -> Diagnostic | None:
    if not sets:
        return error_at(macro, "no-sets", keyword=macro.keyword)
    for name in (listed := _listed(macro)):
        if name.text not in sets or name.after:
            text = Message("unknown-name.set", name=f'{"AFTER " * name.after}"{name.text}"')
            return Diagnostic.of(text, name, advice=did_you_mean(name.text, sets))
    if macro.keyword == "BOTH" and len(listed) < 2:
        return error_at(macro, "bad-overlap.one")
    if macro.keyword == "EXACTLY" and macro.numerals[-1].value not in range(len(sets) + 1):
        return error_at(macro.numerals[-1], "bad-overlap.count", most=len(sets))
    return None


def double_counts(draft: Draft, sets: tuple[str, ...]) -> Iterator[Diagnostic]:
    for macro in draft.macros if sets else ():
        if macro.keyword.endswith("TOTAL") and sum(name.text in sets for name in macro.names) > 1:
            yield error_at(macro, "double-count").as_warning()


def _listed(macro: Macro) -> list[Name]:
    """Returns the sets that follow the macro's size."""
    return [argument for argument in macro.arguments[1:] if isinstance(argument, Name)]
