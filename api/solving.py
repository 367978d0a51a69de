from contextlib import suppress
from dataclasses import replace

from .. import first_use
from ..dsl import DraftError
from ..dsl.budget import QUICK, budgeted
from ..macros.errors import UndrawableError, UnsolvableError
from ..solver.results import Solution
from ..solver.solving import explanations, solution_of
from .loading import Loaded, Source, load, parsed


@budgeted(QUICK)
def solve(draft: Source, *, explain: bool = False) -> Solution:
    """Prove the answer to each question from the labels or macros. Text that is not a draft has the status `invalid`.

    With `explain`, the result also says how each label was read.
    """
    try:
        source = draft if isinstance(draft, Loaded) else parsed(draft)
        return _solve_macros(source, explain) if parsed(source).macros else solution_of(load(source).analysis, explain)
    except UnsolvableError as error:
        return Solution(error.status, diagnostics=error.diagnostics, conflict=error.conflict)
    except DraftError as error:
        return Solution("invalid", diagnostics=error.diagnostics)


def _solve_macros(draft: Source, explain: bool) -> Solution:
    """The relations prove the answers, so only the explanation needs their figure."""
    with first_use:
        from ..macros.solving import solve_macros

    solution = solve_macros(parsed(draft)).solution()
    if explain:
        with suppress(UndrawableError):
            loaded = load(draft)
            labels = (replace(e, line=loaded.written_line(e.line)) for e in explanations(loaded.analysis))
            return replace(solution, labels=tuple(sorted(labels, key=lambda label: label.line)))
    return solution
