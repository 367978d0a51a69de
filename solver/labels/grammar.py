"""The grammar of a label, from its text to its reading.

label    = clause { ("," | ";" | ":" | "(" | ")") clause }
clause   = { word | figure | ratio }
figure   = [ direction ] [ per ] ( sum | question ) [ unit ] [ per ] [ direction ] [ base ]
sum      = number [ unit ] { ("+" | "-" | "×" | "÷") number [ unit ] }
ratio    = [ name ":" name ... "=" ] number ":" number ...
"""

from collections.abc import Container
from dataclasses import replace

from ..terms import Given, Term
from .arithmetic import fold_arithmetic
from .clauses import attach_pers, relate
from .figures import Figure, Item, Per, find_figures, is_plural, thing
from .lexer import END, Token, lex
from .numerals import join_numbers
from .phrases import phrase
from .readings import NOTHING, Factor, Phrase, Quantity, Question, Ratio, Reading
from .text import normalise
from .vocabulary import Unit

_MOST_NUMBERS = 12
_BREAKS = frozenset({"stop", "colon", "open", "close"})


def tokenise(text: str, name_prefixes: Container[str] = ()) -> list[Token]:
    return join_numbers(lex(normalise(text)), name_prefixes)


def read_label(text: str, line: int = 0, name_prefixes: Container[str] = ()) -> Reading:
    tokens = tokenise(text, name_prefixes)
    tags = frozenset().union(*(token.tags for token in tokens))
    unread = [token.text for token in tokens if "operation" in token.tags]
    reading = Reading([], [], [], None, None, NOTHING, tags, unread)
    if sum(token.value is not None for token in tokens) > _MOST_NUMBERS:
        unread.append(f"more than {_MOST_NUMBERS} numbers")
    if unread:
        # The 4 of "4 squared" is no amount.
        tokens = [token for token in tokens if token.value is None]
    items = find_figures(tokens, line)
    if "colon" in tags:
        items = _take_ratio(items, reading)
    if "equals" in tags:
        items = _take_conversions(items)
    if any(isinstance(item, Per) for item in items):
        items = [item for clause in _clauses(items, keep_breaks=True) for item in attach_pers(clause)]
    if not tags.isdisjoint(("times", "divide", "plus", "minus", "possessive")):
        items = fold_arithmetic(items)
    words: list[Token] = []
    blanks: list[Figure] = []
    for clause in _clauses(items):
        left = relate(clause) if any(isinstance(item, Figure) for item in clause) else clause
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
    _drop_contents(reading)
    numbers = reading.figures
    if reading.per and len(numbers) == 1 and not blanks and not numbers[0].per:
        # "each hour: 1/4"
        numbers[0].per, reading.per = reading.per, None
    if blanks:
        reading.question = _question(blanks, words, reading)
    return reading


def _drop_contents(reading: Reading) -> None:
    """In "3 apples + 2 melons = $14" only the last number measures the span."""
    things = [q for q in reading.quantities if q.unit and q.unit.dimension == "things"]
    measured = [q for q in reading.quantities if q not in things]
    if (
        len(things) > 1
        and reading.tags & {"and", "plus"}
        and len(measured) == 1
        and measured[0].unit
        and not measured[0].per
    ):
        reading.quantities = measured


def _clauses(items: list[Item], keep_breaks: bool = False) -> list[list[Item]]:
    clauses: list[list[Item]] = [[]]
    bracketed = 0
    for at, item in enumerate(items):
        # The brackets of "5 × (Ann + Ben)" and "(Ann + Ben) ÷ 2" hold a base, not a clause.
        if "open" in item.tags and _is_operand(items, at):
            bracketed += 1
        elif "close" in item.tags and bracketed:
            bracketed -= 1
        elif "colon" in item.tags and _awaits_figure(clauses[-1]):
            continue
        elif item.tags & _BREAKS:
            clauses += [[item], []] if keep_breaks else [[]]
            continue
        clauses[-1].append(item)
    return clauses


