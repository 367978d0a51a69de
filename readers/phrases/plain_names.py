"""Tells which names a label can hold as they are."""

from collections import Counter
from collections.abc import Collection

from .grammar import read_label

_HARMLESS = frozenset({"filler", "name", "name_prefix", "container", "plural", "weak", "classifier"})


def names_that_mislead(names: Collection[str], strictly: bool) -> set[str]:
    """Returns those that would be read as a number or a question, or as no name at all.

    Taken `strictly`, so does a name with a keyword such as "more", or with a word that another name has.
    """
    readings = {name: read_label(name) for name in names}
    uses = Counter(key for reading in readings.values() for key in reading.subject.keys)
    return {
        name
        for name, r in readings.items()
        if r.has_numbers
        or r.question
        or r.unread
        or not r.subject.keys
        or (strictly and (not r.tags <= _HARMLESS or any(uses[key] > 1 for key in r.subject.keys)))
    }
