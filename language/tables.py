"""Loads each table of words once."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

LANGUAGES = ("en", "zh")


@cache
def load_table(language: str, topic: str) -> dict[str, Any]:
    """Returns the file `LANGUAGE/TOPIC.toml` of this package. The caller must not change it."""
    return tomllib.loads((Path(__file__).parent / language / f"{topic}.toml").read_text("utf-8"))


class Phrasebook:
    """The `phrases` of one table. Calling it fills in a phrase: `book("left", row="Ann")` gives "Ann left"."""

    def __init__(self, language: str, topic: str) -> None:
        self.language, self.table = language, load_table(language, topic)

    def __call__(self, key: str, /, **blanks: object) -> str:
        phrase: str = self.table["phrases"][key]
        return phrase.format(**blanks)


phrasebook = cache(Phrasebook)
