"""Puts questions to z3. Nothing is called proved unless z3 says so."""

import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import z3

from ..dsl import Diagnostic, DraftError
from .dependencies import Dependency, contradiction
from .facts import Fact
from .meaning import Board
from .search import Finding
from .smtlib import Encoding, conjunction
from .terms import Number, exact

# A bound on z3's work that, unlike a timer, gives the same result on every machine and in every thread.
_WORK_LIMIT = 50_000_000
# Long chains of equations are slow in z3's simplex. Solving them first costs more to set up, so small drafts do not.
_ELIMINATING_CHECK = "(check-sat-using (then simplify solve-eqs simplify smt))"
_MANY_POINTS = 150
_LONG_SCRIPT = 10_000
_threads = threading.local()


def too_hard() -> DraftError:
    return DraftError([Diagnostic("too-large", "z3 cannot decide this draft within its work limit")])


def run(script: str) -> list[bool]:
    """Whether each `check-sat` of the script is satisfiable."""
    # A long script can be very slow in a context that has seen many others.
    if not hasattr(_threads, "context") or len(script) > _LONG_SCRIPT:
        _threads.context = z3.Context()
        _evaluate(f"(set-option :rlimit {_WORK_LIMIT})(set-option :produce-models false)(set-logic QF_LRA)")
    return _evaluate(f"(push){script}(pop)")


@contextmanager
def _asserted(script: str) -> Iterator[None]:
    """Keeps the script in force for the `_evaluate`s within."""
    run(f"{script}(push)")
    try:
        yield
    finally:
        if hasattr(_threads, "context"):
            _evaluate("(pop)")


def _evaluate(script: str) -> list[bool]:
    try:
        replies = z3.Z3_eval_smtlib2_string(_threads.context.ref(), script).split()
    except z3.Z3Exception as error:
        del _threads.context
        raise too_hard() from error
    if any(reply not in ("sat", "unsat") for reply in replies):
        raise too_hard()
    return [reply == "sat" for reply in replies]


def _assert(formulas: Iterable[str]) -> str:
    return "".join(f"(assert {formula})" for formula in formulas)


class Prover:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._encoding = Encoding(board)
        self._check = _ELIMINATING_CHECK if len(board.diagram.x) > _MANY_POINTS else "(check-sat)"

    def _premises(self, facts: Iterable[Fact]) -> str:
        encoding, rows = self._encoding, self._board.diagram.rows.values()
        return encoding.declarations() + _assert([*map(encoding.order, rows), *map(encoding.equation, facts)])

    def is_satisfiable(self, facts: Iterable[Fact]) -> bool:
        return run(f"{self._premises(facts)}{self._check}")[0]

    def proves(self, facts: Iterable[Fact], findings: Sequence[Finding]) -> bool:
        """Whether the facts can hold with positive lengths, and then allow no other answers."""
        answers = conjunction(self._encoding.answer_is(finding.ask, finding.value) for finding in findings)
        return run(f"{self._premises(facts)}{self._check}(assert (not {answers})){self._check}") == [True, False]

    def entails(self, facts: Iterable[Fact], dependencies: Iterable[Dependency]) -> bool:
        encoding = self._encoding
        denial = f"(not {conjunction(map(encoding.dependency, dependencies))})"
        return run(encoding.declarations() + _assert([*map(encoding.equation, facts), denial]) + self._check) == [False]

    def conflict(self) -> tuple[int, ...]:
        """A minimal set of lines that cannot all hold. Dropping lines in order makes it the same on every run."""
        lines = set(found := contradiction(self._board))
        if lines and not self.is_satisfiable(fact for fact in self._board.facts if fact.line in lines):
            return found
        formulas: dict[int, list[str]] = {}
        for row in self._board.diagram.rows.values():
            formulas[row.bar.line] = [self._encoding.order(row)]
        for fact in self._board.facts:
            formulas.setdefault(fact.line, []).append(self._encoding.equation(fact))
        switches = (f"(declare-const l{n} Bool)(assert (=> l{n} {conjunction(fs)}))" for n, fs in formulas.items())

        def conflicts(lines: list[int]) -> bool:
            return not _evaluate(f"(check-sat-assuming ({' '.join(f'l{line}' for line in lines)}))")[0]

        def needed(kept: list[int], tried: list[int]) -> list[int]:
            """Those of `tried` that the conflict needs beside `kept`. Whole halves are dropped where they can be."""
            if conflicts(kept):
                return []
            if len(tried) == 1:
                return tried
            first, second = tried[: len(tried) // 2], tried[len(tried) // 2 :]
            first = needed(kept + second, first)
            return first + needed(kept + first, second)

        with _asserted(self._encoding.declarations() + "".join(switches)):
            return tuple(needed([], sorted(formulas)))

    def solution(self, facts: Iterable[Fact]) -> dict[int, Number] | None:
        """Values for the unknowns. A new context makes them independent of what was solved before."""
        solver: Any = z3.SimpleSolver(ctx=z3.Context())
        solver.set(rlimit=_WORK_LIMIT)
        solver.from_string(self._premises(facts))
        if solver.check() != z3.sat:
            return None
        model = solver.model()
        return {int(unknown.name()[1:]): exact(model[unknown].as_fraction()) for unknown in model.decls()}
