"""Labels that equate or compare their own numbers: `3 : 2`, `1 box = 12 eggs`."""

import re

from ...model.givens import Term
from .lexer import END, Token
from .noun_phrases import phrase
from .number_phrases import Constituent, NumberPhrase
from .readings import Phrase, RatioPhrase, Reading

_CLOCK = re.compile(r"\d\d?:0\d")


def take_ratio(items: list[Constituent], reading: Reading) -> list[Constituent]:
    for start in range(len(items)):
        terms: list[Term] = []
        at = start
        while at < len(items) and isinstance(figure := items[at], NumberPhrase) and figure.term:
            if figure.form not in ("plain", "fraction") or (figure.unit and not figure.unit.doubtful and not terms):
                break
            terms.append(figure.term)
            at += 2
            if at > len(items) or "colon" not in items[at - 1].tags:
                break
        if len(terms) > 1:
            written = ":".join(given.text for term in terms for given in term.givens())
            if _CLOCK.fullmatch(written) or not all(term.value for term in terms):
                reading.unread.append(written)
            words = [item for item in items[:start] if isinstance(item, Token)]
            reading.ratios.append(RatioPhrase(tuple(terms), ratio_names(words, len(terms))))
            return [item for item in items[:start] if not isinstance(item, Token)] + items[start + 2 * len(terms) - 1 :]
    return items


def parts_a_ratio(word: Token) -> bool:
    return "colon" in word.tags or "and" in word.tags or word.word == "to"


def ratio_names(words: list[Token], count: int) -> tuple[Phrase, ...]:
    names: list[list[Token]] = [[]]
    for word in words:
        if parts_a_ratio(word) or word is END:
            names.append([])
        elif "fraction" not in word.tags:
            names[-1].append(word)
    found = [name for name in map(phrase, names) if name.keys]
    return tuple(found[-count:]) if len(found) >= count else ()


def take_conversions(items: list[Constituent]) -> list[Constituent]:
    """ "1 box = 12 eggs" is a rate, and "1 h = 60 min" only a reminder."""
    for at, one in enumerate(items):
        if not (isinstance(one, NumberPhrase) and one.term and one.term.value == 1 and one.unit and not one.calculated):
            continue
        equals = next((p for p in range(at + 1, min(at + 4, len(items) - 1)) if "equals" in items[p].tags), None)
        if equals and isinstance(rate := items[equals + 1], NumberPhrase) and rate.term and rate.form == "plain":
            if rate.unit and rate.unit.dimension == one.unit.dimension != "things":
                if rate.term.value * rate.unit.size == one.unit.size:
                    alone = sum(isinstance(item, NumberPhrase) for item in items) == 2
                    return items[:at] + items[equals + 1 + (not alone) :]
                continue
            rate.per = one.unit._replace(doubtful=False)
            return items[:at] + items[equals + 1 :]
    return items
