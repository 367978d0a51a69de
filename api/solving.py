from dataclasses import replace

from ..dsl import Draft, DraftError
from ..solver.analysis import analyse
from ..solver.results import Solution
from ..solver.solving import solution_of
from .loading import load


def solve(draft: str | Draft, *, explain: bool = False) -> Solution:
    """Prove the answer to each question from the labels. Text that is not a draft has the status `invalid`.

    With `explain`, the result also says how each label was read.
    """
    try:
        loaded = load(draft)
        solution = solution_of(analyse(loaded.draft), explain)
    except DraftError as error:
        return Solution("invalid", diagnostics=error.diagnostics)
    return replace(solution, diagnostics=loaded.as_written(solution.diagnostics))
