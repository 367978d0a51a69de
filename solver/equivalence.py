"""Tells whether two drafts give the same answers as functions of the same givens."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import permutations
from typing import Any

from sympy import QQ, Symbol
from sympy.polys.rings import PolyRing

from ..dsl.budget import spend, too_much_work
from ..dsl.numbers import Number
from ..model.givens import ARITHMETIC, Given, Operation, Term, fold
from .analysis import Analysis, prove_model

# Which variable each given stands for. One that has none keeps its value.
_Naming = dict[Given, int]


def are_equivalent(first: Analysis, second: Analysis) -> bool:
    """Returns whether both are solved, and each answer of one is an answer of the other whatever the givens are."""
    if first.status != "solved" or second.status != "solved":
        return False
    if Counter(f.value for f in first.findings) != Counter(f.value for f in second.findings):
        return False
    first, second = map(_in_one_order, (first, second))
    formulas = [list(map(analysis.formulas.of, analysis.findings)) for analysis in (first, second)]
    if not (first.formulas.has_all_givens and second.formulas.has_all_givens):
        raise too_much_work("too-large.factors")
    mine, its = (_givens_by_value(some) for some in formulas)
    for own, other, analysis, other_analysis in ((mine, its, first, second), (its, mine, second, first)):
        for value in own.keys() - other.keys():
            # "3 times" in one draft may be three equal units with no number in the other, and 0 may be left unsaid.
            is_factor = all(analysis.model.roles[given].kind != "amount" for given in own[value])
            if not value or (is_factor and _counts_drawn_units(other_analysis)):
                del own[value]
    return any(_are_identical(formulas, namings) for namings in _namings(mine, its))


def _in_one_order(analysis: Analysis) -> Analysis:
    """A draft that gives more than it must has several formulas. This makes the choice depend on its numbers alone."""
    search = analysis.search
    if search.rank == len(search.equations):
        return analysis
    ranked = sorted(analysis.model.relations, key=lambda relation: sorted(given.value for given in relation.givens()))
    reordered = prove_model(replace(analysis.model, relations=tuple(ranked)))
    return reordered if reordered.status == "solved" else analysis


def _givens_by_value(formulas: list[Term]) -> dict[Number, list[Given]]:
    found: dict[Number, list[Given]] = {}
    for given in dict.fromkeys(given for formula in formulas for given in formula.givens()):
        found.setdefault(given.value, []).append(given)
    return found


def _counts_drawn_units(analysis: Analysis) -> bool:
    parts = any(relation.source == "parts" for finding in analysis.findings for relation in finding.relations)
    return parts or bool(analysis.conventions)


def _namings(mine: dict[Number, list[Given]], its: dict[Number, list[Given]]) -> Iterator[tuple[_Naming, _Naming]]:
    """Yields each way to pair givens of equal value.

    Where one draft has a number more often than the other, as on both halves of a transfer, those are all one given.
    """
    first: _Naming = {}
    second: _Naming = {}
    unpaired = []
    for value in mine | its:
        own, other, start = mine.get(value, []), its.get(value, []), len(first) + len(second)
        if len(own) == len(other):
            first |= {given: start + at for at, given in enumerate(own)}
            unpaired.append((start, other))
        else:
            first |= dict.fromkeys(own, start)
            second |= dict.fromkeys(other, start)

    def paired(naming: _Naming, rest: list[tuple[int, list[Given]]]) -> Iterator[_Naming]:
        if not rest:
            yield naming
            return
        for order in permutations(rest[0][1]):
            yield from paired(naming | {given: rest[0][0] + at for at, given in enumerate(order)}, rest[1:])

    second |= {givens[0]: start for start, givens in unpaired if len(givens) == 1}
    return ((first, naming) for naming in paired(second, [entry for entry in unpaired if len(entry[1]) > 1]))


def _are_identical(formulas: list[list[Term]], namings: tuple[_Naming, _Naming]) -> bool:
    ring = _ring(sum(map(len, namings)))
    mine, its = ([_quotient(f, naming, ring) for f in some] for some, naming in zip(formulas, namings, strict=True))
    for above, below in mine:
        same = (other for other in its if _times(above, other[1]) == _times(other[0], below))
        if (match := next(same, None)) is None:
            return False
        its.remove(match)
    return True


@lru_cache(64)
def _ring(variables: int) -> Any:
    return PolyRing([Symbol(f"g{place}") for place in range(max(variables, 1))], QQ)


def _quotient(formula: Term, naming: _Naming, ring: Any) -> tuple[Any, Any]:
    """Returns the formula as one of SymPy's polynomials over another."""

    def leaf(term: Term) -> tuple[Any, Any]:
        if isinstance(term, Given) and term in naming:
            return ring.gens[naming[term]], ring.one
        return ring(QQ(*term.value.as_integer_ratio())), ring.one

    def combine(operation: Operation, left: tuple[Any, Any], right: tuple[Any, Any]) -> tuple[Any, Any]:
        (a, b), (c, d) = left, right if operation.operator != "/" else right[::-1]
        if operation.operator in "*/":
            return _times(a, c), _times(b, d)
        return ARITHMETIC[operation.operator](_times(a, d), _times(c, b)), _times(b, d)

    return fold(formula, leaf, combine)


def _times(a: Any, b: Any) -> Any:
    spend(10 + len(a) * len(b) * (3 + a.ring.ngens / 20))
    return a * b
