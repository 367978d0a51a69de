"""Finds where facts say the same thing twice, or contradict each other, in one pass over them.

Asking z3 about each fact in turn costs the square of their number. It is left to confirm what is found here.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .diagram import CONSTANT
from .facts import Fact, linear_form
from .linear import LONG_SUM, Echelon
from .meaning import Board
from .terms import Number

# Up to this many, z3 finds a conflict quickly by itself.
_FEW_FACTS = 20


class Dependency(NamedTuple):
    """The facts' left sides less their right sides, so weighted, add up to `excess` whatever the lengths are."""

    weights: dict[Fact, Number]
    excess: Number


def dependencies(board: Board, facts: Sequence[Fact], granted: Iterable[Fact] = ()) -> Iterator[Dependency]:
    """One for each of the facts that the earlier and the `granted` ones imply or contradict."""
    system, origins = Echelon(), board.diagram.origins
    for fact in granted:
        system.add(linear_form(fact.left, fact.right, origins))
    for place, fact in enumerate(facts):
        # A negative unknown marks each fact, and so collects its weight.
        form, _ = system.reduce(linear_form(fact.left, fact.right, origins) | {~place: 1})
        if max(form) > CONSTANT:
            system.add(form)
        else:
            excess = form.pop(CONSTANT, 0)
            yield Dependency({facts[~mark]: weight for mark, weight in form.items()}, excess)


def contradiction(board: Board) -> tuple[int, ...]:
    """In a large figure, the lines of some equations that contradict each other, if each line is sure to be needed."""
    if len(board.facts) <= _FEW_FACTS or not board.diagram.rows:
        return ()
    # A long sum that came early would be copied into all that follow.
    facts = sorted(board.facts, key=lambda fact: (len(fact.left + fact.right) > LONG_SUM, -fact.line))
    needed = next((found.weights for found in dependencies(board, facts) if found.excess), {})
    lines = {fact.line for fact in needed}
    # Fewer lines may do if these say more: a bar that its lengths are positive, or a label a second way to contradict.
    if any(row.bar.line in lines for row in board.diagram.rows.values()):
        return ()
    rest = [fact for fact in facts if fact.line in lines]
    others = dependencies(board, rest) if len(rest) > len(needed) else ()
    ways = sum(bool(found.excess) or any(fact in needed for fact in found.weights) for found in others)
    return tuple(sorted(lines)) if ways < 2 else ()
