"""The model of one problem, which is its constraint graph."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain

import networkx as nx

from ..dsl import Diagnostic, Draft
from ..dsl.budget import spend
from ..dsl.statements import Located
from .diagram import Diagram
from .doubts import Doubt
from .drawing import Drawing
from .givens import Given, Role
from .quantities import Quantity
from .questions import Question
from .relations import Convention, Relation
from .units import Unit

# A bar is its row's number. Its spans lie on it, so what is said of one can bear on the others.
Node = Quantity | Relation | int


@dataclass(frozen=True, eq=False)
class Model:
    """All that a draft says, in either dialect.

    `variables` are the quantities with an unknown of their own, and the `diagram` has the other unknowns. `roles` has
    every number that is stated, in use or not. `unit` is that of the amounts, if it is known. Macros have no `drawing`
    and an empty `diagram`. In the `graph`, each relation is joined to its quantities, and each span to its bars.
    """

    draft: Draft
    diagram: Diagram
    variables: tuple[Quantity, ...]
    relations: tuple[Relation, ...]
    questions: tuple[Question, ...]
    roles: Mapping[Given, Role]
    unit: Unit | None = None
    doubts: tuple[Doubt, ...] = ()
    warnings: tuple[Diagnostic, ...] = ()
    drawing: Drawing | None = None
    graph: "nx.Graph[Node]" = field(default_factory=nx.Graph, init=False)

    def __post_init__(self) -> None:
        self.graph.add_edges_from(_edges(self.relations))
        nx.freeze(self.graph)

    @property
    def unknowns(self) -> int:
        """How many numbers the unknowns have taken."""
        return len(self.diagram.x) + len(self.variables)

    @property
    def asks(self) -> bool:
        """Whether the draft asks anything, even if that could not be read."""
        return bool(self.questions or (self.drawing and any(c.asks for c in self.drawing.captions.values())))

    def conventions(self) -> Iterator[Convention]:
        """Yields what the drawing says without words, in the order in which it may be assumed."""
        return self.drawing.conventions() if self.drawing else iter(())

    def statement_on(self, line: int) -> Located:
        return self._statements[line]

    @cached_property
    def _statements(self) -> dict[int, Located]:
        return {statement.line: statement for statement in chain[Located](self.draft.statements, self.draft.macros)}

    def relations_of(self, quantity: Quantity) -> list[Relation]:
        """Returns the relations that mention the quantity, in the order written."""
        return [node for node in self.graph.adj.get(quantity, ()) if isinstance(node, Relation)]

    def relations_around(self, question: Question) -> list[Relation]:
        """Returns the relations that can bear on the question, the nearest first."""
        return [node for node in _reach(self.graph, question) if isinstance(node, Relation)]

    def doubts_around(self, question: Question, doubts: Sequence[Doubt], assumed: Iterable[Relation]) -> list[Doubt]:
        """Returns those of the doubts whose labels can bear on the question, given the `assumed` conventions too."""
        if not doubts or not self.drawing:
            return []
        graph = self.graph
        if edges := _edges(assumed):
            spend(5 * (len(graph) + len(edges)))
            graph = nx.compose(graph, nx.Graph(edges))
        reached = set(_reach(graph, question))
        return [doubt for doubt in doubts if self.drawing.captions[doubt.line].extent[0].row in reached]


def _edges(relations: Iterable[Relation]) -> list[tuple[Node, Node]]:
    edges: list[tuple[Node, Node]] = []
    for relation in relations:
        for quantity in relation.quantities:
            edges.append((relation, quantity))
            edges += [(quantity, span.row) for span in quantity.spans]
    spend(2 * len(edges))
    return edges


def _reach(graph: "nx.Graph[Node]", question: Question) -> list[Node]:
    spend(5 + len(graph))
    own: list[Node] = [span.row for quantity in question.quantities for span in quantity.spans]
    own += [quantity for quantity in question.quantities if not quantity.spans]
    starts = [node for node in dict.fromkeys(own) if node in graph]
    return [*(node for node in own if node not in graph), *chain.from_iterable(nx.bfs_layers(graph, starts))]
