from dataclasses import replace

from ..dsl import DraftError, in_language
from ..dsl.budget import QUICK, THOROUGH, budgeted
from ..solver.proof_file import write_proof
from ..verifier.verdict import Verdict
from .loader import Source, load, require_problem


@budgeted(QUICK)
def check(draft: Source, problem: str | None = None, *, language: str | None = None) -> Verdict:
    """Returns the verdict by the ten criteria, and against the problem's text if there is one.

    `language`, `en` or `zh`, is that of the diagnostics.
    """
    require_problem(problem)
    try:
        verdict = load(draft).verdict(problem)
    except DraftError as error:
        verdict = Verdict.invalid(error.diagnostics)
    return verdict if language is None else replace(verdict, diagnostics=in_language(verdict.diagnostics, language))


@budgeted(THOROUGH)
def prove(draft: Source) -> str:
    """Returns the draft's proof as SMT-LIB text, for any z3 to check again. Raises `DraftError`."""
    return write_proof(load(draft).analysis)
