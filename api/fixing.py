from ..dsl import Draft, DraftError, format_draft, parse
from ..verifier.repair import repair
from ..verifier.results import Repair
from .checking import check
from .loading import parsed


def fix(draft: str | Draft) -> Repair:
    """Redraw a draft from its labels, put floating marks back, and take out a leaked answer.

    Macros hold no drawing to mend, and are left as they are.
    """
    text = draft if isinstance(draft, str) else format_draft(parsed(draft))
    try:
        if not (written := parse(text)).macros:
            return repair(written, written.problem)
    except DraftError as error:
        return Repair(text, "invalid", diagnostics=error.diagnostics)
    verdict = check(written)
    return Repair(text, verdict.status, diagnostics=verdict.diagnostics)
