"""The paper's model judge, which grades a plain draft by the ten criteria and on the five dimensions."""

import re
from dataclasses import dataclass

from ..verifier.verdict import CRITICAL, DIMENSIONS, MINOR
from .chat import ChatModel, ModelError, asked
from .instructions import fenced, prompt

_NUMBER = r"[\]*:：=\s]*(\d+(?:\.\d+)?)"
_SCORE = re.compile(f"final score{_NUMBER}", re.IGNORECASE)
_RATING = re.compile(f"({'|'.join(DIMENSIONS)}){_NUMBER}", re.IGNORECASE)
_MARK = re.compile(rf"^[^\[\n]*?\b({'|'.join(CRITICAL + MINOR)})[^\[\n]*\[(PASS|FAIL)\]", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True)
class Opinion:
    """`criteria` has only those that the judge marked. `dimensions` is empty unless it rated all five from 0 to 1."""

    score: float
    criteria: dict[str, bool]
    dimensions: dict[str, float]


def judge(model: ChatModel, draft: str, problem: str | None) -> Opinion:
    """Raises `ModelError`, also for a reply with no score."""
    reply = model.reply([asked(prompt("judge", draft=fenced(draft), problem=problem or "(not given)"))])
    scores = _SCORE.findall(reply)
    if not scores or float(scores[-1]) > 1:
        raise ModelError("the judge's reply has no final score from 0 to 1")
    criteria = {name.lower(): mark.upper() == "PASS" for name, mark in _MARK.findall(reply)}
    ratings = {name: float(value) for name, value in _RATING.findall(reply.lower().partition("[dimensions]")[2])}
    is_whole = len(ratings) == len(DIMENSIONS) and max(ratings.values()) <= 1
    return Opinion(float(scores[-1]), criteria, ratings if is_whole else {})
