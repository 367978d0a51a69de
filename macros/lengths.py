"""A length for every quantity. Those that the relations leave free get one that looks natural and means nothing."""

from fractions import Fraction
from itertools import count

from ..solver.facts import ONE
from ..solver.prover import RefutedError
from ..solver.search import Search
from .relations import Quantity
from .system import System

# Multiples of the largest given. They are uneven, so that free lengths seldom meet others by accident.
_TRIED = tuple(Fraction(percent, 100) for percent in (137, 83, 41, 19, 311, 7, 710, 2))


def lengths_of(system: System) -> dict[Quantity, Fraction]:
    facts, search = list(system.board.facts), Search(system.board)
    prover = system.prover({quantity for quantity in system.measures if system.value(quantity) == 0})
    amounts = [abs(Fraction(term.value)) for fact in facts for term, of in fact.left + fact.right if of is ONE]
    largest, nudges = max(amounts, default=0) or Fraction(60), count()
    for quantity, measure in system.measures.items():
        if search.system.value({measure.unknown: 1}) is not None:
            continue
        nudge = 1 + Fraction(next(nudges) % 7, 11)
        wishes = (largest * nudge * multiple for multiple in _TRIED)
        tried = (system.pinned(quantity, Fraction(round(wish)) if wish > 3 else round(wish, 2)) for wish in wishes)
        fact = next((fact for fact in tried if prover.is_satisfiable([*facts, fact])), None)
        if not fact:
            if not (solution := prover.solution(facts)):
                raise RefutedError("z3 finds no lengths for relations that it found consistent")
            fact = system.pinned(quantity, Fraction(solution[measure.unknown]))
        facts.append(fact)
        search.system.add(search.form(fact))
    return {q: Fraction(search.system.value({m.unknown: 1}) or 0) for q, m in system.measures.items()}
