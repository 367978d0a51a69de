"""The wording of a working in one language."""

from collections.abc import Iterable
from typing import Literal

from ..language import Message, Phrasebook, joined_by


class WorkingWords(Phrasebook):
    def __init__(self, language: str) -> None:
        super().__init__(language, "working")
        self._units: list[list[str]] = self.table["units"]

    def unit(self, place: int) -> str:
        """Returns a word for equal units. Those of different sizes go by different words, and then by primes."""
        turn, index = divmod(place, len(self._units))
        return self._units[index][0] + "′" * turn

    def counted(self, number: str, unit: str) -> str:
        return self("counted", number=number, unit=unit if number == "1" else self.plural(unit))

    def plural(self, unit: str) -> str:
        one, many = next(forms for forms in self._units if unit.startswith(forms[0]))
        return unit.replace(one, many)

    def both(self, *names: str) -> str:
        return joined_by("name.both", names).text(self.language)

    def listed(self, items: Iterable[str], separator: Literal["comma", "semicolon"] = "comma") -> str:
        return Message(f"text.{separator}").text(self.language).join(items)
