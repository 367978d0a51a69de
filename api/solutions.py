from ..dsl import DraftError, in_language
from ..dsl.budget import QUICK, budgeted
from ..solver.answers import solution_of
from ..solver.solution import Solution
from .loader import Source, load


@budgeted(QUICK)
def solve(draft: Source, *, explain: bool = False, language: str | None = None) -> Solution:
    """Returns the proved answer to each question. Text that is not a draft has the status `invalid`.

    With `explain`, each label or macro is said back in plain sentences. `language`, `en` or `zh`, is that of those and
    of the diagnostics. By default the sentences are in the draft's language, and the diagnostics in English.
    """
    try:
        return solution_of(load(draft).analysis, explain, language)
    except DraftError as error:
        return Solution("invalid", diagnostics=in_language(error.diagnostics, language))
