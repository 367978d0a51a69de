from dataclasses import replace

from ..dsl import DraftError
from ..dsl.budget import QUICK, THOROUGH, budgeted
from ..macros.errors import UndrawableError, UnsolvableError
from ..solver.proof import write_proof
from ..verifier.results import Verdict
from .loading import Source, load, require_problem


@budgeted(QUICK)
def check(draft: Source, problem: str | None = None) -> Verdict:
    """Judge a draft by the ten criteria, and against the problem's text if there is one."""
    require_problem(problem)
    try:
        loaded = load(draft)
        verdict = loaded.verdict(problem)
    except DraftError as error:
        return verdict_without_figure(error)
    if not loaded.origins:
        return verdict
    links = tuple(replace(link, line=loaded.written_line(link.line)) for link in verdict.links)
    return replace(verdict, diagnostics=loaded.as_written(verdict.diagnostics), links=links)


def verdict_without_figure(error: DraftError) -> Verdict:
    """The verdict on a draft that could not be loaded or analysed."""
    verdict = Verdict.invalid(error.diagnostics)
    if isinstance(error, UnsolvableError):
        failed = "numeric" if error.status == "inconsistent" else "completeness"
        return replace(verdict, status="failed", criteria=verdict.criteria | {failed: False})
    if isinstance(error, UndrawableError):
        dimensions = dict.fromkeys(verdict.dimensions)
        return replace(verdict, status="undecided", score=None, rating=None, dimensions=dimensions)
    return verdict


@budgeted(THOROUGH)
def prove(draft: Source) -> str:
    """The draft's proof as SMT-LIB text, for any z3 to check again. Raises `DraftError`."""
    return write_proof(load(draft).analysis)
