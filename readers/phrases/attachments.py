"""Within a clause, gives each figure its "more" or "less", and the thing that it is compared with."""

from collections.abc import Iterator
from itertools import pairwise

from ...model.givens import UNITY
from .lexer import Token
from .noun_phrases import phrase
from .number_phrases import Constituent, NumberPhrase, Per, is_plural, thing
from .readings import NOTHING, AmountPhrase, Phrase
from .vocabulary import ANY

_DIRECTIONS = {"more": 1, "plus": 1, "less": -1, "minus": -1}
_ENDS_BASE = frozenset({"equals", "than", "colon"})
_RATIO_FORMS = {"percent": "percent", "fraction": "fraction", "discount": "discount", "tenths": "percent"}


def relate(clause: list[Constituent]) -> list[Constituent]:
    """Sets each figure's form, direction and base. Returns the figures and the words that none of them took."""
    taken: set[int] = set()
    figures = {at: item for at, item in enumerate(clause) if isinstance(item, NumberPhrase)}
    for at, figure in figures.items():
        _set_form(figure, clause, at)
    for at, item in enumerate(clause):
        if isinstance(item, Token) and not item.tags.isdisjoint(_DIRECTIONS):
            _set_direction(item, clause, at, figures)
    for at in reversed(figures):
        if at not in taken and figures[at].base is NOTHING:
            _set_base(figures[at], clause, at, taken)
    if len(figures) > 1:
        _mark_rates(clause, {at: figure for at, figure in figures.items() if at not in taken})
    if len(clause) > 1:
        taken.update(_mark_group_sizes(clause, figures))
    return [item for at, item in enumerate(clause) if at not in taken] if taken else clause


def _tags(clause: list[Constituent], at: int) -> frozenset[str]:
    return clause[at].tags if 0 <= at < len(clause) else frozenset()


def _set_form(figure: NumberPhrase, clause: list[Constituent], at: int) -> None:
    before, after = _tags(clause, at - 1), _tags(clause, at + 1)
    if not figure.term:
        # 折 and 成 are verbs too, so they count only beside the question.
        tags = {tag for item in clause for tag in item.tags if tag not in ("discount", "tenths")} | figure.tags | after
        figure.form = next((form for tag, form in _RATIO_FORMS.items() if tag in tags), figure.form)
        # In "x = ?" and "? (x)" the letter is the unknown.
        beside = [w for w in clause[max(at - 1, 0) : at + 2] if isinstance(w, Token) and w.word != "x"]
        if any("times" in word.tags for word in beside):
            figure.form = "multiple"
        elif not figure.unit and figure.form == "plain":
            is_of = (
                "mark" in figure.tags and "of" in after and not all(w.tags & {"of", "filler"} for w in clause[at + 1 :])
            )
            figure.form = "share" if is_of or "possessive" in before or "share_of" in tags else "plain"
    elif figure.unit and (not figure.unit.doubtful or figure.unit.scale != 1):
        figure.form = "plain"
    elif figure.unit and len(figure.unit.noun) == 1:
        # "3c" is three of whatever "c" is.
        figure.form, figure.unit = "multiple", None
    elif figure.per and "times" in after:
        return
    elif before & {"divide", "slash"} and figure.term.value:
        figure.term, figure.form, figure.unit = UNITY / figure.term, "multiple", None
    elif ("times" in after or "times" in before) and not _beside_figure(clause, at):
        figure.form, figure.unit = "multiple", None
    elif figure.form == "plain" and figure.term.value.denominator > 1 and ("possessive" in before or "of" in after):
        figure.form, figure.unit = "fraction", None


def _beside_figure(clause: list[Constituent], at: int) -> bool:
    """Whether the × joins this figure to a rate, as in "$5 each × 3"."""
    return any(isinstance(item, NumberPhrase) and item.per for item in clause[max(at - 3, 0) : at + 4])


def _set_direction(word: Token, clause: list[Constituent], at: int, figures: dict[int, NumberPhrase]) -> None:
    before = [f for place, f in figures.items() if place < at][-1:]
    after = [f for place, f in figures.items() if place > at][:1]
    if word.tags & {"plus", "minus"}:
        chosen = after if at + 1 in figures else []
    elif "weak" in word.tags:
        compares = any("than" in item.tags for item in clause[:at])
        adjacent = at + 1 in figures or (at + 2 in figures and "filler" in clause[at + 1].tags)
        chosen = after if adjacent and (compares or at == 0) else []
    else:
        chosen = (after or before) if word.entry.leads else (before or after)
    # In "3 × short", "twice the lower shelf" and "3/4 of the drop" the word is part of the base.
    is_in_base = not word.entry.leads and at - 1 not in figures and not _is_spelled_times(clause[at - 1])
    is_named = before and isinstance(previous := clause[at - 1], Token) and previous.word == "the"
    # In "a further 10% off" the word after the number decides.
    decides = not word.entry.leads and at - 1 in figures
    for figure in chosen:
        if (figure.form == "multiple" and is_in_base) or (figure.form != "plain" and figure.term and is_named):
            continue
        if decides or not figure.direction:
            figure.direction = next(sign for tag, sign in _DIRECTIONS.items() if tag in word.tags)


