"""Each language's wording, from its table beside this file."""

import re
import tomllib
from functools import cache
from pathlib import Path

from ..dsl import require_choice
from ..solver.labels.language import LANGUAGES


class Words:
    def __init__(self, language: str) -> None:
        table = tomllib.loads(Path(__file__).with_name(f"{language}.toml").read_text("utf-8"))
        self.language = language
        self._phrases: dict[str, str] = table["phrases"]
        self._units: list[list[str]] = table["units"]
        self._padding: str = table["padding"]
        self._singulars: list[list[str]] = table["singulars"]

    def __call__(self, key: str, **fields: object) -> str:
        return self._phrases[key].format(**fields)

    def unit(self, place: int) -> str:
        """Units of different sizes go by different words, and then by primes."""
        turn, index = divmod(place, len(self._units))
        return self._units[index][0] + "′" * turn

    def counted(self, number: str, unit: str) -> str:
        return self("counted", number=number, unit=unit if number == "1" else self.plural(unit))

    def is_unit(self, word: str) -> bool:
        return any(word.lower() in forms for forms in self._units[:2])

    def trimmed(self, label: str) -> str:
        """The label without the words that make it a sentence."""
        return re.sub(self._padding, "", label)

    def singular(self, noun: str) -> str:
        return next((re.sub(ending, one, noun) for ending, one in self._singulars if re.search(ending, noun)), noun)

    def plural(self, unit: str) -> str:
        one, many = next(forms for forms in self._units if unit.startswith(forms[0]))
        return unit.replace(one, many)


@cache
def words_in(language: str) -> Words:
    require_choice("language", language, LANGUAGES)
    return Words(language)
