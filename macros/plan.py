"""Decides which quantities get a row of their own, and the order of the rows."""

import networkx as nx

from ..dsl import Numeral
from .homes import MOST_UNITS
from .relations import (
    Amount,
    Change,
    Compare,
    Groups,
    Quantity,
    Question,
    Ratio,
    Relation,
    Same,
    Scale,
    Total,
    is_share,
)
from .system import System


class Plan:
    """`rows` are in order. `loose` totals are only given or asked for, so a brace is all that they need.

    `counts` are numbers of groups that are only asked for, and `unseen` those that serve only as a known factor.
    """

    def __init__(self, system: System, explicit: bool) -> None:
        self._explicit = explicit
        self._story = story = system.story
        self._uses: dict[Quantity, list[Relation]] = {quantity: [] for quantity in story.quantities}
        for relation in (*story.relations, *story.questions):
            for quantity in dict.fromkeys(relation.quantities):
                self._uses[quantity].append(relation)
        self._totals = [r for r in story.relations if isinstance(r, Total)]
        self.loose = {r.whole for r in self._totals if isinstance(r.whole, Quantity) and self._is_loose(r.whole)}
        factors = {groups: factor.quantity for groups, factor in system.factors.items() if groups.count != groups.each}
        self.unseen = {
            quantity
            for quantity in factors.values()
            if all(isinstance(use, Amount) or (use, quantity) in factors.items() for use in self._uses[quantity])
        }
        self.counts: set[Quantity] = set()
        for r in story.relations if not explicit else ():
            if isinstance(r, Groups) and isinstance(r.count, Quantity) and self._is_only_asked(r.count):
                count = system.value(r.count)
                if count and count > 1 and count.denominator == 1 and r.count != r.each:
                    self.counts.add(r.count)
        own = {q for q, uses in self._uses.items() if any(self._needs_row(q, use) for use in uses)}
        stacks = [r.parts for r in self._totals if r.whole in self.loose or isinstance(r.whole, Numeral)]
        stacks = [parts for parts in stacks if own.intersection(parts)]
        stacks += [q.operands for q in story.questions if q.kind == "total"]
        own.update(part for parts in stacks if own.intersection(parts) for part in parts if part.name)
        self.own_rows = own
        names = {q.name for q in own - self.unseen - self.counts}
        self.rows = _ordered(system, [q.name for q in story.quantities if q.name in names], stacks)

    def _is_loose(self, whole: Quantity) -> bool:
        return len(self._related(whole)) == 1 and not (len(self._story.sets) > 2 and whole.name in self._story.sets)

    def _related(self, quantity: Quantity) -> list[Relation]:
        """The uses that do more than give it or ask for it."""
        return [use for use in self._uses[quantity] if not isinstance(use, Amount) and not _asks_amount(use)]

    def _is_only_asked(self, quantity: Quantity) -> bool:
        uses = self._uses[quantity]
        return len(uses) == 2 and _asks_amount(uses[1])

    def _needs_row(self, quantity: Quantity, use: Relation) -> bool:
        """Parts, steps and group sizes lie inside another bar unless some relation wants them apart."""
        if not quantity.name:
            return False
        match use:
            case Scale() if quantity == use.subject and not use.offset:
                return not self._lies_in(quantity, use.base)
            case Compare() | Change():
                return quantity != use.step
            case Total():
                return quantity == use.whole and quantity not in self.loose
            case Groups() if isinstance(use.count, Numeral):
                if quantity == use.total:
                    return isinstance(use.each, Quantity)
                return (
                    self._explicit
                    or use.count.value not in range(2, MOST_UNITS + 1)
                    or len(self._related(quantity)) > 1
                )
            case Groups():
                return quantity != use.each or use.count not in self.counts
            case Question():
                return use.kind in ("diff", "times")
        return isinstance(use, Same | Scale | Ratio)

    def _lies_in(self, part: Quantity, whole: Quantity) -> bool:
        return any(
            (isinstance(use, Total) and use.whole == whole)
            or (isinstance(use, Change) and use.step == part and use.before.name == whole.name)
            for use in self._uses[part]
        )


def _asks_amount(use: Relation) -> bool:
    return isinstance(use, Question) and use.kind == "amount"


def _ordered(system: System, names: list[str], stacks: list[tuple[Quantity, ...]]) -> list[str]:
    """A base goes above what is measured by it, and the parts of a total stay together."""
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(names)
    for _, upper, lower in sorted(_precedences(system), key=lambda edge: edge[0]):
        if upper.name in graph and lower.name in graph and not nx.has_path(graph, lower.name, upper.name):
            graph.add_edge(upper.name, lower.name)
    stacked = {part.name for parts in stacks for part in parts if part.name in graph}
    leading = {above for name in stacked for above in nx.ancestors(graph, name)}
    return list(
        nx.lexicographical_topological_sort(
            graph, key=lambda name: (1 if name in stacked else 0 if name in leading else 2, names.index(name))
        )
    )


def _precedences(system: System) -> list[tuple[int, Quantity, Quantity]]:
    """What should lie above what, with the strongest claims numbered lowest."""
    edges = []
    for r in system.story.relations:
        match r:
            case Scale():
                edges.append((0, r.base, r.subject))
            case Compare():
                edges.append((0 if is_share(r.step) else 1, r.base, r.subject))
            case Same():
                edges.append((1, r.base, r.subject))
            case Groups(total=Quantity() as total):
                edges += [(0, side, total) for side in (r.each, r.count) if isinstance(side, Quantity)]
            case Total(whole=Quantity() as whole):
                edges += [(2, part, whole) for part in r.parts]
    return edges
