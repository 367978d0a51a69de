"""Finds a minimal set of lines that cannot all hold."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise

from ..model.echelon import Form
from ..model.quantities import Span
from .checker import Checker
from .prover import Prover
from .search import Equation
from .slack import Constraint, shares_mended

# Up to this many equations, z3 is simply asked about each line.
_FEW_EQUATIONS = 20
_MOST_ROUNDS = 8
# That a variable is positive comes from no line, and always holds.
_NO_LINE = 0


def minimal_conflict(prover: Prover, equations: Sequence[Equation]) -> tuple[int, ...]:
    """Returns the same lines on every run. The equations must not be satisfiable."""
    constraints = list(_constraints(prover, equations))

    def can_hold(lines: set[int]) -> bool:
        return prover.can_hold(c.formula for c in constraints if c.line in lines)

    if len(equations) > _FEW_EQUATIONS:
        lines = _long_conflict(constraints, prover.model.unknowns) - {_NO_LINE}
    else:
        lines = _also_needed(can_hold, {_NO_LINE}, sorted({c.line for c in constraints} - {_NO_LINE}))
    # A product also rests on the lines that gave its known side.
    behind = (relation for e in equations if e.known and e.relation.line in lines for relation in e.known.relations)
    return tuple(sorted(lines | {relation.line for relation in behind} - {_NO_LINE}))


def _constraints(prover: Prover, equations: Sequence[Equation]) -> Iterator[Constraint]:
    diagram, encoding = prover.model.diagram, prover.encoding
    for equation in equations:
        yield Constraint(equation.relation.line, encoding.equation(equation), equation.form, True)
    for number, row in diagram.rows.items():
        for ends in pairwise(row.point_at.values()):
            form: Form = dict(diagram.quantity((Span(number, *ends),)).unknowns)
            yield Constraint(row.bar.line, encoding.rising(ends), form, False)
    for variable in prover.model.variables:
        yield Constraint(_NO_LINE, encoding.positive(variable), {variable.unknown: 1}, False)


def _also_needed(can_hold: Callable[[set[int]], bool], kept: set[int], tried: list[int]) -> set[int]:
    """Those of `tried` that the conflict needs beside `kept`. Early lines are dropped first, whole halves at a time."""
    if not tried or not can_hold(kept):
        return set()
    if len(tried) == 1:
        return set(tried)
    first, second = tried[: len(tried) // 2], tried[len(tried) // 2 :]
    needed = _also_needed(can_hold, kept.union(second), first)
    return needed | _also_needed(can_hold, kept | needed, second)


def _long_conflict(constraints: Sequence[Constraint], unknowns: int) -> set[int]:
    """Asking z3 about each line would cost the square of their number.

    So each round takes z3's core, shows by arithmetic that most of its lines are needed, and drops as many of the
    others as can go at once.
    """
    checker = Checker(unknowns)
    checker.offer([c.formula for c in constraints])

    def can_hold(lines: set[int]) -> bool:
        return checker.can_hold_together([place for place, c in enumerate(constraints) if c.line in lines])

    def leading_spare(unsure: list[int], guess: int) -> int:
        """How many of the first can go."""

        def is_too_many(count: int) -> bool:
            return count > len(unsure) or can_hold(needed.union(unsure[count:]))

        if guess and is_too_many(guess):
            return bisect_left(range(1, guess), True, key=is_too_many)
        if is_too_many(guess + 1):
            return guess
        return bisect_left(range(1, len(unsure) + 1), True, lo=guess + 1, key=is_too_many)

    needed, unsure = {_NO_LINE}, sorted({c.line for c in constraints})
    for _ in range(_MOST_ROUNDS):
        if not unsure or can_hold(needed.union(unsure)):
            break
        core = set(checker.core())
        lines = {_NO_LINE, *(constraints[place].line for place in core)}
        places = (place for place, c in enumerate(constraints) if c.line in lines)
        ordered = sorted(places, key=lambda place: (place not in core, -constraints[place].line))
        shares = shares_mended(constraints[place] for place in ordered)
        needed.update(line for line, share in shares.items() if share == 1)
        unsure = sorted(lines - needed)
        spare = leading_spare(unsure, bisect_left(list(accumulate(shares.get(line, 0) for line in unsure)), 1))
        needed.update(unsure[spare : spare + 1])
        unsure = unsure[spare + 1 :]
    return needed | _also_needed(can_hold, needed, unsure)
