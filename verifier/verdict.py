"""What `check` and `fix` return."""

from dataclasses import dataclass
from typing import Any, Literal

from ..dsl import Diagnostic
from ..solver.solution import Standing

CRITICAL = ("alignment", "completeness", "numeric", "transfer", "leakage", "usage")
MINOR = ("reduction", "multiplicative", "decomposition", "conciseness")
DIMENSIONS = ("alignment", "coverage", "numeric", "conformity", "leakage")

VerdictStatus = Literal["ok", "failed", "undecided", "invalid"]


@dataclass(frozen=True)
class Verdict:
    """A criterion or dimension is None where a label that cannot be read leaves it open."""

    status: VerdictStatus
    score: float | None
    criteria: dict[str, bool | None]
    dimensions: dict[str, float | None]
    rating: int | None
    diagnostics: tuple[Diagnostic, ...] = ()
    links: tuple[Standing, ...] = ()
    schema: str | None = None
    operations: int = 0

    @property
    def ok(self) -> bool:
        return self.status == "ok"

    @classmethod
    def invalid(cls, diagnostics: tuple[Diagnostic, ...]) -> "Verdict":
        return cls("invalid", 0.0, dict.fromkeys(CRITICAL + MINOR), dict.fromkeys(DIMENSIONS, 0.0), 1, diagnostics)

    def to_dict(self) -> dict[str, Any]:
        return {"ok": self.ok, **vars(self)} | {
            "criteria": dict(self.criteria),
            "dimensions": dict(self.dimensions),
            "diagnostics": [diagnostic.to_dict() for diagnostic in self.diagnostics],
            "links": [dict(vars(link)) for link in self.links],
        }


@dataclass(frozen=True)
class Edit:
    """One line of the original text. `after` is empty if the line is removed."""

    line: int
    reason: str
    before: str
    after: str


@dataclass(frozen=True)
class Repair:
    """`status` and `diagnostics` are the verdict on the repaired `draft`."""

    draft: str
    status: VerdictStatus
    changes: tuple[Edit, ...] = ()
    answer_changed: bool = False
    diagnostics: tuple[Diagnostic, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {
            "changes": [dict(vars(change)) for change in self.changes],
            "diagnostics": [diagnostic.to_dict() for diagnostic in self.diagnostics],
        }
