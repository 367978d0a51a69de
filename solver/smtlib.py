"""Writes a draft's facts as SMT-LIB. The same text goes to z3 and into a proof file."""

from collections.abc import Container, Iterable

from ..dsl.numbers import Number
from .dependencies import Dependency
from .diagram import Row
from .facts import ONE, Ask, Fact, Measure, Sum
from .linear import Values
from .meaning import Board
from .terms import UNITY, Given, Operation, Term


def number(value: Number) -> str:
    numerator, denominator = value.as_integer_ratio()
    if numerator < 0:
        return f"(- {number(-value)})"
    return f"{numerator}.0" if denominator == 1 else f"(/ {numerator}.0 {denominator}.0)"


def given_name(given: Given) -> str:
    return f"given_{given.line}_{given.place}"


def conjunction(formulas: Iterable[str]) -> str:
    listed = list(formulas)
    return listed[0] if len(listed) == 1 else f"(and true {' '.join(listed)})"


class Encoding:
    """With `named_givens`, each given is a constant of its own, so that a reader can edit it in one place."""

    def __init__(self, board: Board, named_givens: bool = False, may_be_empty: Container[Measure] = ()) -> None:
        self._board, self._named_givens, self._may_be_empty = board, named_givens, may_be_empty
        self._origins = board.diagram.origins

    def point(self, point: int) -> str:
        return "0.0" if point in self._origins else f"x{point}"

    def points(self, row: Row) -> str:
        return "".join(f"(declare-const x{p} Real)" for p in row.point_at.values() if p not in self._origins)

    def measure(self, measure: Measure) -> str:
        return f"(declare-const x{measure.unknown} Real)(assert {self.positive(measure)})"

    def positive(self, measure: Measure) -> str:
        return f"({'>=' if measure in self._may_be_empty else '>'} x{measure.unknown} 0.0)"

    def rising(self, points: Iterable[int]) -> str:
        return f"(< {' '.join(map(self.point, points))})"

    def order(self, row: Row) -> str:
        """Every length on the row is positive."""
        return self.rising(row.point_at.values())

    def positive_lengths(self) -> list[str]:
        return [*map(self.order, self._board.diagram.rows.values()), *map(self.positive, self._board.measures)]

    def premises(self, facts: Iterable[Fact]) -> list[str]:
        return [*map(self.equation, facts), *self.positive_lengths()]

    def holds_for(self, values: Values, formula: str) -> str:
        return f"(let ({''.join([f'(x{unknown} {number(value)})' for unknown, value in values.items()])}) {formula})"

    def equation(self, fact: Fact) -> str:
        return f"(= {self.total(fact.left)} {self.total(fact.right)})"

    def dependency(self, dependency: Dependency) -> str:
        weighted = (
            f"(* {number(weight)} (- {self.total(fact.left)} {self.total(fact.right)}))"
            for fact, weight in dependency.weights.items()
        )
        return f"(= (+ 0.0 {' '.join(weighted)}) {number(dependency.excess)})"

    def answer_is(self, ask: Ask, value: Number) -> str:
        return f"(= {self.total(ask.numerator)} (* {number(value)} {self.total(ask.denominator)}))"

    def total(self, total: Sum) -> str:
        products = []
        for coefficient, operand in total:
            if operand is ONE:
                products.append(self.term(coefficient))
                continue
            if isinstance(operand, Measure):
                size = f"x{operand.unknown}"
            elif operand.start in self._origins:
                size = self.point(operand.end)
            else:
                size = f"(- {self.point(operand.end)} x{operand.start})"
            products.append(size if coefficient is UNITY else f"(* {self.term(coefficient)} {size})")
        return products[0] if len(products) == 1 else f"(+ 0.0 {' '.join(products)})"

    def term(self, term: Term) -> str:
        if self._named_givens and isinstance(term, Given):
            return given_name(term)
        if self._named_givens and isinstance(term, Operation):
            return f"({term.operator} {self.term(term.left)} {self.term(term.right)})"
        return number(term.value)
