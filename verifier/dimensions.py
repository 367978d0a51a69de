"""The five dimensions of the paper's Appendix B.3, and the rating of B.4."""

from collections.abc import Mapping

from ..dsl import Diagnostic
from .results import MINOR
from .rule import Case
from .rules import RULES

Criteria = Mapping[str, bool | None]
_CONVENTIONS = ("transfer", "usage", "reduction", "multiplicative", "decomposition")


def dimensions(case: Case, criteria: Criteria, diagnostics: list[Diagnostic]) -> dict[str, float | None]:
    """Each is the share of the statements that it concerns with no fault, or None where its criterion is open."""
    draft, labels = case.analysis.draft, case.board.labels
    codes = {diagnostic.code for diagnostic in diagnostics}

    def share(criterion: str, lines: set[int], fatal: str = "") -> float | None:
        if criteria[criterion] is None:
            return None
        rules = ((RULES[d.code], d.line) for d in diagnostics)
        faulty = {line for rule, line in rules if rule.criterion == criterion and rule.effect == "fails"}
        return 0.0 if fatal in codes else 1 - len(faulty) / max(len(lines | faulty), 1)

    numbered = {label.line for label in labels if label.reading.has_numbers}
    asking = {label.line for label in labels if label.reading.question}
    return {
        "alignment": share("alignment", {s.line for s in draft.braces} | {s.line for s in draft.links}),
        "coverage": share("completeness", numbered | asking, fatal="no-question"),
        "numeric": share("numeric", numbered, fatal="out-of-scale"),
        "conformity": sum(bool(criteria[name]) for name in _CONVENTIONS) / len(_CONVENTIONS),
        "leakage": None if criteria["leakage"] is None else float(criteria["leakage"]),
    }


def rating(case: Case, criteria: Criteria, measured: Mapping[str, float | None]) -> int:
    failed = {name for name, holds in criteria.items() if holds is False}
    alignment = measured["alignment"] or 0
    if failed & {"leakage", "transfer"} or case.analysis.conflict or measured["numeric"] == 0 or alignment < 0.5:
        return 1
    conventions = len(failed & set(_CONVENTIONS))
    if "numeric" in failed or conventions > 2 or (failed and case.analysis.status != "solved"):
        return 2
    if failed & {"completeness", "usage", "decomposition"} or len(failed & {"alignment", *MINOR}) > 1:
        return 3
    return 4 if failed else 5
