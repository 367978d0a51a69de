"""Joins tokens into numbers, and leaves as words the numbers that only name a thing."""

from collections.abc import Container
from fractions import Fraction
from itertools import pairwise

from ...dsl.limits import MAX_DIGITS
from ...dsl.numbers import Number, divide, exact
from .lexer import END, UNKNOWN, Token, plain_token
from .spelled import is_digit, is_magnitude, spelled_value, spoken_decimals
from .vocabulary import TIMES

_UNREADABLE = frozenset({"operation"})
_NAME = frozenset({"name"})
_COUNTED = frozenset({"classifier", "fold", "discount", "tenths", "over", "mixed"})
_BEFORE_AMOUNTS = frozenset(
    {"open", "question", "stop", "colon", "equals", "more", "less", "total", "rest", "plus", "minus", "difference"}
)
_STARTS_MIXED = frozenset({"digits", "numeral", "and", "mixed", "minus"})
_LARGEST_NAME = 12
_YEARS = range(1900, 2100)


def join_numbers(tokens: list[Token], name_prefixes: Container[str] = ()) -> list[Token]:
    """`name_prefixes` are this draft's own words that a number follows in a name, as "jar" in "Jar 1",
    and the years that are its bars' names.
    """
    return _Numerals(tokens, name_prefixes).joined()


