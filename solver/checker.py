"""Runs z3 on SMT-LIB text, which is far cheaper than building its objects. The unknowns are `x0`, `x1` and so on."""

import threading
from collections.abc import Callable, Sequence
from math import ceil, inf
from typing import Any, TypeVar

import z3

from ..dsl.budget import Budget, current_budget, spend, too_much_work
from ..dsl.numbers import Number, exact

V = TypeVar("V")
_OPTIONS = {
    # Only for the checker that a thread keeps. Any other gets what is left of its call's budget.
    "rlimit": 10_000_000,
    # Ctrl-C is left to Python, or it would come back as a draft that z3 could not decide.
    "ctrl_c": False,
    # Plain simplex: our formulas have no other theory and hardly a case to split.
    "auto_config": False,
    "relevancy": 0,
    "arith.solver": 2,
    "arith.propagate_eqs": False,
    "arith.propagation_mode": 0,
}
# A question is easy if its call has done little so far, and its text is short: the shorter, the wider its numbers.
_EASY_STEPS, _EASY_CHARACTERS, _BITS_THAT_HALVE = 15_000, 4_000, 40
# A long formula can be very slow in a solver that has seen many others.
_LONG_FORMULA = 10_000
_STEPS_TO_START, _STEPS_TO_ASK, _STEPS_PER_CHARACTER, _STEPS_PER_UNIT = 3_000, 100, 0.5, 0.025
_threads = threading.local()


def can_hold(formula: str, unknowns: int) -> bool:
    """Whether some values of the unknowns make the formula true.

    z3's own count of its work depends on what it was asked before. So an easy question goes to a checker that the
    thread keeps, at a flat price, and any other to a checker of this call alone, which counts.
    """
    if len(formula) >= _LONG_FORMULA:
        return Checker(unknowns).can_hold(formula)
    budget = current_budget()
    is_easy = budget.spent < _EASY_STEPS and len(formula) * (1 + budget.widest / _BITS_THAT_HALVE) < _EASY_CHARACTERS
    slot = "kept" if is_easy else "counting"
    # The thread gets a checker back only after a clean run, so an interrupted one leaves no assertion behind.
    checker: Checker | None = vars(_threads).pop(slot, None)
    if not checker or (not is_easy and checker.budget is not budget):
        checker = Checker(counted=not is_easy)
    checker.declare(unknowns)
    before = budget.spent
    verdict = checker.can_hold(formula)
    # Taking back a hard question costs z3 as much as answering it, and more than a new checker.
    if is_easy or budget.spent - before < 2 * _STEPS_TO_START:
        checker.take_back()
        setattr(_threads, slot, checker)
    return verdict


def counted_check(solver: Any, check: Callable[[], V], price: float, most_units: float = inf) -> V:
    """Runs `check` within the call's budget, and spends `price` steps for each unit that z3 counts."""
    solver.set(rlimit=max(1, ceil(min(current_budget().left / price + 1, most_units))))
    before = _units_used(solver)
    verdict = check()
    spend(_STEPS_TO_ASK * 4 + price * (_units_used(solver) - before))
    return verdict


def _units_used(solver: Any) -> int:
    statistics = solver.statistics()
    return int(statistics.get_key_value("rlimit count")) if "rlimit count" in statistics.keys() else 0  # noqa: SIM118


class Checker:
    """Its solutions and cores depend on what it was asked before, so those are taken from a new one."""

    def __init__(self, unknowns: int = 0, models: bool = False, counted: bool = True) -> None:
        self.budget: Budget | None = current_budget() if counted else None
        spend(_STEPS_TO_START * counted)
        self._solver: Any = z3.SimpleSolver(ctx=z3.Context())
        self._solver.set(model=models, **_OPTIONS)
        self._handle = self._solver.ctx.ref(), self._solver.solver
        self._declared = 0
        self._switches: list[Any] = []
        self.declare(unknowns)

    def declare(self, unknowns: int) -> None:
        if unknowns > self._declared:
            self._solver.from_string("".join(f"(declare-const x{n} Real)" for n in range(self._declared, unknowns)))
            self._declared = unknowns

    def can_hold(self, formula: str) -> bool:
        z3.Z3_solver_push(*self._handle)
        self._read(f"(assert {formula})")
        return self._decide()

    def take_back(self) -> None:
        """Forgets the formula that `can_hold` was last asked about."""
        z3.Z3_solver_pop(*self._handle, 1)

    def offer(self, formulas: Sequence[str]) -> None:
        """Takes in the formulas among which `can_hold_together` chooses by their places."""
        spend(30 * len(formulas))
        self._read(
            "".join(f"(declare-const s{n} Bool)(assert (=> s{n} {formula}))" for n, formula in enumerate(formulas))
        )
        sort = z3.BoolSort(self._solver.ctx)
        self._switches = [z3.Const(f"s{n}", sort) for n in range(len(formulas))]

    def can_hold_together(self, places: Sequence[int]) -> bool:
        """If they cannot, there is a `core`."""
        spend(2 * len(self._switches))
        return self._decide([self._switches[place].ast for place in places])

    def core(self) -> list[int]:
        """The places of some formulas that cannot all hold."""
        place_of = {switch.get_id(): place for place, switch in enumerate(self._switches)}
        return sorted(place_of[switch.get_id()] for switch in self._solver.unsat_core())

    def solution(self, formula: str) -> dict[int, Number] | None:
        """An unknown that the formula leaves free may be missing."""
        self._read(f"(assert {formula})")
        if not self._decide():
            return None
        spend(80 * self._declared)
        model = self._solver.model()
        return {int(unknown.name()[1:]): exact(model[unknown].as_fraction()) for unknown in model.decls()}

    def _read(self, text: str) -> None:
        spend(_STEPS_TO_ASK + _STEPS_PER_CHARACTER * len(text))
        z3.Z3_solver_from_string(*self._handle, text)

    def _decide(self, assumed: Sequence[Any] = ()) -> bool:
        def check() -> int:
            return int(z3.Z3_solver_check_assumptions(*self._handle, len(assumed), (z3.Ast * len(assumed))(*assumed)))

        # A unit of z3's takes longer with wider numbers.
        price = _STEPS_PER_UNIT * (1 + current_budget().widest / 8)
        verdict = counted_check(self._solver, check, price) if self.budget else check()
        if verdict == z3.Z3_L_UNDEF:
            raise too_much_work()
        return bool(verdict == z3.Z3_L_TRUE)
