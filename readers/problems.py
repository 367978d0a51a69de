"""The numbers that a word problem states or implies."""

from fractions import Fraction
from functools import cache, cached_property, lru_cache
from itertools import pairwise

from ..dsl import DraftError, error_at
from ..dsl.limits import MAX_CHECKED_CHARACTERS, MAX_DIGITS
from ..dsl.numbers import Number, divide
from ..model.givens import Given
from ..model.units import Unit
from .phrases.grammar import tokenise
from .phrases.lexer import END, lex
from .phrases.number_phrases import NumberPhrase, find_figures
from .phrases.text import normalise
from .phrases.vocabulary import vocabulary

# A trainer scores all the completions of a problem together.
_KEPT_PROBLEMS = 64


@lru_cache(_KEPT_PROBLEMS)
def read_problem(text: str) -> "ProblemText":
    return ProblemText(text)


class ProblemText:
    def __init__(self, text: str) -> None:
        if len(text) > MAX_CHECKED_CHARACTERS:
            raise DraftError([error_at(None, "too-large.problem", most=MAX_CHECKED_CHARACTERS)])
        self._text = text
        self._tokens = tokenise(self._text)
        self._written = {token.value for token in self._tokens if token.value is not None}
        self._figures = [f for f in find_figures(self._tokens, 0) if isinstance(f, NumberPhrase) and f.term]
        self.stated: list[Given] = [g for f in self._figures if f.term and not f.soft for g in f.term.givens()]

    @property
    def says_equal(self) -> bool:
        return any("same" in token.tags for token in self._tokens)

    @property
    def asks(self) -> bool:
        return any("question" in token.tags for token in reversed(self._tokens))

    @cached_property
    def multiples(self) -> set[Number]:
        found = {figure.term.value for figure in self._figures if figure.term and figure.form == "multiple"}
        return found | {a.value for a, b in pairwise(self._tokens) if a.value and "times" in b.tags}

    def supports(self, value: Number, unit: Unit | None = None, is_factor: bool = False) -> bool:
        """Whether the problem has this number, perhaps in another unit or as the other side of a share."""
        if unit and (unit.dimension, value * unit.size) in self._measures:
            return True
        if unit and unit.dimension != "things" and self._is_other_unit(value, unit):
            return False
        return value in self._written or value in self._values or (is_factor and value in self._shares)

    def _is_other_unit(self, value: Number, unit: Unit) -> bool:
        """Whether the problem has "8 cm", and no other 8, where a label has "8 m"."""
        units = [figure.unit for figure in self._figures if figure.term and figure.term.value == value]
        differs = (u is not None and u.dimension == unit.dimension and u.scale == unit.scale for u in units)
        return value != 1 and bool(units) and all(differs) and not unit.doubtful

    @cached_property
    def _values(self) -> set[Number]:
        values: set[Number] = {1, *self._written}
        for figure in self._figures:
            assert figure.term
            values |= {figure.term.value, figure.term.value * (figure.unit.scale if figure.unit else 1)}
        units = [token.entry.unit for token in self._tokens if token.entry.unit]
        for token, following in pairwise([*lex(normalise(self._text)), END]):
            values.update(token.entry.implies, filter(None, (token.entry.scale, token.entry.denominator)))
            # Both numbers of "3/4", and those that the reader takes for names.
            if "digits" in token.tags and len(token.word) < MAX_DIGITS and "percent" not in following.tags:
                values.add(Fraction(token.word.replace(",", "")))
        return values | {ratio for unit in set(units) for ratio in _conversions(unit)}

    @cached_property
    def _shares(self) -> set[Number]:
        shares = {token.value for token in self._tokens if token.value and token.form != "plain"}
        inverses = {divide(1, value) for value in self._values if value}
        return inverses | {other for share in shares for other in (1 - share, 1 + share)}

    @cached_property
    def _measures(self) -> set[tuple[str, Number]]:
        return {(f.unit.dimension, f.term.value * f.unit.size) for f in self._figures if f.unit and f.term}


@cache
def _conversions(unit: Unit) -> set[Number]:
    """The 60 of an hour, the 7 of a week."""
    sizes = {e.unit.size for e in vocabulary().entries.values() if e.unit and e.unit.dimension == unit.dimension}
    ratios = (divide(max(size, unit.size), min(size, unit.size)) for size in sizes)
    return {ratio for ratio in ratios if type(ratio) is int}
