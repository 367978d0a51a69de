"""Bounds the work of one call. Work is counted and not timed, so a refusal is the same on every machine and run.

Each loop whose cost a draft can drive up calls `spend`. One step is about a microsecond of a current processor.
`python tests/core/fuzzing.py slow 600` searches for work that is counted too cheaply.
"""

from collections.abc import Callable, Hashable
from contextvars import ContextVar
from dataclasses import dataclass
from functools import lru_cache, wraps
from typing import ParamSpec, TypeVar

from ..language import Message
from .diagnostics import Diagnostic, DraftError
from .limits import MAX_WORKED_DIGITS
from .numbers import Number

P = ParamSpec("P")
R = TypeVar("R")
K = TypeVar("K", bound=Hashable)

# The steps that `solve`, `check` and `reward` may take, and those of any other call on one draft.
QUICK, THOROUGH = 600_000, 2_500_000
_MOST_BITS = (10**MAX_WORKED_DIGITS).bit_length()


class TooMuchWorkError(DraftError):
    """The draft is within the size limits, but working it out would take too long."""


@dataclass(slots=True, eq=False)
class Budget:
    """`widest` is the most bits of any coefficient so far, which tells how slow z3's arithmetic will be."""

    steps: float
    spent: float = 0
    widest: int = 0

    @property
    def left(self) -> float:
        return self.steps - self.spent


_current: ContextVar[Budget | None] = ContextVar("budget", default=None)


def budgeted(steps: int) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """Gives each call of a function so many steps. A call within another also counts against that one's."""

    def decorate(function: Callable[P, R]) -> Callable[P, R]:
        @wraps(function)
        def limited(*args: P.args, **kwargs: P.kwargs) -> R:
            outer = _current.get()
            budget = Budget(min(steps, outer.left), 0, outer.widest) if outer else Budget(steps)
            token = _current.set(budget)
            try:
                return function(*args, **kwargs)
            finally:
                _current.reset(token)
                if outer:
                    outer.spent, outer.widest = outer.spent + budget.spent, budget.widest

        return limited

    return decorate


def current_budget() -> Budget:
    """The running call's budget. Outside any call, each piece of work gets a new one."""
    return _current.get() or Budget(THOROUGH)


def spend(steps: float) -> None:
    """Counts work against the running call. Raises `TooMuchWorkError` once that has none left."""
    if budget := _current.get():
        budget.spent += steps
        if budget.spent > budget.steps:
            raise too_much_work()


def too_much_work(key: str = "too-large.steps", **particulars: object) -> TooMuchWorkError:
    return TooMuchWorkError([Diagnostic.of(Message(key, **particulars), advice=Message("too-large.split"))])


def bits_of(number: Number) -> int:
    """The size of a number that was worked out. Raises `TooMuchWorkError` if it is past the limit."""
    numerator, denominator = number.as_integer_ratio()
    if (bits := (abs(numerator) | denominator).bit_length()) > _MOST_BITS:
        raise too_much_work("too-large.worked-number", most=MAX_WORKED_DIGITS)
    return bits


def arithmetic_steps(number: Number) -> float:
    """The cost of multiplying by the number and adding the result. Raises as `bits_of` does."""
    if type(number) is int and -(2**62) < number < 2**62:
        return 0.15
    return 1.5 + bits_of(number) / 80


def remembered(most: int) -> Callable[[Callable[[K], R]], Callable[[K], R]]:
    """Keeps so many results of a function. Each use costs what the first did, so no refusal depends on the past."""

    def decorate(function: Callable[[K], R]) -> Callable[[K], R]:
        @lru_cache(most)
        def priced(key: K) -> tuple[R, float]:
            token = _current.set(budget := Budget(current_budget().left))
            try:
                return function(key), budget.spent
            finally:
                _current.reset(token)

        def recalled(key: K) -> R:
            result, price = priced(key)
            spend(price)
            return result

        return recalled

    return decorate
