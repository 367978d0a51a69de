"""Writes a model's equations as SMT-LIB. The same text goes to z3 and into a proof file."""

from collections.abc import Iterable
from typing import Literal

from ..dsl.numbers import Number
from ..model.diagram import Row
from ..model.echelon import Values
from ..model.equations import Sum
from ..model.givens import UNITY, Given, Term, fold
from ..model.graph import Model
from ..model.quantities import ONE, Quantity
from ..model.questions import WHOLE_NUMBER, Question
from .search import Equation


def smt_number(value: Number) -> str:
    numerator, denominator = value.as_integer_ratio()
    if numerator < 0:
        return f"(- {smt_number(-value)})"
    return f"{numerator}.0" if denominator == 1 else f"(/ {numerator}.0 {denominator}.0)"


def given_name(given: Given) -> str:
    return f"given_{given.line}_{given.place}"


def conjunction(formulas: Iterable[str]) -> str:
    listed = list(formulas)
    return listed[0] if len(listed) == 1 else f"(and true {' '.join(listed)})"


class Encoding:
    """With `named_givens`, each given is a constant of its own, so that a reader can edit it in one place."""

    def __init__(self, model: Model, named_givens: bool = False) -> None:
        self._model, self._named_givens, self._origins = model, named_givens, model.diagram.origins

    def declarations(self, unknowns: Iterable[int]) -> str:
        return "".join(f"(declare-const x{unknown} Real)" for unknown in unknowns if unknown not in self._origins)

    def positive(self, variable: Quantity) -> str:
        return f"({'>=' if variable.may_be_empty else '>'} x{variable.unknown} 0.0)"

    def rising(self, points: Iterable[int]) -> str:
        return f"(< {' '.join(['0.0' if point in self._origins else f'x{point}' for point in points])})"

    def order(self, row: Row) -> str:
        """Every length on the row is positive."""
        return self.rising(row.point_at.values())

    def positive_lengths(self) -> list[str]:
        return [*map(self.order, self._model.diagram.rows.values()), *map(self.positive, self._model.variables)]

    def holds_for(self, values: Values, formula: str) -> str:
        return (
            f"(let ({''.join([f'(x{unknown} {smt_number(value)})' for unknown, value in values.items()])}) {formula})"
        )

    def equation(self, equation: Equation) -> str:
        return f"(= {self.total(equation.left)} {self.total(equation.right)})"

    def product(self, equation: Equation, connective: Literal["and", "=>"]) -> str:
        """Returns the equation, joined to the value that it takes a side of its product to have, if it takes one.

        With `and` this implies the true product, and so serves to show that it can hold. With `=>` it follows from the
        true product, and so serves to prove an answer. Either way z3 takes no value on trust.
        """
        if not (known := equation.known):
            return self.equation(equation)
        return f"({connective} {self.answer_is(known.question, known.value)} {self.equation(equation)})"

    def answer_is(self, question: Question, value: Number) -> str:
        wanted = smt_number(value)
        if question.base is not WHOLE_NUMBER:
            wanted = f"(* {wanted} {self.total(question.base)})"
        return f"(= {self.total(question.numerator)} {wanted})"

    def total(self, total: Sum) -> str:
        addends = []
        for sign, coefficient, quantity in total:
            if quantity is ONE:
                addend = self.term(coefficient)
            elif coefficient is UNITY:
                addend = _size(quantity)
            else:
                addend = f"(* {self.term(coefficient)} {_size(quantity)})"
            addends.append(addend if sign > 0 else f"(- {addend})")
        return addends[0] if len(addends) == 1 else f"(+ 0.0 {' '.join(addends)})"

    def term(self, term: Term) -> str:
        if not self._named_givens:
            return smt_number(term.value)
        return fold(
            term,
            lambda leaf: given_name(leaf) if isinstance(leaf, Given) else smt_number(leaf.value),
            lambda operation, left, right: f"({operation.operator} {left} {right})",
        )


def _size(quantity: Quantity) -> str:
    match quantity.unknowns:
        case ((end, 1),):
            return f"x{end}"
        case ((end, 1), (start, -1)):
            return f"(- x{end} x{start})"
    addends = [f"x{unknown}" if sign > 0 else f"(- x{unknown})" for unknown, sign in quantity.unknowns]
    return f"(+ 0.0 {' '.join(addends)})"
