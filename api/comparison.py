from ..dsl.budget import THOROUGH, budgeted
from ..solver.equivalence import are_equivalent
from .loader import Source, load


@budgeted(THOROUGH)
def equivalent(a: Source, b: Source) -> bool:
    """Returns whether two drafts, in either dialect, give the same answers as functions of the same givens.

    A draft that is not solved is equivalent to none. Raises `DraftError` for one that is invalid.
    """
    return are_equivalent(load(a).analysis, load(b).analysis)
