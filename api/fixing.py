from ..dsl import Draft, DraftError, format_draft, parse
from ..dsl.budget import THOROUGH, budgeted
from ..verifier.repair import repair
from ..verifier.results import Repair
from .checking import check
from .loading import parsed, problem_for, require_problem


@budgeted(THOROUGH)
def fix(draft: str | Draft, problem: str | None = None) -> Repair:
    """Redraw a draft from its labels, put floating marks back, and take out a leaked answer.

    Macros hold no drawing to mend, and are left as they are. The result is judged against `problem`, as in `check`.
    """
    require_problem(problem)
    text = draft if isinstance(draft, str) else format_draft(parsed(draft))
    try:
        if not (written := parse(text)).macros:
            return repair(written, problem_for(written, problem))
    except DraftError as error:
        return Repair(text, "invalid", diagnostics=error.diagnostics)
    verdict = check(written, problem)
    return Repair(text, verdict.status, diagnostics=verdict.diagnostics)
