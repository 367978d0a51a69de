"""Names need no declaration, so a misspelled one shows only by standing alone."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from difflib import get_close_matches

from ..dsl import Diagnostic, Draft, Macro, Name
from ..dsl.budget import spend
from ..dsl.macro_errors import error_at

# How alike two names must be: for a hint where something is known to be wrong, and for a warning where not.
_ALIKE, _CLOSE, _NEARLY_EQUAL = 0.5, 0.65, 0.85


def did_you_mean(name: str, others: Iterable[str], cutoff: float = _ALIKE) -> str:
    folded = {other.casefold(): other for other in others if other != name}
    spend(sum(5 + len(other) * (1 + len(name) / 12) for other in folded))
    return next(
        (f'did you mean "{folded[near]}"?' for near in get_close_matches(name.casefold(), folded, 1, cutoff)), ""
    )


def idle_names(draft: Draft) -> Iterator[Diagnostic]:
    """Names that must be mistakes: one that is only asked for, or that changes and is never spoken of again."""
    related = {name.text for macro, name in _names(draft) if not macro.keyword.startswith("ASK")}
    lone = [name for _, name in _lone_names(draft)]
    for macro, name in _names(draft):
        changes_alone = macro.keyword in ("GAIN", "LOSE") and name is macro.names[0] and name in lone
        if name.text not in related:
            yield error_at(name, "unknown-name", f'no relation names "{name.text}"', did_you_mean(name.text, related))
        elif changes_alone and (hint := did_you_mean(name.text, related)):
            yield _stands_alone(name, hint)


def suspect_names(draft: Draft, solved: bool) -> Iterator[Diagnostic]:
    """Names that stand once and look like another. Less likeness will do where a question is left open."""
    letters = {text: _letters(text) for text in {name.text for _, name in _names(draft)}}
    for macro, name in _lone_names(draft):
        # "day 1" and "day 2" are meant to differ, and so are names in one macro.
        others = {other for other, its in letters.items() if its != letters[name.text]} - {n.text for n in macro.names}
        # A misspelled giver or receiver leaves nothing open, and silently takes the change from the right one.
        cutoff = _ALIKE if not solved else _CLOSE if macro.keyword == "GIVE" else _NEARLY_EQUAL
        if hint := did_you_mean(name.text, others, cutoff):
            yield replace(_stands_alone(name, hint), severity="warning")


def _stands_alone(name: Name, hint: str) -> Diagnostic:
    return error_at(name, "unknown-name", f'"{name.text}" stands on no other line', hint)


def _letters(name: str) -> str:
    return "".join(c for c in name if not c.isnumeric())


def _names(draft: Draft) -> list[tuple[Macro, Name]]:
    return [(macro, name) for macro in draft.macros if macro.keyword != "UNIT" for name in macro.names]


def _lone_names(draft: Draft) -> list[tuple[Macro, Name]]:
    uses = Counter(name.text for _, name in _names(draft))
    return [(macro, name) for macro, name in _names(draft) if uses[name.text] == 1]
