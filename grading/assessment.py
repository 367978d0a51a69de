"""Says how a reply stands to its problem and gold answer. The filter, the reward and the accuracy all start here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from ..dsl.budget import QUICK, TooMuchWorkError, budgeted
from ..language import Message
from ..readers.problems import read_problem
from .amounts import Magnitude, all_agree, read_gold
from .attempt import Attempt, examine
from .conclusion import concludes_otherwise, stated_claims
from .shortcuts import asks_too_much, final_of_two, shortcut
from .undecided import looks_right

# "right" means proved with no shortcut, and equal to the gold answer if there is one.
Outcome = Literal["right", "looks_right", "wrong", "unchecked", "shortcut", "unproved", "unparsable"]


@dataclass(frozen=True)
class Assessment:
    """`objections` are messages by code, for what the verdict on the diagram does not cover."""

    attempt: Attempt
    outcome: Outcome
    objections: Mapping[str, str]


def assess(reply: str, problem: str | None = None, answer: object = None) -> Assessment:
    return assess_against(reply, problem, read_gold(answer))


@budgeted(QUICK)
def assess_against(reply: str, problem: str | None, gold: Sequence[Magnitude] | None) -> Assessment:
    text = problem if problem and problem.strip() else None
    attempt = examine(reply, text)
    if attempt.ruling.status == "invalid":
        return Assessment(attempt, "unparsable", {})
    try:
        return Assessment(attempt, *_outcome(reply, attempt, text, gold))
    except TooMuchWorkError as error:
        return Assessment(attempt, "unproved", {"too-large": error.diagnostics[0].message})


def _outcome(
    reply: str, attempt: Attempt, text: str | None, gold: Sequence[Magnitude] | None
) -> tuple[Outcome, dict[str, str]]:
    analysis, answers = attempt.analysis, attempt.answers
    assert analysis
    problem = read_problem(text) if text else None
    if asks_too_much(analysis, text or "", len(gold or ())):
        if (final := final_of_two(analysis)) is None:
            return "shortcut", _objection("extra-questions")
        answers = answers[final : final + 1]
    if not answers:
        plausible = attempt.ruling.status == "undecided" and gold and looks_right(analysis.model, problem, gold)
        return "looks_right" if plausible else "unproved", {}
    code = shortcut(analysis, attempt.ruling, problem)
    objections = _objection(code) if code else {}
    outcome: Outcome = "shortcut" if objections else "right"
    if gold and not all_agree(gold, answers):
        objections |= _objection("wrong-answer", proved=attempt.texts)
    elif gold is not None and not gold:
        objections |= _objection("unread-gold")
    if outcome == "right" and objections:
        outcome = "wrong" if gold else "unchecked"
    if concludes_otherwise(stated_claims(reply), answers):
        objections |= _objection("other-conclusion", proved=attempt.texts)
    return outcome, objections


def _objection(code: str, **particulars: object) -> dict[str, str]:
    return {code: str(Message(f"objection.{code}", **particulars))}
