"""The paper's model judge, which scores a plain draft by the ten criteria."""

import re
from dataclasses import dataclass

from ..verifier.results import CRITICAL, MINOR
from .chat import Model, ModelError, asked
from .prompting import fenced, prompt

_SCORE = re.compile(r"final score[\]*:：\s]*(\d+(?:\.\d+)?)", re.IGNORECASE)
_MARK = re.compile(rf"^[^\[\n]*?\b({'|'.join(CRITICAL + MINOR)})[^\[\n]*\[(PASS|FAIL)\]", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True)
class Opinion:
    """`criteria` has only those that the judge marked."""

    score: float
    criteria: dict[str, bool]


def judge(model: Model, draft: str, problem: str | None) -> Opinion:
    """Raises `ModelError`, also for a reply with no score."""
    reply = model.reply([asked(prompt("judge", draft=fenced(draft), problem=problem or "(not given)"))])
    scores = _SCORE.findall(reply)
    if not scores or float(scores[-1]) > 1:
        raise ModelError("the judge's reply has no final score from 0 to 1")
    return Opinion(float(scores[-1]), {name.lower(): mark.upper() == "PASS" for name, mark in _MARK.findall(reply)})
