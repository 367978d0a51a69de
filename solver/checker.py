"""Runs z3 on SMT-LIB text, which is far cheaper than building its objects. The unknowns are `x0`, `x1` and so on."""

import threading
from collections.abc import Sequence
from typing import Any

import z3

from ..dsl import Diagnostic, DraftError
from ..dsl.numbers import Number, exact

_OPTIONS = {
    # A bound on z3's work that, unlike a timer, gives the same result on every machine and in every thread.
    "rlimit": 4_000_000_000,
    # Ctrl-C is left to Python, or it would come back as a draft that z3 could not decide.
    "ctrl_c": False,
    # Plain simplex: our formulas have no other theory and hardly a case to split.
    "auto_config": False,
    "relevancy": 0,
    "arith.solver": 2,
    "arith.propagate_eqs": False,
    "arith.propagation_mode": 0,
}
# A long formula can be very slow in a solver that has seen many others.
_LONG_FORMULA = 10_000
_threads = threading.local()


def too_hard() -> DraftError:
    return DraftError([Diagnostic("too-large", "z3 cannot decide this draft within its work limit")])


def can_hold(formula: str, unknowns: int) -> bool:
    if len(formula) >= _LONG_FORMULA:
        return Checker(unknowns).can_hold(formula)
    # The thread gets its checker back only after a clean run, so an interrupted one leaves no assertion behind.
    checker: Checker = vars(_threads).pop("checker", None) or Checker()
    checker.declare(unknowns)
    verdict = checker.can_hold(formula)
    _threads.checker = checker
    return verdict


class Checker:
    """Its solutions and cores depend on what it was asked before, so those are taken from a new one."""

    def __init__(self, unknowns: int = 0, models: bool = False) -> None:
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
        z3.Z3_solver_from_string(*self._handle, f"(assert {formula})")
        verdict = _decided(z3.Z3_solver_check(*self._handle))
        z3.Z3_solver_pop(*self._handle, 1)
        return verdict

    def offer(self, formulas: Sequence[str]) -> None:
        """Takes in the formulas among which `can_hold_together` chooses by their places."""
        self._solver.from_string(
            "".join(f"(declare-const s{n} Bool)(assert (=> s{n} {formula}))" for n, formula in enumerate(formulas))
        )
        sort = z3.BoolSort(self._solver.ctx)
        self._switches = [z3.Const(f"s{n}", sort) for n in range(len(formulas))]

    def can_hold_together(self, places: Sequence[int]) -> bool:
        """If they cannot, there is a `core`."""
        switches = (z3.Ast * len(places))(*[self._switches[place].ast for place in places])
        return _decided(z3.Z3_solver_check_assumptions(*self._handle, len(places), switches))

    def core(self) -> list[int]:
        """The places of some formulas that cannot all hold."""
        place_of = {switch.get_id(): place for place, switch in enumerate(self._switches)}
        return sorted(place_of[switch.get_id()] for switch in self._solver.unsat_core())

    def solution(self, formula: str) -> dict[int, Number] | None:
        """An unknown that the formula leaves free may be missing."""
        self._solver.from_string(f"(assert {formula})")
        if not _decided(z3.Z3_solver_check(*self._handle)):
            return None
        model = self._solver.model()
        return {int(unknown.name()[1:]): exact(model[unknown].as_fraction()) for unknown in model.decls()}


def _decided(verdict: int) -> bool:
    if verdict == z3.Z3_L_UNDEF:
        raise too_hard()
    return bool(verdict == z3.Z3_L_TRUE)
