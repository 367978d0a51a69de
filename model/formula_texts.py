"""Writes a formula with the givens' numbers, and nothing worked out."""

import re
from fractions import Fraction

from .amount_texts import amount_text
from .givens import Given, Operation, Term, fold

_SUM, _FRACTION, _PRODUCT, _NUMBER = range(4)
_KEYBOARD_SIGNS = {"+": " + ", "-": " - ", "*": "*", "/": "/"}
_SIGN = re.compile(r"\(\d+/\d+\)|[-*/]")
_DECIMAL = re.compile(r"(?:0|[1-9][0-9]*)\.[0-9]+")
_SCHOOL_SIGNS = {"*": " × ", "/": " ÷ ", "-": "−"}


def formula_text(formula: Term) -> str:
    """Returns the formula as Python would read it, with no needless bracket: `(41 + 3 - 2)/3`."""
    return fold(formula, _number, _operation)[0]


def with_school_signs(formula: str) -> str:
    """Returns the text with × and ÷ for * and /, apart from the slash of a fraction that stands alone."""
    return _SIGN.sub(lambda sign: _SCHOOL_SIGNS.get(sign[0], sign[0]), formula)


def _number(term: Term) -> tuple[str, int]:
    """Returns the text, and how tightly it binds. A fraction gets brackets in a product."""
    if isinstance(term, Given) and _DECIMAL.fullmatch(term.text) and Fraction(term.text) == term.value:
        return term.text, _NUMBER
    is_fraction = isinstance(term, Given) and "/" in term.text
    text = amount_text(term.value, form="fraction" if is_fraction else "decimal")
    return text, _SUM if term.value < 0 else _FRACTION if "/" in text else _NUMBER


def _operation(operation: Operation, left: tuple[str, int], right: tuple[str, int]) -> tuple[str, int]:
    binding = _SUM if operation.operator in "+-" else _PRODUCT
    first = left[0] if left[1] >= binding else f"({left[0]})"
    is_tight = right[1] > binding or (right[1] == binding and operation.operator in "+*")
    return first + _KEYBOARD_SIGNS[operation.operator] + (right[0] if is_tight else f"({right[0]})"), binding
