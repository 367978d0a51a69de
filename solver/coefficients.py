"""The arithmetic of a derivation's coefficients, each a plain number times a SymPy formula in the givens.

Signs and counts stay plain numbers, since SymPy takes far longer to build `-a` or `3*a`. The value of the whole is
kept too, which tells a zero without simplifying.
"""

from sympy import Add, Expr, Mul, Pow, Rational, S

from ..dsl.budget import arithmetic_steps, spend, too_much_work
from ..dsl.limits import MAX_FORMULA_SIZE
from ..dsl.numbers import Number, divide

# The value, the number and the formula.
Coefficient = tuple[Number, Number, Expr]
_ONE = S.One


def size_of(formula: Expr) -> int:
    """How many numbers, symbols and operations the formula has when it is written out, with no powers."""
    if formula.is_Pow:
        return 1 + abs(int(formula.exp)) * size_of(formula.base)
    return 1 + sum(map(size_of, formula.args)) if formula.args else 1


def _counted(formula: Expr) -> Expr:
    """Pays for a formula that SymPy has just built. Parts that are shared can double its size at each step."""
    if (size := size_of(formula)) > MAX_FORMULA_SIZE:
        raise too_much_work(f"a formula of this draft would have more than {MAX_FORMULA_SIZE:,} parts")
    spend(15 + 30 * len(formula.args) + 1.5 * size)
    return formula


def plain(value: Number) -> Coefficient:
    return value, value, _ONE


def is_plain(a: Coefficient) -> bool:
    return a[2] is _ONE


def expression(a: Coefficient) -> Expr:
    _, number, formula = a
    if number == 1:
        return formula
    factor = S.NegativeOne if number == -1 else Rational(number.numerator, number.denominator)
    return factor if formula is _ONE else _counted(Mul(factor, formula))


def negative(a: Coefficient) -> Coefficient:
    return -a[0], -a[1], a[2]


def inverse(a: Coefficient) -> Coefficient:
    if a[2] is _ONE:
        return plain(divide(1, a[0]))
    return divide(1, a[0]), divide(1, a[1]), _counted(Pow(a[2], S.NegativeOne))


def product(a: Coefficient, b: Coefficient) -> Coefficient:
    value, number = a[0] * b[0], a[1] * b[1]
    spend(1 + 2 * (arithmetic_steps(value) + arithmetic_steps(number)))
    return value, number, b[2] if a[2] is _ONE else a[2] if b[2] is _ONE else _counted(Mul(a[2], b[2]))


def total(*addends: Coefficient) -> Coefficient:
    if len(addends) == 1:
        return addends[0]
    value: Number = 0
    numbers: dict[Expr, Number] = {}
    for own, number, formula in addends:
        value += own
        numbers[formula] = numbers.get(formula, 0) + number
    if len(numbers) == 1:
        return value, numbers[formula], formula
    sign = -1 if max(numbers.values()) < 0 else 1
    summed = _counted(Add(*[expression((0, sign * number, formula)) for formula, number in numbers.items()]))
    return plain(value) if summed.is_Number else (value, sign, summed)
