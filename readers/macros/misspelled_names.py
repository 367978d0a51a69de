"""Names need no declaration, so a misspelled one shows only by standing alone."""

from collections import Counter
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import lru_cache

from ...dsl import Diagnostic, Draft, Macro, Name
from ...dsl.budget import spend
from ...dsl.limits import MAX_NAMES
from ...language import Message

# How alike two names must be: for a hint where something is known to be wrong, and for a warning where not.
_ALIKE, _CLOSE, _NEARLY_EQUAL = 0.5, 0.65, 0.85


def did_you_mean(name: str, others: Iterable[str], cutoff: float = _ALIKE) -> Message | None:
    folded = {other.casefold(): other for other in others if other != name}
    spend(sum(5 + len(other) * (1 + len(name) / 12) for other in folded))
    nearest = get_close_matches(name.casefold(), folded, 1, cutoff)
    return Message("unknown-name.nearest", name=folded[nearest[0]]) if nearest else None


def idle_names(draft: Draft) -> Iterator[Diagnostic]:
    """Yields names that must be mistakes: one that is only asked for, or that changes and is never spoken of again."""
    names = _names(draft)
    related = {name.text for macro, name in names if not macro.keyword.startswith("ASK")}
    uses = Counter(name.text for _, name in names)
    for macro, name in names:
        changes_alone = macro.keyword in ("GAIN", "LOSE") and name is macro.names[0] and uses[name.text] == 1
        if name.text not in related:
            yield _unknown("unrelated", name, did_you_mean(name.text, related))
        elif changes_alone and (hint := did_you_mean(name.text, related)):
            yield _unknown("alone", name, hint)


def suspect_names(draft: Draft, solved: bool) -> Iterator[Diagnostic]:
    """Yields names that stand once and look like another. Less likeness will do where a question is left open."""
    names = _names(draft)
    uses = Counter(name.text for _, name in names)
    for macro, name in names:
        if uses[name.text] > 1:
            continue
        # "day 1" and "day 2" are meant to differ, and so are names in one macro.
        spend(len(uses) * (1 + len(name.text) / 10))
        others = {other for other in uses if _letters(other) != _letters(name.text)} - {n.text for n in macro.names}
        # A misspelled giver or receiver leaves nothing open, and silently takes the change from the right one.
        cutoff = _ALIKE if not solved else _CLOSE if macro.keyword == "GIVE" else _NEARLY_EQUAL
        if hint := did_you_mean(name.text, others, cutoff):
            yield _unknown("alone", name, hint).as_warning()


def _unknown(why: str, name: Name, hint: Message | None) -> Diagnostic:
    return Diagnostic.of(Message(f"unknown-name.{why}", name=name.text), name, advice=hint)


@lru_cache(2 * MAX_NAMES)
def _letters(name: str) -> str:
    return "".join(c for c in name if not c.isnumeric())


def _names(draft: Draft) -> list[tuple[Macro, Name]]:
    return [(macro, name) for macro in draft.macros if macro.keyword != "UNIT" for name in macro.names]
