"""What the solver returns."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal

from ..dsl import Diagnostic

Status = Literal["solved", "underdetermined", "inconsistent", "unclear", "no_question", "invalid"]


@dataclass(frozen=True)
class Answer:
    """A proved answer. `text` is how a person writes `value`, and `formula` is in the givens' numbers."""

    label: str
    line: int
    value: Fraction
    text: str
    formula: str
    assumptions: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"value": str(self.value), "assumptions": list(self.assumptions)}


@dataclass(frozen=True)
class Witness:
    """Segment lengths, by row, that fit every label, and the answer that the open question then has."""

    answer: Fraction
    lengths: tuple[tuple[int, tuple[Fraction, ...]], ...]

    def to_dict(self) -> dict[str, Any]:
        return {"answer": str(self.answer), "lengths": {str(row): list(map(str, xs)) for row, xs in self.lengths}}


@dataclass(frozen=True)
class Explanation:
    """One label or macro, said back in sentences. `unread` says why a part of it was not."""

    line: int
    label: str
    read: tuple[str, ...]
    unread: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"read": list(self.read), "unread": list(self.unread)}


@dataclass(frozen=True)
class Standing:
    """Whether the other relations entail a `VL` or a transfer, contradict it, or leave it to be assumed."""

    line: int
    kind: str
    standing: str


@dataclass(frozen=True)
class Solution:
    """`conflict` is a minimal set of lines that cannot all hold. `labels` is filled in only on request."""

    status: Status
    answers: tuple[Answer, ...] = ()
    diagnostics: tuple[Diagnostic, ...] = ()
    conflict: tuple[int, ...] = ()
    witnesses: tuple[Witness, ...] = ()
    labels: tuple[Explanation, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        optional = {
            "conflict": list(self.conflict),
            "witnesses": [witness.to_dict() for witness in self.witnesses],
            "labels": [label.to_dict() for label in self.labels],
        }
        return {
            "status": self.status,
            "answers": [answer.to_dict() for answer in self.answers],
            "diagnostics": [diagnostic.to_dict() for diagnostic in self.diagnostics],
        } | {key: value for key, value in optional.items() if value}
