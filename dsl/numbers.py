"""Exact numbers. Whole ones stay `int`, which Python handles many times faster than `Fraction`."""

from fractions import Fraction

Number = int | Fraction


def exact(value: Number) -> Number:
    numerator, denominator = value.as_integer_ratio()
    return numerator if denominator == 1 else value


def divide(dividend: Number, divisor: Number) -> Number:
    """`/` would make a float of two whole numbers."""
    if type(dividend) is int and type(divisor) is int:
        return Fraction(dividend, divisor) if dividend % divisor else dividend // divisor
    (a, b), (c, d) = dividend.as_integer_ratio(), divisor.as_integer_ratio()
    return divide(a * d, b * c)


def magnitude(value: Number) -> Number:
    """`abs`, in a form that mypy can follow."""
    return -value if value < 0 else value