def _is_spelled_times(item: Constituent) -> bool:
    return isinstance(item, Token) and "times" in item.tags and len(item.word) > 1


def _set_base(figure: NumberPhrase, clause: list[Constituent], at: int, taken: set[int]) -> None:
    if not (places := _base_places(figure, clause, at)):
        return
    # Marks the figure as done, for a base that refers back to it.
    figure.base = Phrase()
    words = [item for place in places if isinstance(item := clause[place], Token)]
    literal = None
    for place in places:
        inner = clause[place]
        if isinstance(inner, NumberPhrase) and inner.term:
            if inner.form != "plain" and figure.term:
                # "half of a third of Ann", "全长的1/2的1/3"
                figure.term *= inner.term
                if inner.base is NOTHING:
                    _set_base(inner, clause, place, taken)
                figure.base = inner.base
                taken.update(places)
                return
            literal = AmountPhrase(inner.term, inner.unit)
            figure.per = figure.per or inner.per
    figure.base = phrase(words, literal)
    taken.update(places)


def _base_places(figure: NumberPhrase, clause: list[Constituent], at: int) -> list[int]:
    """Where the clause says what the figure is a multiple of, or more than."""
    is_factor = figure.form != "plain"
    if not is_factor and not figure.direction:
        return []
    if is_factor and "possessive" in _tags(clause, at - 1):
        return _run(clause, range(at - 2, -1, -1), literal=True)[::-1]
    share_of = next((place for place, item in enumerate(clause[:at]) if "share_of" in item.tags), None)
    if is_factor and share_of is not None and share_of < at - 1:
        return _run(clause, range(share_of + 1, at))
    than = next((place for place, item in enumerate(clause) if "than" in item.tags), None)
    offset = not is_factor and any(isinstance(item, NumberPhrase) and item.form != "plain" for item in clause)
    if offset:
        return []
    if than is not None and figure.direction:
        end = at if than < at else len(clause)
        places = _run(clause, range(than + 1, end), literal=True)
        while than < at and places and _tags(clause, places[-1]) & {"more", "less", "filler"}:
            places.pop()
        return places
    # In "rent - 40%" the dash only separates.
    operators = {"times", "divide", "slash"} if is_factor else {"plus", "minus"}
    if _tags(clause, at - 1) & operators and (left := _run(clause, range(at - 2, -1, -1))):
        return left[::-1]
    if not is_factor:
        return []
    start = at + 1
    skipped = {"times", "percent", "fraction", *(_DIRECTIONS if figure.direction else ())}
    while _tags(clause, start) & skipped:
        start += 1
    # "twice Ann" needs no "of", but in "20% tip" the word is no base.
    if figure.form == "multiple" or _tags(clause, start) & {"of", "as", "determiner"} or _is_literal(clause, start):
        return _run(clause, range(start, len(clause)), literal=True)
    return []


def _is_literal(clause: list[Constituent], at: int) -> bool:
    """ "20% off $50", "half 12"."""
    return at < len(clause) and isinstance(item := clause[at], NumberPhrase) and bool(item.term) and not item.direction


def _run(clause: list[Constituent], places: range, literal: bool = False) -> list[int]:
    """Words in that order, up to the next figure. A figure that comes before any noun is the base itself."""
    run: list[int] = []
    for place in places:
        item = clause[place]
        if isinstance(item, NumberPhrase):
            named = any(not clause[p].tags & {"of", "filler", "as", "total", "rest", "before"} for p in run)
            if not (
                literal and item.term and item.term.value > 0 and not item.direction and not named and not item.soft
            ):
                break
            literal = False
        elif isinstance(item, Per) or item.tags & _ENDS_BASE:
            break
        run.append(place)
    while run and _tags(clause, run[-1]) & {"context", "plus", "minus"} and places.step > 0:
        run.pop()
    return run


def _mark_group_sizes(clause: list[Constituent], figures: dict[int, NumberPhrase]) -> Iterator[int]:
    """ "groups of 5" and 5人一组 are rates. Yields the places of the figures that only named the group."""
    for at, figure in figures.items():
        if not figure.term or figure.per or figure.form != "plain":
            continue
        group, word = figures.get(at + 1), clause[at - 2] if at > 1 else None
        if group and group.soft and group.unit and group.unit.container and figure.unit:
            figure.per = group.unit
            yield at + 1
        elif isinstance(word, Token) and "of" in clause[at - 1].tags and is_plural(word):
            unit = thing(word, doubtful=False)
            figure.per = unit if unit.container else None


def _mark_rates(clause: list[Constituent], figures: dict[int, NumberPhrase]) -> None:
    """In "7 items at $200", "6 boxes of 12" and "two $20 bills" the second number is a rate."""
    for (start, first), (at, figure) in pairwise(figures.items()):
        if not figure.term or figure.per or first.per or figure.form != "plain" or first.form != "plain":
            continue
        if first.unit:
            groups = "of" in _tags(clause, at - 1) and first.unit.dimension in ("things", "parts")
            is_rate = groups or "at" in _tags(clause, at - 1)
        else:
            is_rate = at == start + 1 and figure.unit is not None and figure.unit.dimension != "things"
        if is_rate:
            figure.per = ANY
