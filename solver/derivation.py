"""Derives an answer's formula in the givens, from the equations that it rests on."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import cast

from ..dsl.budget import QUICK, TooMuchWorkError, budgeted
from ..model.echelon import Echelon
from ..model.equations import Sum, as_sum, difference, linear_form
from ..model.givens import UNITY, Given, Term, leaves
from ..model.quantities import ONE, Quantity
from ..model.questions import WHOLE_NUMBER, Question
from .one_step import FormulaWriter
from .prover import RefutedError
from .search import Equation, Finding, Search, Worked

# A longer derivation is not also tried step by step.
_MOST_STEPPED_EQUATIONS = 24


@dataclass(unsafe_hash=True, slots=True)
class _Step(Term):
    """Stands for the formula of an earlier step, so that it stays in one piece."""

    place: int


class Derivation:
    """`alias` may put another term in a given's place, such as its value, to keep it out of the formulas."""

    def __init__(self, search: Search, alias: Callable[[Given], Term] = lambda given: given) -> None:
        self._search, self._alias = search, alias
        self._formulas: dict[Finding, Term] = {}
        self._steps: list[Term] = []
        # False once a formula had too many factors to solve for together, and so has them worked out.
        self.has_all_givens = True

    def of(self, finding: Finding, shortest: bool = True) -> Term:
        """Returns a formula whose value is the answer, and would still be if a given changed.

        The `shortest` is that or the one that goes step by step, as a person does: `458 + 458/2`, not `458*(1 + 2)/2`.
        """
        if finding not in self._formulas:
            # In order, as a long chain of products would otherwise nest a call for each.
            sides = [e.known for e in self._search.equations if e.known and e.relation in finding.relations]
            for needed in (*sides, finding):
                if needed not in self._formulas:
                    self._formulas[needed] = self._derived(needed, shortest)
        return self._formulas[finding]

    def in_givens(self, equation: Equation) -> Equation:
        """Returns the equation with a formula in place of a factor that was found from other relations."""
        if not equation.known:
            return equation
        ((sign, _, other),) = equation.right
        return Equation(equation.relation, equation.left, as_sum(other, self.of(equation.known), sign))

    def _derived(self, finding: Finding, shortest: bool) -> Term:
        question = finding.question
        zeros = finding.zeros()
        zeros = _independent(zeros) if finding.conventions else zeros
        formula = self._answer(question, zeros)
        if not formula and (wider := self._widened(question, zeros)):
            formula, zeros = self._answer(question, wider), wider
        # A formula that has each given once cannot be bettered.
        if not formula or (shortest and _length(formula) > len(set(formula.givens()))):
            stepped = None
            if not formula or len(zeros) <= _MOST_STEPPED_EQUATIONS:
                with suppress(TooMuchWorkError):
                    stepped = self._step_by_step(question, zeros)
            formula = min(filter(None, (stepped, formula)), key=_length, default=None)
        if not formula:
            formula, self.has_all_givens = self._answer(question, zeros, with_factors=False), False
        if not formula or formula.value != finding.value:
            raise RefutedError("SymPy's formula has another value than the proved one")
        return formula

    def _answer(self, question: Question, zeros: list[Sum], with_factors: bool = True) -> Term | None:
        wanted = tuple([(sign, UNITY, quantity) for sign, _, quantity in question.numerator])
        divisor = () if question.base is WHOLE_NUMBER else question.base
        if divisor and _system_of(zeros).value(linear_form(divisor)) is None:
            # Only the quotient is determined, so it is the numerator where the divisor is 1.
            zeros, divisor = [*zeros, difference(divisor, WHOLE_NUMBER)], ()
        return FormulaWriter(self._leaf, with_factors).formula(wanted, zeros, question.scale, divisor)

    def _widened(self, question: Question, zeros: list[Sum]) -> list[Sum]:
        """Adds what else bears on the question. Two factors that happen to be equal can cancel, and so hide a need."""
        nearness = {relation: rank for rank, relation in enumerate(self._search.model.relations_around(question))}
        usable = (
            e for e in self._search.equations if e.relation in nearness and (not e.known or e.known in self._formulas)
        )
        nearest_first = sorted(usable, key=lambda equation: nearness[equation.relation])
        wider = _independent([*zeros, *(equation.zero for equation in nearest_first)])
        return wider if len(wider) > len(zeros) else []

    # This can cost the square of the number of equations, and must leave room for another way.
    @budgeted(QUICK // 3)
    def _step_by_step(self, question: Question, zeros: list[Sum]) -> Term | None:
        """Takes one multiplication at a time, and solves several together only where none can be taken alone."""
        waiting = [zero for zero in zeros if any(q is not ONE and term is not UNITY for _, term, q in zero)]
        added = [zero for zero in zeros if zero not in waiting]
        system, steps = _system_of(added), dict[Quantity, Term]()

        def step(quantity: Quantity, using: list[Sum]) -> Term | None:
            if quantity not in steps and (formula := FormulaWriter(self._leaf).formula(as_sum(quantity), using)):
                steps[quantity] = _Step(formula.value, len(self._steps))
                self._steps.append(formula)
            return steps.get(quantity)

        def open_in(zero: Sum) -> list[Quantity]:
            return [q for q in dict.fromkeys(q for _, _, q in zero) if system.value(dict(q.unknowns)) is None]

        while waiting:
            zero = min(waiting, key=lambda zero: len(open_in(zero)))
            if len(unknown := open_in(zero)) > 1:
                sought = next((q for _, term, q in zero if term is not UNITY and q in unknown), unknown[0])
                found = step(sought, _independent([*added, *waiting]))
            else:
                waiting.remove(zero)
                if not unknown:
                    continue
                sought = unknown[0]
                alone = [
                    (s, t, q) if q in (ONE, sought) else (s, t * cast(Term, step(q, added)), ONE) for s, t, q in zero
                ]
                found = step(sought, [tuple(alone)])
            if not found:
                return None
            added.append(difference(as_sum(sought), as_sum(found)))
            system.add(linear_form(added[-1]))
        return self._answer(question, added)

    def _leaf(self, term: Term) -> Term:
        if isinstance(term, Given):
            return self._alias(term)
        if isinstance(term, Worked):
            return self._formulas[term.finding]
        return self._steps[term.place] if isinstance(term, _Step) else term


def _length(formula: Term) -> int:
    """Returns how many numbers the formula has, without the 1 of `1 - 20%`."""
    return sum(isinstance(leaf, Given) or leaf.value != 1 for leaf in leaves(formula))


def _system_of(zeros: list[Sum]) -> Echelon:
    system = Echelon()
    for zero in zeros:
        system.add(linear_form(zero))
    return system


def _independent(zeros: list[Sum]) -> list[Sum]:
    """Returns the sums without those that earlier ones make zero."""
    system, kept = Echelon(), list[Sum]()
    for zero in zeros:
        if system.add(linear_form(zero)) and len(system) > len(kept):
            kept.append(zero)
    return kept
