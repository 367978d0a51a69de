"""Folds a calculation in a label, such as `15 cases × 24 tins` or `(81 + 56) ÷ 2`, into one figure."""

from collections.abc import Iterator
from dataclasses import replace

from ...dsl.numbers import divide
from ...model.givens import constant
from .lexer import Token
from .number_phrases import Constituent, NumberPhrase
from .readings import Reading
from .vocabulary import TIMES

_LEVELS = (frozenset({"times", "divide"}), frozenset({"plus", "minus"}))
_OPERATORS = _LEVELS[0] | _LEVELS[1]
_SHARES = ("fraction", "percent", "discount")


def fold_arithmetic(items: list[Constituent]) -> list[Constituent]:
    while step := _unbracket(items) or _fold(items, _LEVELS[0]) or _fold(items, _LEVELS[1]):
        items = step
    return items


def take_asked_counts(items: list[Constituent], reading: Reading) -> list[Constituent]:
    """In "$30 × ? months" the number is a rate, and the question asks how many times it is taken."""
    for _, middle, left, right in _operations(items, frozenset({"times"})):
        rate, count = (left, right) if left.term else (right, left)
        if rate.term and rate.form == "plain" and not count.term and count.unit and (rate.unit or rate.per):
            if not _is_rate_for(rate, count):
                reading.unread += [given.text for given in rate.term.givens()]
                return [item for item in items if item is not rate and item is not items[middle]]
            count.unit = count.unit._replace(doubtful=False)
            rate.per = rate.per or count.unit
            return items[:middle] + items[middle + 1 :]
    return items


def _is_rate_for(rate: NumberPhrase, count: NumberPhrase) -> bool:
    """A price or a length is so much for each thing. Either side of "8 boxes × ? eggs" may be the rate."""
    given, asked = (figure.unit.dimension if figure.unit else "things" for figure in (rate, count))
    if count.per or asked == "money":
        return False
    return bool(rate.per) or given == "money" or (asked == "things" and given not in ("things", "parts", *TIMES))


def _unbracket(items: list[Constituent]) -> list[Constituent] | None:
    for at in range(1, len(items) - 1):
        if _is_number(items[at]) and "open" in items[at - 1].tags and "close" in items[at + 1].tags:
            neighbours = [*items[max(at - 2, 0) : at - 1], *items[at + 2 : at + 3]]
            if any(item.tags & (_OPERATORS | {"possessive"}) for item in neighbours):
                return [*items[: at - 1], items[at], *items[at + 2 :]]
    return None


def _fold(items: list[Constituent], operators: frozenset[str]) -> list[Constituent] | None:
    for at, middle, left, right in _operations(items, operators):
        operator = min(items[middle].tags & operators)
        if _binds_tighter(items, at, _after_noun(items, middle + 1), operator):
            continue
        if folded := _apply(operator, left, right):
            return [*items[:at], folded, *items[at + 1 : middle], *items[middle + 2 :]]
    return None


def _operations(
    items: list[Constituent], operators: frozenset[str]
) -> Iterator[tuple[int, int, NumberPhrase, NumberPhrase]]:
    """Two figures with one of these operators between them, after the places of the first and of the operator."""
    for at, left in enumerate(items):
        if not isinstance(left, NumberPhrase):
            continue
        middle = _after_noun(items, at)
        has_operator = middle + 1 < len(items) and items[middle].tags & operators
        if has_operator and isinstance(right := items[middle + 1], NumberPhrase):
            yield at, middle, left, right


def _after_noun(items: list[Constituent], at: int) -> int:
    """The place after a figure and the words that say what it counts."""
    at += 1
    while at < len(items) and isinstance(word := items[at], Token) and word.word.isalpha() and not word.ideographic:
        if word.tags - {"container", "name_prefix", "plural"}:
            break
        at += 1
    return at


def _binds_tighter(items: list[Constituent], left: int, after: int, operator: str) -> bool:
    """Whether an operand belongs to a neighbour first, as the 3 of `Ann × 3 + 5` or of `20 - 3 + 5` does."""
    before = items[left - 1].tags if left else frozenset()
    following = items[after].tags if after < len(items) else frozenset()
    if operator in _LEVELS[0]:
        return "divide" in before
    return bool(before & (_LEVELS[0] | {"minus", "possessive"}) or following & (_LEVELS[0] | {"of"}))


def _is_number(item: Constituent) -> bool:
    return isinstance(item, NumberPhrase) and item.term is not None


def _apply(operator: str, left: NumberPhrase, right: NumberPhrase) -> NumberPhrase | None:
    if not left.term or not right.term or right.per or "multiple" in (left.form, right.form):
        return None
    if left.per and operator in _LEVELS[0]:
        return None
    shares = [f for f in (left, right) if f.form in _SHARES and not f.unit]
    if operator in _LEVELS[0]:
        if operator == "divide" and not right.term.value:
            return None
        term = left.term * right.term if operator == "times" else left.term / right.term
        units = tuple(u for f in (left, right) for u in f.unit_choices or (f.unit,) if u and not u.doubtful)
        if operator == "divide" and right.unit:
            units = ()
        form = shares[0].form if len(shares) == 2 else "plain"
        return NumberPhrase(term, form, units[-1] if units else None, calculated=True, unit_choices=units)
    second = right.term
    if left.unit and right.unit:
        if left.unit.dimension != right.unit.dimension or left.unit.noun != right.unit.noun:
            return None
        second *= constant(divide(right.unit.size, left.unit.size))
    # "1 - 20%" is a share, but "1/2 + 5" and "3 units + 5" are two things.
    if len(shares) == 1 and (left.term.value != 1 or left.unit):
        return None
    if left.unit and not right.unit and (left.unit.dimension == "parts" or left.unit.container):
        return None
    term = left.term + second if operator == "plus" else left.term - second
    return replace(left, term=term, form=(shares or [left])[0].form, unit=left.unit or right.unit, calculated=True)