def _awaits_figure(clause: list[Item]) -> bool:
    """ "more than Ann: 5" is one clause."""
    tags = frozenset().union(*(item.tags for item in clause))
    compares = "than" in tags and not tags.isdisjoint(("more", "less"))
    return compares and not any(isinstance(item, Figure) for item in clause)


def _is_operand(items: list[Item], opening: int) -> bool:
    closing = next((at for at in range(opening, len(items)) if "close" in items[at].tags), len(items))
    neighbours = [*items[max(opening - 1, 0) : opening], *items[closing + 1 : closing + 2]]
    return any(item.tags & {"times", "divide", "of", "possessive"} for item in neighbours)


def _take_ratio(items: list[Item], reading: Reading) -> list[Item]:
    for start in range(len(items)):
        terms: list[Term] = []
        at = start
        while at < len(items) and isinstance(figure := items[at], Figure) and figure.term:
            if figure.form not in ("plain", "fraction") or (figure.unit and not figure.unit.doubtful and not terms):
                break
            terms.append(figure.term)
            at += 2
            if at > len(items) or "colon" not in items[at - 1].tags:
                break
        if len(terms) > 1:
            if any(len(given.text) > 1 and given.text[0] == "0" != given.text[1] != "." for given in _givens(terms)):
                reading.unread.append(":".join(given.text for given in _givens(terms)))
            words = [item for item in items[:start] if isinstance(item, Token)]
            reading.ratios.append(Ratio(tuple(terms), _ratio_names(words, len(terms))))
            return [item for item in items[:start] if not isinstance(item, Token)] + items[start + 2 * len(terms) - 1 :]
    return items


def _givens(terms: list[Term]) -> list[Given]:
    return [given for term in terms for given in term.givens()]


def _ratio_names(words: list[Token], count: int) -> tuple[Phrase, ...]:
    names: list[list[Token]] = [[]]
    for word in words:
        if "colon" in word.tags or "and" in word.tags or word.word == "to":
            names.append([])
        elif "fraction" not in word.tags:
            names[-1].append(word)
    found = [name for name in map(phrase, names) if name.keys]
    return tuple(found[-count:]) if len(found) >= count else ()


def _take_conversions(items: list[Item]) -> list[Item]:
    """ "1 box = 12 eggs" is a rate, and "1 h = 60 min" only a reminder."""
    for at, one in enumerate(items):
        if not (isinstance(one, Figure) and one.term and one.term.value == 1 and one.unit and not one.calculated):
            continue
        equals = next((p for p in range(at + 1, min(at + 4, len(items) - 1)) if "equals" in items[p].tags), None)
        if equals and isinstance(rate := items[equals + 1], Figure) and rate.term and rate.form == "plain":
            if rate.unit and rate.unit.dimension == one.unit.dimension != "things":
                if rate.term.value * rate.unit.size == one.unit.size:
                    alone = sum(isinstance(item, Figure) for item in items) == 2
                    return items[:at] + items[equals + 1 + (not alone) :]
                continue
            rate.per = replace(one.unit, doubtful=False)
            return items[:at] + items[equals + 1 :]
    return items


def _place_per(per: Per, reading: Reading) -> None:
    reading.unread += [given.text for given in per.count.givens()]
    reading.per = per.unit


