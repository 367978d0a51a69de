"""Makes the worse half of a preference pair: a good draft with one of the slips that models make."""

import re
from collections.abc import Iterator, Sequence
from random import Random

from ...grading.assessment import assess

_OPPOSITES = {"MORE": "LESS", "GAIN": "LOSE", "ASK TOTAL": "ASK DIFF", "more": "less", "多": "少"}
_OPPOSITES |= {second: first for first, second in _OPPOSITES.items()}
_WORD = re.compile("|".join(_OPPOSITES))
_WHOLE_NUMBER = re.compile(r"(?<![\d./])\d{1,9}(?![\d./])")
_TWO_NAMES = re.compile(r'("[^"]*")( [^"]+ )("[^"]*")')


def spoil(draft: str, problem: str, answers: Sequence[str], random: Random) -> str | None:
    """A draft that still parses, but fails a critical criterion or proves another answer. None if no slip does."""
    lines = draft.splitlines()
    slips = [(at, slip) for at, line in enumerate(lines) for slip in _slips(line, random) if slip != line]
    for at, slip in random.sample(slips, len(slips)):
        spoiled = "\n".join(filter(None, [*lines[:at], slip, *lines[at + 1 :]]))
        if is_faulty(spoiled, problem, answers):
            return spoiled
    return None


def is_faulty(draft: str, problem: str, answers: Sequence[str]) -> bool:
    """A draft that the verifier merely cannot read does not count."""
    assessment = assess(draft, problem, answers)
    return assessment.outcome == "wrong" or assessment.attempt.verdict.status == "failed"


def _slips(line: str, random: Random) -> Iterator[str]:
    yield ""
    yield _WORD.sub(lambda word: _OPPOSITES[word[0]], line, count=1)
    yield _TWO_NAMES.sub(r"\3\2\1", line, count=1)
    if numbers := list(_WHOLE_NUMBER.finditer(line)):
        number = random.choice(numbers)
        yield f"{line[: number.start()]}{int(number[0]) + random.randint(1, 9)}{line[number.end() :]}"
