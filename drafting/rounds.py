"""What `ask` returns."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any, Literal

from ..dsl import Problem, format_statement
from ..dsl.source import draft_block
from ..solver.solution import Answer
from ..verifier.verdict import Edit, Verdict


@dataclass(frozen=True)
class Round:
    """One reply, as judged. `draft` and `verdict` are after the `repairs`, if there are any.

    `answers` is empty unless the draft proves them and passes against the problem. `objections` are what the verdict
    does not cover. `model_answer` is the reply's own conclusion, which nothing checks. `omitted_numbers` counts the
    problem's numbers that the draft lacks.
    """

    reply: str
    draft: str
    verdict: Verdict
    answers: tuple[Answer, ...] = ()
    objections: tuple[str, ...] = ()
    repairs: tuple[Edit, ...] = ()
    answer_changed: bool = False
    model_answer: str | None = None
    differs: bool = False
    omitted_numbers: int = 0

    @property
    def is_prose(self) -> bool:
        """Whether the reply holds no draft at all, so that syntax errors would say nothing of use."""
        return self.verdict.status == "invalid" and not draft_block(self.reply).opened_at

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {
            "verdict": self.verdict.to_dict(),
            "answers": [answer.to_dict() for answer in self.answers],
            "objections": list(self.objections),
            "repairs": [dict(vars(change)) for change in self.repairs],
        }


def best_of(rounds: Sequence[Round]) -> Round:
    """A later round corrects an earlier one, unless it is worse."""
    return reduce(lambda best, later: best if _is_worse(later, best) else later, rounds)


def _is_worse(later: Round, earlier: Round) -> bool:
    """Whether it proves less, raises a doubt about the answer, or settles none and has a lower score."""
    if not earlier.answers:
        return later.verdict.status == "invalid" != earlier.verdict.status
    if not later.answers:
        return True
    doubts = (later.differs - earlier.differs, later.omitted_numbers - earlier.omitted_numbers)
    return max(doubts) > 0 if any(doubts) else (later.verdict.score or 0) < (earlier.verdict.score or 0)


@dataclass(frozen=True)
class Result:
    """`problem` is the text checked against: a transcription, if `transcribed_by` is set.

    `interruption` is the error that ended the rounds early, after an answer had been proved.
    """

    problem: str
    rounds: tuple[Round, ...]
    transcribed_by: Literal["model", "ocr"] | None = None
    interruption: str | None = None

    @property
    def best(self) -> Round:
        return best_of(self.rounds)

    @property
    def status(self) -> Literal["proved", "unproved"]:
        return "proved" if self.answers else "unproved"

    @property
    def draft(self) -> str:
        return self.best.draft

    @property
    def draft_with_problem(self) -> str:
        """So that `check` goes on judging it against the problem. A last backslash would escape the quote."""
        paragraphs = filter(None, (line.rstrip("\\ ") for line in self.problem.splitlines()))
        return "".join(f"{format_statement(Problem(paragraph))}\n" for paragraph in paragraphs) + self.draft

    @property
    def answers(self) -> tuple[Answer, ...]:
        return self.best.answers

    def to_dict(self) -> dict[str, Any]:
        rounds = [found.to_dict() for found in self.rounds]
        return {"status": self.status, **self.best.to_dict(), **vars(self), "rounds": rounds}