def _add_number(figure: Figure, term: Term, clause: list[Item], at: int, reading: Reading) -> None:
    if term.value <= 0:
        reading.unread += [given.text for given in term.givens()]
        return
    before = clause[at - 1].tags if at else frozenset()
    bound = "bound" in before or ("than" in before and not figure.base.keys)
    bound = bound or any("bound_after" in word.tags for word in clause[at + 1 : at + 3])
    if figure.form == "plain":
        context = any("context" in word.tags for word in clause[max(at - 2, 0) : at])
        context = context or any("context_after" in word.tags for word in clause[at + 1 : at + 2])
        flags = (figure.soft, context, bound, figure.calculated, figure.unit_choices, figure.per_count)
        reading.quantities.append(Quantity(term, figure.unit, figure.per, figure.direction, figure.base, *flags))
    elif figure.form == "percent" and term.value == 1 and not figure.direction and not figure.base.keys:
        reading.tags |= {"whole_one"}
    elif (
        figure.form == "multiple"
        and term.value == 1
        and not figure.direction
        and (not figure.base.keys or "times" in before)
    ):
        reading.quantities.append(Quantity(term, Unit("parts", text="unit")))
    elif bound:
        reading.unread += [given.text for given in term.givens()]
    else:
        bare = figure.form == "fraction" and not figure.base.keys and any(c.isdigit() for c in _texts(term))
        reading.factors.append(Factor(term, figure.form, figure.per, figure.direction, figure.base, bare))


def _texts(term: Term) -> str:
    return "".join(given.text for given in term.givens())


def _question(blanks: list[Figure], words: list[Token], reading: Reading) -> Question:
    """ "how many hours?" has two blanks, the word and the mark, and asks one thing."""
    marks = sum(not blank.tags.isdisjoint(("mark", "command")) for blank in blanks)
    if len(blanks) - marks > 1 or len({blank.unit.text for blank in blanks if blank.unit}) > 1:
        reading.unread.append("two questions")
    # A question that calculates or leaves something out does not ask for its span.
    asks_factor = any(blank.form == "multiple" for blank in blanks)
    calculates = set() if reading.has_numbers or asks_factor else {"times", "divide"}
    reading.unread += [word.text for word in words if word.tags & {"excluding", *calculates} and word.word != "x"]
    form = next((blank.form for blank in blanks if blank.form != "plain"), "amount")
    if form == "amount":
        form = next((tag for tag in ("percent", "fraction") if any(tag in word.tags for word in words)), form)
    base = next((blank.base for blank in blanks if blank.base.text or blank.base.literal), NOTHING)
    if any("of" in blank.base.tags and blank.form == "share" for blank in blanks) and "total" not in base.tags:
        reading.unread.append('"? of", which may ask for a number or for a share')
    if form == "amount":
        reading.unread += [word.text for word in words if "fold" in word.tags and not reading.factors]
    question = Question(
        form,
        next((blank.unit for blank in blanks if blank.unit), None) or _unit_named(words, reading, blanks),
        next((blank.per for blank in blanks if blank.per), None),
        next((blank.direction for blank in blanks if blank.direction), 0),
        base,
        "counting" in reading.tags,
    )
    if reading.per and not question.per and not reading.quantities:
        question.per, reading.per = reading.per, None
    return question


def _unit_named(words: list[Token], reading: Reading, blanks: list[Figure]) -> Unit | None:
    """The unit of "total minutes?", "length in cm?" or 天数?. In "first day?" and "cost of pens?" there is none."""
    taken = [*(quantity.unit for quantity in reading.quantities), *(blank.per for blank in blanks), reading.per]
    used = {unit.text for unit in taken if unit}
    about = any(tag.startswith("about_") for tag in reading.tags)
    nouns = []
    for before, word, after in zip([END, *words], words, [*words[1:], END], strict=False):
        if word is END or word.text in used or "context" in word.tags or "name" in after.tags:
            continue
        governed = before.tags & {"of", "total", "context"} and before.word not in ("total", "in")
        plural = len(word.word) > 2 and is_plural(word) and (not governed or "counting" in before.tags)
        # "cm: ?" names a unit, and "Day: ?" a thing.
        set_apart = (before is END and after is END and len(word.word) < 3) or before.word == "in"
        if (unit := word.entry.unit) and (set_apart or plural or "number_of" in after.tags):
            return Unit(unit.dimension, unit.size, word.text)
        if (plural and not word.tags - {"plural"} and not about) or (
            "classifier" in word.tags and "number_of" in after.tags
        ):
            nouns.append(thing(word, doubtful="counting" not in before.tags))
    return nouns[0] if nouns else None
