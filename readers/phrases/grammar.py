"""The grammar of a label, from its text to its reading.

label    = clause { ("," | ";" | ":" | "(" | ")") clause }
clause   = { word | figure | ratio }
figure   = [ direction ] [ per ] ( sum | question ) [ unit ] [ per ] [ direction ] [ base ]
sum      = number [ unit ] { ("+" | "-" | "×" | "÷") number [ unit ] }
ratio    = [ name ":" name ... "=" ] number ":" number ...
"""

from collections.abc import Container

from ...dsl.budget import spend
from ...dsl.numbers import Number
from ...language import Message
from ...model.givens import Term, written
from ...model.units import Unit
from .arithmetic import fold_arithmetic, take_asked_counts
from .attachments import relate
from .blanks import read_question
from .clauses import BREAKS, attach_pers, split_clauses
from .lexer import END, Token, lex
from .noun_phrases import phrase
from .number_phrases import STARTS, Constituent, NumberPhrase, Per, find_figures
from .numerals import join_numbers
from .ratio_phrases import take_conversions, take_ratio
from .readings import NOTHING, AmountPhrase, FactorPhrase, Reading
from .text import normalise
from .vocabulary import TIMES

_MOST_NUMBERS = 12
_STRUCTURE = STARTS | BREAKS


def tokenise(text: str, name_prefixes: Container[str] = ()) -> list[Token]:
    return join_numbers(lex(normalise(text)), name_prefixes)


def values_in(text: str) -> list[Number]:
    """The text's numbers, in order."""
    return [token.value for token in tokenise(text) if token.value is not None]


def read_label(text: str, line: int = 0, name_prefixes: Container[str] = ()) -> Reading:
    spend(15 + 4 * len(text))
    tokens = tokenise(text, name_prefixes)
    tags = frozenset().union(*[token.tags for token in tokens])
    unread: list[Message | str] = (
        [token.text for token in tokens if "operation" in token.tags] if "operation" in tags else []
    )
    reading = Reading([], [], [], None, None, NOTHING, tags, unread)
    if tags.isdisjoint(_STRUCTURE) and all(token.value is None for token in tokens):
        # Most names are words alone.
        reading.subject = phrase(tokens)
        return reading
    if len(tokens) > _MOST_NUMBERS and sum(token.value is not None for token in tokens) > _MOST_NUMBERS:
        unread.append(Message("doubt.many-numbers", most=_MOST_NUMBERS))
    if unread:
        # The 4 of "4 squared" is no amount.
        tokens = [token for token in tokens if token.value is None]
    items = find_figures(tokens, line)
    if "colon" in tags:
        items = take_ratio(items, reading)
    if "equals" in tags:
        items = take_conversions(items)
    if Per in map(type, items):
        items = [item for clause in split_clauses(items, keep_breaks=True) for item in attach_pers(clause)]
    if not tags.isdisjoint(("times", "divide", "plus", "minus", "possessive")):
        items = fold_arithmetic(items)
    if "times" in tags and "question" in tags:
        items = take_asked_counts(items, reading)
    words: list[Token] = []
    blanks: list[NumberPhrase] = []
    for clause in [items] if tags.isdisjoint(BREAKS) else split_clauses(items):
        left = relate(clause) if NumberPhrase in map(type, clause) else clause
        for at, item in enumerate(left):
            if isinstance(item, Token):
                words.append(item)
            elif isinstance(item, Per):
                _place_per(item, reading)
            elif item.term:
                _add_number(item, item.term, left, at, reading)
            else:
                blanks.append(item)
        words.append(END)
    reading.subject = phrase([word for word in words if word is not END])
    if len(reading.quantities) > 2:
        _drop_contents(reading)
    if reading.per and len(numbers := reading.figures) == 1 and not blanks and not numbers[0].per:
        # "each hour: 1/4"
        numbers[0].per, reading.per = reading.per, None
    if blanks:
        reading.question = read_question(blanks, words, reading)
    return reading


def _drop_contents(reading: Reading) -> None:
    """In "3 apples + 2 melons = $14" only the last number measures the span."""
    things = [q for q in reading.quantities if q.unit and q.unit.dimension == "things"]
    measured = [q for q in reading.quantities if q not in things]
    priced = len(measured) == 1 and measured[0].unit and not measured[0].per
    if priced and len(things) > 1 and reading.tags & {"and", "plus"}:
        reading.quantities = measured


def _place_per(per: Per, reading: Reading) -> None:
    reading.unread += [given.text for given in per.count.givens()]
    reading.per = per.unit


def _add_number(figure: NumberPhrase, term: Term, clause: list[Constituent], at: int, reading: Reading) -> None:
    def has(tag: str, start: int, end: int) -> bool:
        return tag in reading.tags and any(tag in item.tags for item in clause[start:end])

    if term.value <= 0:
        reading.unread += [given.text for given in term.givens()]
        return
    before = clause[at - 1].tags if at else frozenset()
    bound = "bound" in before or ("than" in before and not figure.base.keys)
    bound = bound or has("bound_after", at + 1, at + 3)
    if figure.form == "plain":
        context = has("context", max(at - 2, 0), at)
        context = context or ("position" in before and figure.unit is not None and figure.unit.dimension in TIMES)
        context = context or has("context_after", at + 1, at + 2)
        flags = (figure.soft, context, bound, figure.calculated, figure.unit_choices, figure.per_count)
        reading.quantities.append(AmountPhrase(term, figure.unit, figure.per, figure.direction, figure.base, *flags))
    elif figure.form == "percent" and term.value == 1 and not figure.direction and not figure.base.keys:
        reading.tags |= {"whole_one"}
    elif (
        figure.form == "multiple"
        and term.value == 1
        and not figure.direction
        and (not figure.base.keys or "times" in before)
    ):
        reading.quantities.append(AmountPhrase(term, Unit("parts", text="unit")))
    elif bound:
        reading.unread += [given.text for given in term.givens()]
    else:
        # "3/4 of a cup" and "half a pizza" are amounts, and so may a bare 3/4 be.
        of_one = "article" in figure.base.tags or has("article", at + 1, at + 2)
        bare = figure.form == "fraction" and (of_one or (not figure.base.keys and any(map(str.isdigit, written(term)))))
        reading.factors.append(FactorPhrase(term, figure.form, figure.per, figure.direction, figure.base, bare))
