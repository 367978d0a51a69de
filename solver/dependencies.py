"""Finds where facts say the same thing twice, in one pass over them.

Asking z3 about each fact in turn costs the square of their number. It is left to confirm what is found here.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..dsl.numbers import Number
from .facts import Fact, linear_form
from .linear import vanishing_sums
from .meaning import Board


class Dependency(NamedTuple):
    """The facts' left sides less their right sides, so weighted, add up to `excess` whatever the lengths are."""

    weights: dict[Fact, Number]
    excess: Number


def dependencies(board: Board, facts: Sequence[Fact], granted: Iterable[Fact]) -> Iterator[Dependency]:
    """One for each of the facts that the earlier and the `granted` ones imply or contradict."""
    forms = ([linear_form(f.left, f.right, board.diagram.origins) for f in some] for some in (facts, granted))
    for _, weights, excess in vanishing_sums(*forms):
        yield Dependency({facts[place]: weight for place, weight in weights.items()}, excess)
