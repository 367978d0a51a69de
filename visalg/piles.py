"""The paper's scoring and filtering step, for one record."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, get_args

from ..api.fixes import fix
from ..dsl import TwdError
from ..grading.amounts import read_gold
from ..grading.assessment import Assessment, assess
from ..language import language_in
from ..verifier.rules import RULES
from .columns import Record
from .fields import Fields, stated_schema

Pile = Literal["kept", "rejected", "undecided"]
PILES: tuple[Pile, ...] = get_args(Pile)
# The reason for a problem whose call to the model failed.
MODEL_ERROR = "model-error"


@dataclass(frozen=True)
class Decision:
    """`reasons` are messages by code. `fixed` is the repaired reply, where only that is good enough to keep."""

    pile: Pile
    reasons: dict[str, str] = field(default_factory=dict)
    score: float | None = None
    answers: tuple[str, ...] = ()
    schema: str | None = None
    language: str | None = None
    fixed: str | None = None
    has_problem: bool = False
    has_gold: bool = False

    def columns(self) -> dict[str, Any]:
        return {
            "twd_verdict": self.pile,
            "twd_score": self.score,
            "twd_reasons": list(self.reasons),
            "twd_messages": list(self.reasons.values()),
            "twd_answers": list(self.answers),
            "twd_schema": self.schema,
            "twd_language": self.language,
            "twd_fixed": self.fixed,
        }


@dataclass(frozen=True)
class Filter:
    fields: Fields = field(default_factory=Fields)
    min_score: float = 1.0
    repair: bool = False

    def __post_init__(self) -> None:
        if not 0 < self.min_score <= 1:
            raise TwdError("the least score to keep must be above 0, and at most 1")

    def decide(self, record: Record) -> Decision:
        """Raises `TwdError` for a record with no reply, or with the wrong kind of value in a field."""
        reply, problem = self.fields.reply_of(record), self.fields.problem_of(record)
        answer = self.fields.answer_of(record)
        original = assess(reply, problem, answer)
        decision = self._decision(original)
        # A repair moves marks, so a draft that proved nothing may then prove something.
        if self.repair and decision.pile == "rejected" and original.outcome in ("right", "unproved"):
            decision = self._rescued(reply, original, problem, answer) or decision
        analysis = original.attempt.analysis
        words = problem or ("".join(analysis.draft.texts) if analysis else reply)
        return replace(
            decision,
            schema=stated_schema(record) or decision.schema,
            language=language_in(words),
            has_problem=bool(problem),
            has_gold=read_gold(answer) is not None,
        )

    def _rescued(self, reply: str, original: Assessment, problem: str | None, answer: object) -> Decision | None:
        repair = fix(reply)
        if not repair.changes or repair.answer_changed:
            return None
        mended = assess(repair.draft, problem, answer)
        same = original.attempt.answers in ((), mended.attempt.answers)
        decision = self._decision(mended)
        return replace(decision, fixed=repair.draft) if same and decision.pile == "kept" else None

    def _decision(self, assessment: Assessment) -> Decision:
        verdict, objections = assessment.attempt.verdict, assessment.objections
        too_low = verdict.score is not None and verdict.score < self.min_score
        pile: Pile = "kept"
        if too_low or objections.keys() - {"unread-gold", "too-large"}:
            pile = "rejected"
        elif assessment.outcome != "right" or not verdict.ok:
            pile = "undecided"
        faults = [d for d in verdict.diagnostics if d.code not in RULES or RULES[d.code].effect != "warns about"]
        reasons = {d.code: d.message for d in reversed(faults)} | dict(objections)
        return Decision(pile, dict(sorted(reasons.items())), verdict.score, assessment.attempt.texts, verdict.schema)
