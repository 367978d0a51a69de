"""Tells a story twice, sentence by sentence: in words and in macros."""

import tomllib
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from ....language import load_table

_SCALES = (1, 1, 1, 1, 2, 2, 3, 5, 8, 13)
# So that a model learns to leave a number out.
_ASIDE_CHANCE = 0.2


class Telling(NamedTuple):
    """`wordings` names each sentence's wording, as in "en/has/2"."""

    problem: str
    macros: str
    wordings: tuple[str, ...]


@cache
def stories() -> dict[str, Any]:
    """Returns the plot of each story, which is the same in every language."""
    return tomllib.loads(Path(__file__).with_name("stories.toml").read_text("utf-8"))


def tell(story: str, language: str, held_out: bool, random: Random) -> Telling:
    """A held-out telling shares no sentence's wording with any other."""
    vocabulary, scale = load_table(language, "stories"), random.choice(_SCALES)
    words, cast = _casting(vocabulary, random)
    steps = [step.split() for step in story.split(";")]
    if random.random() < _ASIDE_CHANCE:
        steps.insert(random.choice([0, len(steps) - 1]), ["aside", "A", f"={random.randint(6, 60)}"])
    sentences, macros, wordings = [], [], []
    for kind, *written in steps:
        arguments = [cast.get(argument) or _number(argument, scale, random) for argument in written]
        choices = vocabulary["sentences"][kind]
        at = len(choices) - 1 if held_out else random.randrange(len(choices) - 1)
        sentences.append(choices[at].format(*arguments, **words))
        wordings.append(f"{language}/{kind}/{at}")
        if kind != "aside":
            macros.append(stories()["macros"][kind].format(*arguments, **words))
    return Telling(vocabulary["space"].join(sentences), "\n".join(macros), tuple(wordings))


def _casting(vocabulary: dict[str, Any], random: Random) -> tuple[dict[str, str], dict[str, str]]:
    """The words that a wording may name, and who or what each of a story's letters is."""
    things, unit = random.choice(vocabulary["things"])
    alike = [name for name, counted_in in vocabulary["things"] if counted_in == unit and name != things]
    if not alike:
        return _casting(vocabulary, random)
    second = random.choice(alike)
    others = random.choice([name for name, _ in vocabulary["things"] if name not in (things, second)])
    words = {key: random.choice(choices) for key, choices in vocabulary["words"].items()}
    cast = dict(zip("ABCPQ", [*random.sample(vocabulary["people"], 3), things, second], strict=True))
    return words | {"things": things, "unit": unit, "others": others}, cast


def _number(written: str, scale: int, random: Random) -> str:
    return random.choice(written[1:].split("|")) if written.startswith("=") else str(int(written) * scale)
