"""Finds where facts say the same thing twice, or contradict each other, in one pass over them.

Asking z3 about each fact in turn costs the square of their number. It is left to confirm what is found here.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .diagram import CONSTANT, Span
from .facts import ONE, Fact, linear_form
from .linear import Echelon
from .meaning import Board
from .terms import Number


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
    """The lines of the last equations that contradict each other, if each of these lines is sure to be needed."""
    facts = sorted(board.facts, key=lambda fact: -fact.line)
    needed = next((found.weights for found in dependencies(board, facts) if found.excess), {})
    lines = {fact.line for fact in needed}
    # Fewer lines may do if one of them says something more, or if an item's length must be positive.
    says_more = any(fact.line in lines and fact not in needed for fact in facts)
    has_items = any(of is not ONE and not isinstance(of, Span) for fact in needed for _, of in fact.left + fact.right)
    return () if says_more or has_items else tuple(sorted(lines))
