"""The five dimensions of the paper's Appendix B.3, and the rating of B.4."""

from collections.abc import Mapping

from ..model.graph import Model
from ..solver.analysis import Analysis
from .verdict import MINOR

Criteria = Mapping[str, bool | None]
_CONVENTIONS = ("transfer", "usage", "reduction", "multiplicative", "decomposition")


def dimensions(
    model: Model, criteria: Criteria, faulty: Mapping[str, set[int]], codes: set[str]
) -> dict[str, float | None]:
    """Returns each as the share of the lines that it concerns with no fault, or None where its criterion is open.

    `faulty` has the lines that fail each criterion, and `codes` those of all the diagnostics.
    """
    draft = model.draft

    def share(criterion: str, lines: set[int], fatal: str = "") -> float | None:
        if criteria[criterion] is None:
            return None
        failing = faulty.get(criterion, set())
        return 0.0 if fatal in codes else 1 - len(failing) / max(len(lines | failing), 1)

    numbered = {given.line for given in model.roles}
    asking = {question.line for question in model.questions}
    asking |= {line for line, caption in model.drawing.captions.items() if caption.asks} if model.drawing else set()
    return {
        "alignment": share("alignment", {s.line for s in draft.braces} | {s.line for s in draft.links}),
        "coverage": share("completeness", numbered | asking, fatal="no-question"),
        "numeric": share("numeric", numbered, fatal="out-of-scale"),
        "conformity": sum(bool(criteria[name]) for name in _CONVENTIONS) / len(_CONVENTIONS),
        "leakage": None if criteria["leakage"] is None else float(criteria["leakage"]),
    }


def rating(analysis: Analysis, criteria: Criteria, measured: Mapping[str, float | None]) -> int:
    failed = {name for name, holds in criteria.items() if holds is False}
    alignment = measured["alignment"] or 0
    if failed & {"leakage", "transfer"} or analysis.conflict or measured["numeric"] == 0 or alignment < 0.5:
        return 1
    conventions = len(failed & set(_CONVENTIONS))
    if "numeric" in failed or conventions > 2 or (failed and analysis.status != "solved"):
        return 2
    if failed & {"completeness", "usage", "decomposition"} or len(failed & {"alignment", *MINOR}) > 1:
        return 3
    return 4 if failed else 5
