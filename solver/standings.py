"""Whether the other relations entail each `VL` and transfer, contradict it, or leave it to be assumed."""

from typing import NamedTuple

from ..dsl.budget import spend
from ..dsl.numbers import Number
from ..model.echelon import Echelon, vanishing_sums
from .analysis import Analysis
from .prover import Prover, RefutedError
from .search import Equation
from .smtlib import Encoding, conjunction, smt_number
from .solution import Standing

_KINDS = {"link": "VL", "transfer": "transfer"}


class _Dependency(NamedTuple):
    """The equations' left sides less their right sides, so weighted, add up to `excess` whatever the lengths are."""

    weights: dict[Equation, Number]
    excess: Number


def standings(analysis: Analysis) -> tuple[Standing, ...]:
    claims: dict[tuple[int, str], list[Equation]] = {}
    for equation in analysis.search.equations:
        if kind := _KINDS.get(equation.relation.source):
            claims.setdefault((equation.relation.line, kind), []).append(equation)
    found = _dependencies(analysis) if claims and not analysis.conflict else []

    def standing(claim: list[Equation]) -> str:
        if _is_contradicted(analysis, claim):
            return "contradicted"
        return "entailed" if _is_entailed(claim, found) else "assumed"

    return tuple(Standing(*key, standing(claims[key])) for key in sorted(claims))


def _dependencies(analysis: Analysis) -> list[_Dependency]:
    """Returns one for each claim that others imply. One pass finds them and z3 confirms them, which is far quicker than
    asking it about each."""
    equations = analysis.search.equations
    if analysis.search.rank == len(equations):
        return []
    claimed = [equation for equation in equations if equation.relation.source in _KINDS]
    granted = [equation for equation in equations if equation.relation.source not in _KINDS]
    sums = vanishing_sums((e.form for e in claimed), (e.form for e in granted))
    found = [_Dependency({claimed[at]: w for at, w in weights.items()}, excess) for _, weights, excess in sums]
    prover = Prover(analysis.model)
    denial = f"(not {conjunction(_encoded(dependency, prover.encoding) for dependency in found)})"
    if found and prover.can_hold([*map(prover.encoding.equation, granted), denial]):
        raise RefutedError("z3 denies that these lines follow from the others")
    return found


def _encoded(dependency: _Dependency, encoding: Encoding) -> str:
    weighted = (
        f"(* {smt_number(weight)} (- {encoding.total(equation.left)} {encoding.total(equation.right)}))"
        for equation, weight in dependency.weights.items()
    )
    return f"(= (+ 0.0 {' '.join(weighted)}) {smt_number(dependency.excess)})"


def _is_entailed(claim: list[Equation], found: list[_Dependency]) -> bool:
    """Returns whether the dependencies pin down every equation of the claim, once all the others hold."""
    spend(len(found) * (1 + len(claim) / 20))
    system = Echelon()
    for weights, _ in found:
        if form := {place: weights[equation] for place, equation in enumerate(claim, start=1) if equation in weights}:
            system.add(form)
    return len(system) == len(claim)


def _is_contradicted(analysis: Analysis, claim: list[Equation]) -> bool:
    if claim[0].relation.line not in analysis.conflict:
        return False
    # A transfer's line also states its amount, which may be all that the conflict needs of it.
    others = (equation for equation in analysis.search.equations if equation not in claim)
    return claim[0].relation.source == "link" or Prover(analysis.model).is_satisfiable(others)
