"""Decides which quantities get a row of their own, and the order of the rows."""

from typing import cast

import networkx as nx

from ..model.givens import Term
from ..model.graph import Model
from ..model.quantities import Quantity
from ..model.questions import Question
from ..model.relations import Amount, Change, Compare, Groups, Ratio, Regions, Relation, Same, Scale, Total
from ..solver.analysis import Analysis
from .sketch import MOST_UNITS


class Plan:
    """`rows` are in order. `loose` totals are only given or asked for, so a brace is all that they need.

    `counts` are numbers of groups that are only asked for, and `unseen` those that serve only as a known factor.
    `known_sides` has the finding for that factor, for each `GROUPS` whose count and size are both names.
    """

    def __init__(self, analysis: Analysis, explicit: bool) -> None:
        self._explicit = explicit
        self._model = model = analysis.model
        self._uses: dict[Quantity, list[Relation | Question]] = {q: [*model.relations_of(q)] for q in model.variables}
        for question in model.questions:
            for quantity in question.quantities:
                self._uses[quantity].append(question)
        self._totals = [r for r in model.relations if isinstance(r, Total)]
        self.known_sides = {e.relation: e.known for e in analysis.search.equations if e.known}
        self.loose = {r.whole for r in self._totals if isinstance(r.whole, Quantity) and self._is_loose(r.whole)}
        factors: dict[Relation | Question, Quantity] = {
            r: known.question.parts[0] for r, known in self.known_sides.items() if r.sizes[1] is not r.sizes[2]
        }
        self.unseen = {
            quantity
            for quantity in factors.values()
            if all(isinstance(use, Amount) or (use, quantity) in factors.items() for use in self._uses[quantity])
        }
        self.counts: set[Quantity] = set()
        for r in model.relations if not explicit else ():
            if isinstance(r, Groups) and isinstance(r.count, Quantity) and self._is_only_asked(r.count):
                count = analysis.search.value(r.count)
                if count and count > 1 and count.denominator == 1 and r.count != r.each:
                    self.counts.add(r.count)
        own = {q for q, uses in self._uses.items() if any(self._needs_row(q, use) for use in uses)}
        stacks = [r.parts for r in self._totals if r.whole in self.loose or isinstance(r.whole, Term)]
        stacks = [parts for parts in stacks if own.intersection(parts)]
        stacks += [question.parts for question in model.questions if len(question.parts) > 1]
        own.update(part for parts in stacks if own.intersection(parts) for part in parts if part.name)
        self.own_rows = own
        names = {q.name for q in own - self.unseen - self.counts}
        self.rows = _ordered(model, list(dict.fromkeys(q.name for q in model.variables if q.name in names)), stacks)

    def _is_loose(self, whole: Quantity) -> bool:
        uses = self._related(whole)
        # Each of three sets is a bar of its own.
        is_one_of_three = isinstance(uses[0], Regions) and uses[0].selector == "member" and len(uses[0].parts) > 2
        return len(uses) == 1 and not is_one_of_three

    def _related(self, quantity: Quantity) -> list[Relation | Question]:
        """The uses that do more than give it or ask for it."""
        return [use for use in self._uses[quantity] if not isinstance(use, Amount) and not _asks_amount(use)]

    def _is_only_asked(self, quantity: Quantity) -> bool:
        uses = self._uses[quantity]
        return len(uses) == 2 and _asks_amount(uses[1])

    def _needs_row(self, quantity: Quantity, use: Relation | Question) -> bool:
        """Parts, steps and group sizes lie inside another bar unless some relation wants them apart."""
        if not quantity.name:
            return False
        match use:
            case Scale() if quantity == use.subject and not use.offset:
                return not self._lies_in(quantity, cast(Quantity, use.base))
            case Compare() | Change():
                return quantity != use.step
            case Total():
                return quantity == use.whole and quantity not in self.loose
            case Groups() if isinstance(use.count, Term):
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
                return bool(use.less) or use.kind == "multiple"
        return isinstance(use, Same | Scale | Ratio)

    def _lies_in(self, part: Quantity, whole: Quantity) -> bool:
        return any(
            (isinstance(use, Total) and use.whole == whole)
            or (isinstance(use, Change) and use.step == part and use.before.name == whole.name)
            for use in self._uses[part]
        )


def _asks_amount(use: Relation | Question) -> bool:
    return isinstance(use, Question) and len(use.quantities) == 1


def _ordered(model: Model, names: list[str], stacks: list[tuple[Quantity, ...]]) -> list[str]:
    """A base goes above what is measured by it, and the parts of a total stay together."""
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(names)
    for _, upper, lower in sorted(_precedences(model), key=lambda edge: edge[0]):
        if upper.name in graph and lower.name in graph and not nx.has_path(graph, lower.name, upper.name):
            graph.add_edge(upper.name, lower.name)
    stacked = {part.name for parts in stacks for part in parts if part.name in graph}
    leading = {above for name in stacked for above in nx.ancestors(graph, name)}
    return list(
        nx.lexicographical_topological_sort(
            graph, key=lambda name: (1 if name in stacked else 0 if name in leading else 2, names.index(name))
        )
    )


def _precedences(model: Model) -> list[tuple[int, Quantity, Quantity]]:
    """What should lie above what, with the strongest claims numbered lowest."""
    edges = []
    for r in model.relations:
        match r:
            case Scale(base=Quantity() as base):
                edges.append((0, base, r.subject))
            case Compare(base=Quantity() as base):
                edges.append((0 if r.is_share else 1, base, r.subject))
            case Same():
                edges.append((1, r.base, r.subject))
            case Groups(total=Quantity() as total):
                edges += [(0, side, total) for side in (r.each, r.count) if isinstance(side, Quantity)]
            case Total(whole=Quantity() as whole):
                edges += [(2, part, whole) for part in r.parts]
    return edges
