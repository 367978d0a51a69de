"""Prints a SymPy formula with the givens' numbers in place of their symbols, and nothing worked out."""

from collections.abc import Mapping
from math import prod

from sympy import Expr, Symbol

from ..dsl import format_number
from ..dsl.budget import arithmetic_steps, spend
from ..dsl.numbers import Number, divide
from .terms import Given

_SUM, _PRODUCT, _ATOM = range(3)


def print_formula(formula: Expr, symbols: Mapping[Given, Symbol]) -> str:
    negative, text, binding, _ = _Printer(symbols).show(formula)
    return f"-{_bracketed(text, binding, _PRODUCT)}" if negative else text


def _bracketed(text: str, binding: int, needed: int) -> str:
    return text if binding >= needed else f"({text})"


class _Printer:
    def __init__(self, symbols: Mapping[Given, Symbol]) -> None:
        self._givens = {symbol: given for given, symbol in symbols.items()}

    def show(self, formula: Expr) -> tuple[bool, str, int, int]:
        """Whether a minus goes before it, its text, how tightly that binds, and the first line that it uses."""
        spend(8)
        if formula.is_Symbol:
            given = self._givens[formula]
            text = str(given.value) if "/" in given.text else format_number(given.value)
            return False, text, _SUM if "/" in text else _ATOM, given.line
        return self._sum(formula) if formula.is_Add else self._product(formula)

    def _sum(self, formula: Expr) -> tuple[bool, str, int, int]:
        terms = sorted(map(self.show, formula.args), key=lambda term: (term[0], term[3], term[1]))
        # Teachers write 1 - 0.2, and never 0.2 - 1 with a minus before it.
        flipped = bool(self._value(formula) < 0)
        terms.sort(key=lambda term: term[0] != flipped)
        text = terms[0][1] + "".join(f" {'+-'[minus != flipped]} {shown}" for minus, shown, _, _ in terms[1:])
        return flipped, text, _SUM, min(term[3] for term in terms)

    def _product(self, formula: Expr) -> tuple[bool, str, int, int]:
        coefficient, factors = formula.as_coeff_mul()
        negative, lines = coefficient.p < 0, []
        above: list[tuple[bool, int, str]] = []
        below: list[tuple[bool, int, str]] = []
        for factor in factors:
            base, power = factor.as_base_exp()
            minus, text, binding, line = self.show(base)
            negative ^= minus and power.p % 2 == 1
            (above if power.p > 0 else below).extend(
                [(binding < _ATOM, line, _bracketed(text, binding, _ATOM))] * abs(power.p)
            )
            lines.append(line)
        numerator = [str(abs(coefficient.p))] * (abs(coefficient.p) != 1 or not above) + [f[2] for f in sorted(above)]
        denominator = [str(coefficient.q)] * (coefficient.q != 1) + [f[2] for f in sorted(below)]
        text = "*".join(numerator) + "".join(f"/{divisor}" for divisor in denominator)
        return negative, text, _PRODUCT if len(numerator + denominator) > 1 else _ATOM, min(lines, default=0)

    def _value(self, formula: Expr) -> Number:
        if formula.is_Symbol:
            return self._givens[formula].value
        if formula.is_Rational:
            return divide(formula.p, formula.q)
        if formula.is_Pow:
            power: Number = self._value(formula.base) ** abs(formula.exp.p)
            return power if formula.exp.p > 0 else divide(1, power)
        values = list(map(self._value, formula.args))
        value = sum(values) if formula.is_Add else prod(values)
        spend(len(values) * (1 + arithmetic_steps(value)))
        return value
