"""Turns every language's `vocabulary.toml` into one lookup from phrases to what they mean."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache

from ...dsl.numbers import Number, exact
from ...language import IDEOGRAPHS, LANGUAGES, load_table
from ...model.units import Unit

# A name to be taken whole (‹5 more›, T1, 4B), a numeral, a word, or any other character.
# Chinese words are phrases of single characters.
ATOM = re.compile(
    r"‹[^‹›]*›|\b[A-LN-WYZa-ln-wyz]\d\d?\b(?![.,/%]\d|%)|(?<![\w.,])\d[A-JN-WYZ]\b|"
    rf"\d{{1,3}}(?:,\d{{3}})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+)?|(?<![\w.])\.\d+|[^\W\d_{IDEOGRAPHS}]+(?:'[a-zA-Z]+)?|\S"
)


TIMES = ("time", "days", "months")
# The unit of "each", which does not say each what.
ANY = Unit("things")


@dataclass(slots=True)
class Entry:
    tags: frozenset[str] = frozenset()
    hints: frozenset[str] = frozenset()
    leads: bool = False
    is_point: bool = False
    unit: Unit | None = None
    digit: Number | None = None
    multiple: Number | None = None
    denominator: Number | None = None
    scale: Number | None = None
    numerals: str = ""
    short_for: str = ""
    implies: tuple[int, ...] = ()


@dataclass(slots=True)
class Prefix:
    """The first atoms of some phrases. It has an `entry` if it is a phrase itself."""

    entry: Entry | None = None
    following: dict[str, "Prefix"] = field(default_factory=dict)


@dataclass
class Vocabulary:
    entries: dict[tuple[str, ...], Entry] = field(default_factory=dict)
    root: Prefix = field(default_factory=Prefix)
    further_steps: list[str] = field(default_factory=list)

    def add(self, phrases: str, leads: bool) -> list[Entry]:
        keys = [tuple(ATOM.findall(phrase)) for phrase in _listed(phrases)]
        for key in keys:
            prefix = self.root
            for atom in key:
                prefix = prefix.following.setdefault(atom, Prefix())
            prefix.entry = self.entries.setdefault(key, Entry(leads=leads))
        return [self.entries[key] for key in keys]


def _listed(phrases: str) -> list[str]:
    return re.split(r",\s+", phrases.strip())


@cache
def vocabulary() -> Vocabulary:
    words = Vocabulary()
    for language in sorted((*LANGUAGES, "symbols")):
        table = load_table(language, "vocabulary")
        leads = table["modifiers_lead"]
        words.further_steps += _listed(table["further_steps"]) if "further_steps" in table else []
        for tag, phrases in table["words"].items():
            for entry in words.add(phrases, leads):
                entry.tags |= {tag}
                if tag == "numeral":
                    entry.numerals = table["numerals"]
        for entry in words.add(table["decimal_point"], leads) if "decimal_point" in table else ():
            entry.is_point = True
        for hint, phrases in table.get("hints", {}).items():
            for entry in words.add(phrases, leads):
                entry.hints |= {hint}
        for attribute in ("digit", "multiple", "denominator", "scale"):
            for value, phrases in table.get(f"{attribute}s", {}).items():
                for entry in words.add(phrases, leads):
                    setattr(entry, attribute, exact(Fraction(value)))
        for dimension, sizes in table["units"].items():
            for size, phrases in sizes.items():
                for entry in words.add(phrases, leads):
                    entry.unit = Unit(dimension, exact(Fraction(size)))
        for values, phrases in table.get("implies", {}).items():
            for entry in words.add(phrases, leads):
                entry.implies += tuple(map(int, values.split(",")))
        for phrase, meaning in table.get("short_for", {}).items():
            words.add(phrase, leads)[0].short_for = meaning
    words.add(",", leads=True)[0].tags = frozenset({"stop"})
    return words
