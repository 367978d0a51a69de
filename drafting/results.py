"""What `ask` returns."""

from dataclasses import dataclass
from typing import Any, Literal

from ..dsl import Problem, format_statement
from ..dsl.source import draft_block
from ..solver.results import Answer
from ..verifier.results import Change, Verdict


@dataclass(frozen=True)
class Round:
    """One reply, as judged. `draft` and `verdict` are after the `repairs`, if there are any.

    `answers` is empty unless the draft proves them and passes against the problem. `objections` are what the verdict
    does not cover. `model_answer` is the reply's own conclusion, which nothing checks.
    """

    reply: str
    draft: str
    verdict: Verdict
    answers: tuple[Answer, ...] = ()
    objections: tuple[str, ...] = ()
    repairs: tuple[Change, ...] = ()
    answer_changed: bool = False
    model_answer: str | None = None
    differs: bool = False

    @property
    def has_figure(self) -> bool:
        return self.verdict.schema is not None

    @property
    def is_prose(self) -> bool:
        """Whether the reply holds no draft at all, so that syntax errors would say nothing of use."""
        return self.verdict.status == "invalid" and not draft_block(self.reply).opened_at

    @property
    def omits_numbers(self) -> bool:
        return any(diagnostic.code == "omitted-number" for diagnostic in self.verdict.diagnostics)

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {
            "verdict": self.verdict.to_dict(),
            "answers": [answer.to_dict() for answer in self.answers],
            "objections": list(self.objections),
            "repairs": [dict(vars(change)) for change in self.repairs],
        }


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
        """The last round that proves an answer, since a later one corrects an earlier. Else the last that parses."""
        return max(reversed(self.rounds), key=lambda found: (bool(found.answers), found.verdict.status != "invalid"))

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
