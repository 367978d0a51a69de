"""The constraint graph: points and measures are its nodes, spans and the facts that relate them its edges."""

from itertools import pairwise

import networkx as nx

from .diagram import CONSTANT
from .facts import Ask, Fact, Measure, Sum
from .meaning import Board


class ConstraintGraph:
    def __init__(self, board: Board, facts: list[Fact]) -> None:
        self._graph: nx.Graph[int] = nx.Graph()
        for row in board.diagram.rows.values():
            self._graph.add_edges_from(pairwise(row.point_at.values()))
        for fact in facts:
            self._graph.add_edges_from(pairwise(_nodes(fact.left + fact.right)))

    def reach(self, ask: Ask) -> set[int]:
        """The points and measures that can bear on the question."""
        reached: set[int] = set()
        for node in _nodes(ask.numerator + ask.denominator):
            if node not in reached and node in self._graph:
                reached |= nx.node_connected_component(self._graph, node)
        return reached


def _nodes(total: Sum) -> list[int]:
    """Every amount refers to the constant, which therefore joins nothing."""
    nodes = (operand.unknown if isinstance(operand, Measure) else operand.end for _, operand in total)
    return [node for node in nodes if node != CONSTANT]
