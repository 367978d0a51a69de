"""Puts questions about a draft's facts to z3. Nothing is called proved unless z3 says so."""

from collections.abc import Container, Iterable, Sequence

from ..dsl.numbers import Number
from .checker import Checker, can_hold
from .dependencies import Dependency
from .facts import Fact, Measure
from .linear import Values
from .meaning import Board
from .search import Finding
from .smtlib import Encoding, conjunction


class RefutedError(RuntimeError):
    """z3 does not bear out what the search found. That is a fault of twd's, and says nothing about the draft."""


class Prover:
    """Every length is positive, but a measure that `may_be_empty`, such as a region of a set, may be zero."""

    def __init__(self, board: Board, may_be_empty: Container[Measure] = ()) -> None:
        self.board = board
        self.encoding = Encoding(board, may_be_empty=may_be_empty)

    def can_hold(self, formulas: Iterable[str]) -> bool:
        return can_hold(conjunction(formulas), self.board.unknowns)

    def is_satisfiable(self, facts: Iterable[Fact]) -> bool:
        return self.can_hold(self.encoding.premises(facts))

    def allow_only(self, facts: Iterable[Fact], findings: Iterable[Finding]) -> bool:
        """Whether the facts allow no other answers. That is so, too, if they contradict each other."""
        return not self.can_hold([*self.encoding.premises(facts), self._other_answers(findings)])

    def proves(self, facts: Sequence[Fact], findings: Sequence[Finding], example: Values | None = None) -> bool:
        """Whether the facts can hold, and then allow no other answers.

        Checking an `example` of lengths that fit is quicker than finding some. It has no part in the answers' proof.
        """
        if example:
            encoding = self.encoding
            equations = list(map(encoding.equation, facts))
            fits = encoding.holds_for(example, conjunction([*encoding.positive_lengths(), *equations]))
            otherwise = conjunction([*equations, self._other_answers(findings)])
            if not self.can_hold([f"(or (not {fits}) {otherwise})"]):
                return True
        return self.is_satisfiable(facts) and self.allow_only(facts, findings)

    def _other_answers(self, findings: Iterable[Finding]) -> str:
        return f"(not {conjunction([self.encoding.answer_is(finding.ask, finding.value) for finding in findings])})"

    def entails(self, facts: Iterable[Fact], dependencies: Iterable[Dependency]) -> bool:
        denial = f"(not {conjunction(map(self.encoding.dependency, dependencies))})"
        return not self.can_hold([*map(self.encoding.equation, facts), denial])

    def solution(self, facts: Iterable[Fact]) -> dict[int, Number] | None:
        return Checker(self.board.unknowns, models=True).solution(conjunction(self.encoding.premises(facts)))
