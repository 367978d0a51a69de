from dataclasses import replace

from ..dsl import DraftError
from ..macros.errors import UndrawableError, UnsolvableError
from ..solver.proof import write_proof
from ..verifier.results import Verdict
from .loading import Source, load, require_problem


def check(draft: Source, problem: str | None = None) -> Verdict:
    """Judge a draft by the ten criteria, and against the problem's text if there is one."""
    require_problem(problem)
    try:
        loaded = load(draft)
        verdict = loaded.verdict(problem)
    except UnsolvableError as error:
        verdict = Verdict.invalid(error.diagnostics)
        failed = "numeric" if error.status == "inconsistent" else "completeness"
        return replace(verdict, status="failed", criteria=verdict.criteria | {failed: False})
    except UndrawableError as error:
        verdict = Verdict.invalid(error.diagnostics)
        return replace(
            verdict, status="undecided", score=None, rating=None, dimensions=dict.fromkeys(verdict.dimensions)
        )
    except DraftError as error:
        return Verdict.invalid(error.diagnostics)
    if not loaded.origins:
        return verdict
    links = tuple(replace(link, line=loaded.written_line(link.line)) for link in verdict.links)
    return replace(verdict, diagnostics=loaded.as_written(verdict.diagnostics), links=links)


def prove(draft: Source) -> str:
    """The draft's proof as SMT-LIB text, for any z3 to check again. Raises `DraftError`."""
    return write_proof(load(draft).analysis)
