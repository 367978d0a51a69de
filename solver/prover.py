"""Puts questions about a model's equations to z3. Nothing is called proved unless z3 says so."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Literal

from ..dsl.numbers import Number
from ..model.echelon import Values
from ..model.graph import Model
from .checker import Checker, can_hold
from .search import Equation, Finding
from .smtlib import Encoding, conjunction


class RefutedError(RuntimeError):
    """z3 does not bear out what the search found. That is a fault of twd's, and says nothing about the draft."""


class Prover:
    """Every length and quantity is positive, unless it `may_be_empty`."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.encoding = Encoding(model)

    def can_hold(self, formulas: Iterable[str]) -> bool:
        return can_hold(conjunction(formulas), self.model.unknowns)

    def is_satisfiable(self, equations: Iterable[Equation], *further: str) -> bool:
        return self.can_hold([*self._premises(equations, "and"), *further])

    def proves(self, equations: Sequence[Equation], findings: Sequence[Finding], example: Values | None = None) -> bool:
        """Returns whether the equations can hold, and then allow no other answers.

        Checking an `example` of values that fit is quicker than finding some. It has no part in the answers' proof.
        What the search has `forced` is no premise: z3 must find that it follows.
        """
        encoding, stated = self.encoding, [e for e in equations if e.relation.source != "forced"]
        others = f"(not {conjunction([encoding.answer_is(finding.question, finding.value) for finding in findings])})"
        if example:
            held = [encoding.product(equation, "and") for equation in stated]
            needed = {r for f in findings for r in chain(f.relations, *f.conventions)}
            granted = [
                encoding.product(equation, "=>") if equation.known else text
                for equation, text in zip(stated, held, strict=True)
                if equation.relation in needed
            ]
            fits = encoding.holds_for(example, conjunction([*encoding.positive_lengths(), *held]))
            if not self.can_hold([f"(or (not {fits}) {conjunction([*granted, others])})"]):
                return True
        return self.is_satisfiable(stated) and not self.can_hold([*self._premises(stated, "=>"), others])

    def solution(self, equations: Iterable[Equation], *further: str) -> dict[int, Number] | None:
        return Checker(self.model.unknowns, models=True).solution(
            conjunction([*self._premises(equations, "and"), *further])
        )

    def _premises(self, equations: Iterable[Equation], connective: Literal["and", "=>"]) -> list[str]:
        return [*(self.encoding.product(e, connective) for e in equations), *self.encoding.positive_lengths()]
