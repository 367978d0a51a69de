"""Whether the other facts entail each `VL` and transfer, contradict it, or leave it to be assumed."""

from ..dsl.budget import spend
from .analysis import Analysis
from .dependencies import Dependency, dependencies
from .facts import Fact
from .linear import Echelon
from .prover import Prover, RefutedError
from .results import Standing

_KINDS = {"link": "VL", "transfer": "transfer"}


def standings(analysis: Analysis) -> tuple[Standing, ...]:
    claims: dict[tuple[int, str], list[Fact]] = {}
    for fact in analysis.board.facts:
        if fact.kind in _KINDS:
            claims.setdefault((fact.line, _KINDS[fact.kind]), []).append(fact)
    found = _confirmed_dependencies(analysis) if claims and not analysis.conflict else []

    def standing(claim: list[Fact]) -> str:
        if _is_contradicted(analysis, claim):
            return "contradicted"
        return "entailed" if _is_entailed(claim, found) else "assumed"

    return tuple(Standing(*key, standing(claims[key])) for key in sorted(claims))


def _confirmed_dependencies(analysis: Analysis) -> list[Dependency]:
    board = analysis.board
    if analysis.search.rank == len(board.facts):
        return []
    granted = [fact for fact in board.facts if fact.kind not in _KINDS]
    found = list(dependencies(board, [fact for fact in board.facts if fact.kind in _KINDS], granted))
    if found and not Prover(board).entails(granted, found):
        raise RefutedError("z3 denies that these lines follow from the others")
    return found


def _is_entailed(claim: list[Fact], found: list[Dependency]) -> bool:
    """Whether the dependencies pin down every fact of the claim, once all other facts hold."""
    spend(len(found) * (1 + len(claim) / 20))
    system = Echelon()
    for weights, _ in found:
        if form := {place: weights[fact] for place, fact in enumerate(claim, start=1) if fact in weights}:
            system.add(form)
    return len(system) == len(claim)


def _is_contradicted(analysis: Analysis, claim: list[Fact]) -> bool:
    if claim[0].line not in analysis.conflict:
        return False
    # A transfer's line also states its amount, which may be all that the conflict needs of it.
    others = (fact for fact in analysis.board.facts if fact not in claim)
    return claim[0].kind == "link" or Prover(analysis.board).is_satisfiable(others)
