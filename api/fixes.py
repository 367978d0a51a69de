from dataclasses import replace

from ..dsl import Draft, DraftError, format_draft, in_language, parse
from ..dsl.budget import THOROUGH, budgeted
from ..verifier.repair import repair
from ..verifier.verdict import Repair
from .loader import load, problem_for, require_problem
from .verdicts import check


@budgeted(THOROUGH)
def fix(draft: str | Draft, problem: str | None = None, *, language: str | None = None) -> Repair:
    """Returns the draft redrawn from its labels, with floating marks put back and a leaked answer taken out.

    Macros hold no drawing to mend, and are left as they are. The result is judged as in `check`.
    """
    require_problem(problem)
    result = _repaired(draft if isinstance(draft, str) else format_draft(load(draft).draft), problem)
    return replace(result, diagnostics=in_language(result.diagnostics, language))


def _repaired(text: str, problem: str | None) -> Repair:
    try:
        if not (draft := parse(text)).macros:
            return repair(draft, problem_for(draft, problem))
    except DraftError as error:
        return Repair(text, "invalid", diagnostics=error.diagnostics)
    verdict = check(draft, problem)
    return Repair(text, verdict.status, diagnostics=verdict.diagnostics)