class _Numerals:
    def __init__(self, tokens: list[Token], name_prefixes: Container[str]) -> None:
        self.tokens = [*tokens, END, END, END, END]
        self.name_prefixes = name_prefixes

    def joined(self) -> list[Token]:
        result, at = [], 0
        while (token := self.tokens[at]) is not END:
            end = at + 1
            # The "thousand" of "500 thousand" is a part of the unit.
            is_scale = token.entry.scale and "digits" in self.tokens[at - 1].tags
            if "digits" in token.tags or ("numeral" in token.tags and not is_scale):
                token, end = self._number(at)
            elif "article" in token.tags and self._is_denominator(at + 1, spelled=True):
                token, end = self._token(at, at + 2, Fraction(1, self.tokens[at + 1].entry.denominator), "fraction")
            elif (multiple := token.entry.multiple) is not None:
                token, end = self._token(at, end, multiple, "multiple" if multiple > 1 else "fraction")
            result.append(token)
            at = end
        return result

    def _number(self, at: int) -> tuple[Token, int]:
        value, end = self._cardinal(at)
        if self._is_split(end):
            return self._unreadable(at, end + 1 + ("digits" not in self.tokens[end].tags))
        if value is not None and self._names_a_thing(at, end, value):
            text = self._text(at, end)
            return Token(text, text.lower(), UNKNOWN, _NAME), end
        if value is None:
            return self._unreadable(at, end)
        before = self.tokens[at - 1]
        if (
            before.entry.is_point
            and not before.ideographic
            and "numeral" in self.tokens[at].tags
            and self.tokens[end].entry.unit
        ):
            # "point five kg" may or may not be a half.
            return self._unreadable(at, end)
        if "approximate" in self.tokens[end].tags and self._shares_out(end + 1) and value % 10 == 0:
            return self._unreadable(at, end + 1)
        form = "plain"
        if fraction := self._fraction(at, end, value):
            value, end, form = *fraction, "fraction"
        elif self.tokens[end].tags & _STARTS_MIXED and (mixed := self._mixed(end)):
            value, end, form = value + mixed[0], mixed[1], "fraction"
        tags = self.tokens[end].tags
        if "percent" in tags and "question" not in tags:
            return self._token(at, end + 1, divide(value, 100), "percent")
        if "discount" in tags:
            return self._token(at, end + 1, divide(value, 10 if value < 10 else 100), "discount")
        if "tenths" in tags:
            hundredths, after = self._cardinal(end + 1)
            return self._token(at, max(after, end + 1), divide(10 * value + (hundredths or 0), 100), "percent")
        return self._token(at, end, value, form)

    def _is_split(self, at: int) -> bool:
        """ "1 200" and "1,5 m" are one number in some countries and two in others, and "8~10" is none."""
        before, token, after, unit = self.tokens[at - 1 : at + 3]
        if "digits" not in before.tags:
            return False
        spaced = "digits" in token.tags and len(token.word) == 3 and token.word.isdecimal() and len(before.word) < 4
        is_range = "range" in token.tags and "digits" in after.tags
        return (
            spaced
            or is_range
            or (token.word == "," and "digits" in after.tags and len(after.word) < 3 and bool(unit.entry.unit))
        )

    def _cardinal(self, at: int) -> tuple[Number | None, int]:
        """The number that starts here, or None if it cannot be read, and the place after it."""
        whole, end = self._whole(at)
        point, after = self.tokens[end], end + 1
        # Digits after the word are no decimals: 3点15 is a time of day.
        while point.entry.is_point and end > at and "numeral" in self.tokens[after].tags:
            after += 1
        if after == end + 1:
            return whole, end
        decimals = spoken_decimals(self.tokens[end + 1 : after])
        if type(whole) is not int or not decimals:
            return None, after
        return exact(whole + Fraction(int(decimals), 10 ** len(decimals))), after

    def _whole(self, at: int) -> tuple[Number | None, int]:
        first, end = self.tokens[at], self._end_of_numeral(at)
        if "digits" in first.tags and end == at + 1:
            digits = first.word.replace(",", "")
            if len(digits) > MAX_DIGITS:
                return None, end
            return int(digits) if digits.isdecimal() else exact(Fraction(digits)), end
        # 八五折 and 一米八五 name their digits one by one. Elsewhere 两三 is "two or three".
        by_digits = "discount" in self.tokens[end].tags or self._follows_amount(at)
        numeral = self.tokens[at:end]
        is_vague = not by_digits and any(is_digit(a) and is_digit(b) for a, b in pairwise(numeral))
        return (spelled_value(numeral) if numeral and not is_vague else None), end

    def _end_of_numeral(self, at: int) -> int:
        if self.tokens[at].tags.isdisjoint(("digits", "numeral")):
            return at
        end = at + 1
        while self._continues_numeral(at, end):
            end += 1
        return end

    def _continues_numeral(self, start: int, at: int) -> bool:
        """Whether this token is a part of the numeral before it, which may mix digits and words, as 1万2千 does."""
        before, token, after = self.tokens[at - 1 : at + 2]
        if "numeral" in token.tags:
            # The 千 of 250千卡 and the 百 of 12百合 begin a word.
            begins_word = after.ideographic and not after.tags and not after.entry.unit and not after.entry.scale
            return "digits" not in before.tags or (is_magnitude(token) and not token.entry.digit and not begins_word)
        if "digits" in token.tags:
            return before.ideographic and (bool(before.entry.scale) or not is_digit(before)) and self._is_tail(at)
        if "and" in token.tags:
            return bool(before.entry.scale) and "numeral" in after.tags
        if not (scale := token.entry.scale):
            return False
        if not token.ideographic:
            return "numeral" in before.tags and "numeral" in after.tags
        # The 万 of 12万元 is a part of the unit, but not that of 2亿3000万元.
        ends_larger = any((earlier.entry.scale or 0) > scale for earlier in self.tokens[start:at])
        return ends_larger or "numeral" in after.tags or ("digits" in after.tags and self._is_tail(at + 1))

    def _is_tail(self, at: int) -> bool:
        """Whether these digits finish the numeral before them, as in 3万5000 and 3千5, and unlike 3万5年."""
        before, token, after = self.tokens[at - 1 : at + 2]
        if not token.word.isdecimal():
            return False
        has_magnitude = is_magnitude(after) or (after.ideographic and bool(after.entry.scale))
        return has_magnitude or len(token.word) > 2 or not before.entry.scale

    def _follows_amount(self, at: int) -> bool:
        """Whether a number and its Chinese unit stand just before, as 两米 does in 两米五."""
        number, unit = self.tokens[at - 2], self.tokens[at - 1]
        is_unit = unit.ideographic and (unit.entry.unit is not None or unit.word == "块")
        return at > 1 and is_unit and not number.tags.isdisjoint(("digits", "numeral"))

    def _fraction(self, at: int, end: int, first: Number) -> tuple[Number, int] | None:
        tags = self.tokens[end].tags
        if self._is_denominator(end, spelled="numeral" in self.tokens[at].tags):
            return divide(first, self.tokens[end].entry.denominator or 1), end + 1
        if "slash" in tags or "over" in tags or "out_of" in tags:
            second, after = self._cardinal(end + 1)
            # "78 / 6 days" is a rate: nobody writes 13 days that way.
            if (
                first
                and second
                and "slash" in tags
                and first > second
                and not first % second
                and self._shares_out(after)
            ):
                return None
            if first and second:
                return divide(second, first) if "over" in tags else divide(first, second), after
        return None

    def _shares_out(self, at: int) -> bool:
        token = self.tokens[at]
        if unit := token.entry.unit:
            return unit.dimension in TIMES
        return "classifier" in token.tags or (token.word.isalpha() and not token.tags)

    def _is_unit(self, at: int) -> bool:
        return bool(self.tokens[at].entry.unit) or self._shares_out(at)

    def _mixed(self, at: int) -> tuple[Number, int] | None:
        """The fraction of "1 1/2", "two and a half" or 1又1/2."""
        token = self.tokens[at]
        if "and" in token.tags and "article" in self.tokens[at + 1].tags and self._is_denominator(at + 2, spelled=True):
            return divide(1, self.tokens[at + 2].entry.denominator or 1), at + 3
        start = at + (bool(token.tags & {"mixed", "minus"}) or ("and" in token.tags and not token.entry.leads))
        value, end = self._cardinal(start)
        fraction = None if value is None else self._fraction(start, end, value)
        # "1-1/2 cups" is a mixed number, and "1 - 1/2" a difference.
        if fraction and "minus" in token.tags and not self._is_unit(fraction[1]):
            return None
        return fraction if fraction and fraction[0] < 1 else None

    def _is_denominator(self, at: int, spelled: bool) -> bool:
        """ "6 quarters" are coins, and "3 fifth graders" are pupils."""
        token = self.tokens[at]
        if not token.entry.denominator:
            return False
        return "of" in self.tokens[at + 1].tags or spelled or (not token.entry.unit and token.word.endswith("s"))

    def _names_a_thing(self, at: int, end: int, value: Number) -> bool:
        first, before, after = self.tokens[at], self.tokens[at - 1], self.tokens[end]
        counted = bool(after.entry.unit or after.entry.scale or after.tags & _COUNTED)
        if type(value) is not int:
            return False
        if first.word in self.name_prefixes or ("month" in before.tags and value <= 31 and not counted):
            return True
        if "name_suffix" in after.tags or "ordinal" in after.tags:
            return "over" not in before.tags
        if "name_prefix" in before.tags or before.word in self.name_prefixes:
            ends = bool(after.tags & {"stop", "colon", "open", "close", "and", "plus", "equals", "question", "digits"})
            plain = not counted and not after.tags & {"slash", "percent", "each", "per", "times"}
            owned = before.word in self.name_prefixes or "name_prefix" in before.tags or before.entry.unit is not None
            leads = before.entry.leads and "name_prefix" in before.tags
            return leads or (
                (ends or (plain and owned)) and (value <= _LARGEST_NAME or before.word in self.name_prefixes)
            )
        if first.ideographic:
            # 张三 and 五金 hold no number, while 三本 and 多五 do.
            return (
                not counted
                and not self._follows_amount(at)
                and not (after.tags & {"stop", "close"} and before.tags & _BEFORE_AMOUNTS)
            )
        if value in _YEARS and "," not in first.word and (after.word == "年" or before.word == "in"):
            return True
        # The "(1)" that numbers a question.
        return at == 1 and "open" in before.tags and "close" in after.tags and self.tokens[end + 1] is not END

    def _unreadable(self, at: int, end: int) -> tuple[Token, int]:
        token = plain_token(self._text(at, end))
        after = self.tokens[end]
        counts = after.entry.unit or after.entry.scale or after.tags & _COUNTED or self._follows_amount(at)
        # 一一对应 and 五六年级 hold no number.
        if not token.ideographic or (counts and "name_suffix" not in after.tags):
            token.tags = _UNREADABLE
        return token, end

    def _token(self, at: int, end: int, value: Number, form: str) -> tuple[Token, int]:
        text = self._text(at, end)
        if form == "fraction" and text.startswith("百分之"):
            form = "percent"
        return Token(text, text.lower(), UNKNOWN, UNKNOWN.tags, exact(value), form, not text[0].isdecimal()), end

    def _text(self, at: int, end: int) -> str:
        text = self.tokens[at].text
        for token in self.tokens[at + 1 : end]:
            if "minus" in token.tags:
                continue
            text += token.text if token.entry.leads or not text[-1].isascii() or text[-1] == "/" else f" {token.text}"
        return text
