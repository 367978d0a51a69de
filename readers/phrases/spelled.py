"""The value of a numeral in words, from the library that its language names."""

from collections.abc import Sequence
from fractions import Fraction

from ... import first_use
from ...dsl.budget import spend
from ...dsl.limits import MAX_DIGITS
from ...dsl.numbers import Number, exact
from .lexer import Token

_MAGNITUDES = "十百千"


def is_digit(token: Token) -> bool:
    """Whether it is one of 一 to 九."""
    return token.entry.digit in range(1, 10)


def is_magnitude(token: Token) -> bool:
    """Whether it is 十, 百 or 千, which multiply the digit before them."""
    return "numeral" in token.tags and token.word in _MAGNITUDES


def spelled_value(tokens: Sequence[Token]) -> Number | None:
    """The tokens as one whole numeral, or None if they are none."""
    if len(tokens) == 1 and tokens[0].entry.digit:
        return tokens[0].entry.digit
    words = [token.word.replace(",", "") for token in tokens]
    if len(words) > MAX_DIGITS or any(len(word) > MAX_DIGITS for word in words):
        return None
    spend(60)
    try:
        if any(token.ideographic for token in tokens):
            return _chinese("".join(words))
        with first_use:
            from text_to_num import text2num

        library = max(token.entry.numerals for token in tokens)
        return int(text2num(" ".join(words), library.partition(":")[2]))
    except (ValueError, KeyError, IndexError):
        return None


def spoken_decimals(tokens: Sequence[Token]) -> str:
    """The digits after the point of "two point zero five", "one point twenty-five" or 一点二五. Empty if unclear."""
    values = [spelled_value([token]) for token in tokens]
    digits = "".join(map(str, values))
    if not all(value in range(10) for value in values):
        # 三点十五 is a time of day.
        digits = "" if tokens[0].ideographic else str(spelled_value(tokens))
    return digits if digits.isdecimal() and len(digits) <= MAX_DIGITS else ""


def _chinese(text: str) -> Number:
    with first_use:
        from cn2an import cn2an

    return exact(Fraction(str(cn2an(f"一{text}" if text[0] in "百千" else text, "smart"))))
