"""Decides what the bars measure, and which numbers count something else: boxes, hours, equal parts."""

from collections import Counter, defaultdict
from itertools import chain

from ...dsl.budget import spend
from ...dsl.numbers import Number, divide
from ...language import is_ideographic, joined_by
from ...model.givens import Term, constant
from ...model.units import Unit
from ..phrases import ANY, AmountPhrase, QuestionPhrase
from ..phrases.vocabulary import TIMES, vocabulary
from .board import Board, PlacedLabel
from .unclear import doubt


def alike(a: Unit, b: Unit) -> bool:
    """Whether two units count the same kind of thing."""
    if a.dimension != "things" or b.dimension != "things":
        return a.dimension == b.dimension
    if not a.noun or not b.noun or not is_ideographic(a.noun):
        return a.noun == b.noun != ""
    first, second = _without_generic(a.noun), _without_generic(b.noun)
    if not first or not second:
        return a.noun[0] == b.noun[0]
    return first in second or second in first or first[:2] == second[:2]


def _is_same(a: Unit, b: Unit) -> bool:
    return a.dimension == b.dimension != "things" and a.size == b.size


def _without_generic(noun: str) -> str:
    entry = vocabulary().entries.get((noun[0],))
    return noun[1:] if entry and "generic" in entry.tags else noun


def is_known(unit: Unit | None) -> bool:
    return unit is not None and not unit.doubtful


def hints(tags: frozenset[str]) -> list[str]:
    """The dimensions that words such as "cost" and "how long" suggest."""
    found = sorted([tag.removeprefix("about_") for tag in tags if tag.startswith("about_")])
    return [*found, "days", "months"] if "time" in found else found


def hinted(board: Board, label: PlacedLabel) -> list[str]:
    own, named = hints(label.reading.tags), hints(board.names[label.rows[0]].reading.tags)
    return [dimension for dimension in own if dimension in named] or own or named


class Units:
    """`unit` is the bars' own. Any other gets an item of its own wherever it is used."""

    def __init__(self, board: Board) -> None:
        self._board = board
        readings = [label.reading for label in board.labels]
        self.questions = [r.question for r in readings if r.question]
        self._amounts = [q for r in readings for q in r.quantities]
        self.rates = [q for q in self._amounts if q.per]
        others = [f.per for r in readings for f in r.factors] + [r.per for r in readings]
        pers = [(rate.per, rate.unit) for rate in self.rates] + [(q.per, q.unit) for q in self.questions]
        self._pers = list({(per, of) for per, of in [*pers, *((per, None) for per in others)] if per and per != ANY})
        self._hinted = [d for label in board.labels if label.reading.question for d in hinted(board, label)]
        figures = [(label, q) for label in board.labels for q in label.reading.quantities]
        for _, quantity in figures:
            if quantity.unit_choices:
                self._settle_calculation(quantity, [q.unit for _, q in figures if q is not quantity and not q.context])
        figures += [(label, f.base.literal) for label in board.labels for f in label.reading.factors if f.base.literal]
        self.dimension = self._dimension(figures)
        own = [q.unit for label, q in figures if q.unit and not q.soft and not self.is_count(label, q)]
        self.in_use = list(dict.fromkeys(own))
        self.nouns = [unit for unit in self.in_use if unit.noun and not unit.doubtful]
        self.unit = self._own_unit(own)

    def name_hinted_units(self) -> None:
        """ "How long?" asks for hours where the bars measure miles, at so many miles an hour."""
        written = [u for label in self._board.labels for q in label.reading.quantities for u in (q.unit, q.per) if u]
        signs = {u.text for u in written if len(u.text) == 1 and u.dimension == "money" and u.text in "$£€¥₹"}
        for label in self._board.labels:
            question = label.reading.question
            if question and question.unit and any(_is_same(question.unit, unit) for unit in written):
                # Beside "29 in", "? in" asks for inches.
                question.unit = question.unit._replace(doubtful=False)
            if question and len(signs) > 1:
                self._board.doubt(label, doubt("currencies", signs=joined_by("name.both", sorted(signs))))
            if question and "about_rate" in label.reading.tags and not question.per:
                # "speed?" beside "3 hours"
                beside = (q.unit for other in self._board.sharing(label) for q in other.reading.quantities)
                question.per = next((u for u in beside if u and self.dimension != u.dimension in TIMES), None)
            if question and not is_known(question.unit) and not question.per and question.form == "amount":
                about = hinted(self._board, label)
                if {"length", "time"} <= {u.dimension for u in written} & set(about):
                    self._board.doubt(label, doubt("length-or-time"))
                elif self.dimension not in about and "rate" not in about:
                    question.unit = next((u for hint in about for u in written if u.dimension == hint), question.unit)

    def is_item(self, unit: Unit | None) -> bool:
        """Whether some label says "per" this unit."""
        if not unit or not self._pers:
            return False
        return any(alike(unit, per) and not (of and of.noun == unit.noun != per.noun) for per, of in self._pers)

    def is_own(self, unit: Unit | None) -> bool:
        """Whether an amount in this unit is a plain length."""
        if self.is_item(unit):
            return False
        return unit is None or unit.doubtful or unit.dimension == self.dimension

    def is_count(self, label: PlacedLabel, quantity: AmountPhrase) -> bool:
        """Whether the words alone show that the number counts something else than the bars do."""
        if quantity.per:
            return not self.is_own(quantity.unit)
        question = label.reading.question
        if question and question.per and "shared" in label.reading.tags and not quantity.unit:
            return True
        if not self.is_own(quantity.unit) or self._holds_what_is_asked(quantity.unit):
            return True
        return self._is_multiplied(label, quantity) or self._repeats(label, quantity)

    def _holds_what_is_asked(self, unit: Unit | None) -> bool:
        """Boxes, where the question and other amounts are in apples."""
        if not unit or not unit.container:
            return False
        asked = [q.unit for q in self.questions if q.unit and q.unit.noun and not q.unit.container]
        spend(len(self._amounts) * len(asked))
        amounts = (q.unit for label in self._board.labels for q in label.reading.quantities if q.unit) if asked else ()
        return any(alike(noun, amount) for amount in amounts for noun in asked)

    def _repeats(self, label: PlacedLabel, quantity: AmountPhrase) -> bool:
        """Whether the span is drawn as that many copies of a rate's span, as "11 boys" is of "9 each"."""
        if not quantity.unit or quantity.unit.dimension != "things" or quantity.term.value == 1 or not self.rates:
            return False
        drawn, parts = self._board.diagram.drawn, len(self._board.equal_parts(label))
        for other in self._board.braces[label.rows[0]]:
            rate = next((q for q in other.reading.quantities if q.per), None)
            if rate and other is not label and not (rate.unit and rate.unit.noun == quantity.unit.noun):
                copies = parts if other.extent == label.extent else divide(drawn(*label.extent), drawn(*other.extent))
                if copies == quantity.term.value:
                    return True
        return False

    def amount(self, quantity: AmountPhrase) -> Term:
        """The number in the bars' own unit."""
        size = self.size(quantity.unit)
        return quantity.term if size == self.unit.size else quantity.term * constant(divide(size, self.unit.size))

    def are_mixed(self) -> bool:
        """Whether the labels measure the bars in units of more than one size."""
        if self.dimension == "things":
            return False
        figures = chain[AmountPhrase | QuestionPhrase](self._amounts, self.questions)
        return any(f.unit and f.unit.dimension == self.dimension and f.unit.size != self.unit.size for f in figures)

    def size(self, unit: Unit | None) -> Number:
        """A number with no unit of its own, or only a 万, is in the bars' unit."""
        if unit and unit.dimension == self.dimension and (not unit.doubtful or unit.dimension != "things"):
            return unit.size
        return self.unit.size if not unit or unit.scale == 1 else unit.scale * divide(self.unit.size, self.unit.scale)

    def _is_multiplied(self, label: PlacedLabel, quantity: AmountPhrase) -> bool:
        """The 5 of "5 books, 3 gold each", but not the 36 of "36 apples, 4 apples each, how many bags?"."""
        rate = next((q for q in label.reading.quantities if q.per and q is not quantity), None)
        if not rate or not rate.per or quantity.direction:
            return False
        question = label.reading.question
        if question and question.unit and (question.counting or self.is_item(question.unit)):
            asks_total = rate.unit is not None and alike(rate.unit, question.unit)
            if not asks_total and question.unit.dimension in ("things", *TIMES):
                return False
        if any(q.unit and alike(q.unit, rate.per) for q in label.reading.quantities if not q.per):
            return False
        if not quantity.unit:
            return is_known(rate.unit) and rate.per == ANY and not (question and question.counting)
        if rate.unit:
            return not alike(rate.unit, quantity.unit)
        return not self._asks_for_other_things(label, quantity.unit)

    def _asks_for_other_things(self, label: PlacedLabel, unit: Unit) -> bool:
        """ "36 apples, 4 each" is a total where its span asks "how many bags?"."""
        asked = [q.unit for other in self._board.sharing(label) if (q := other.reading.question) and q.unit]
        named = self._board.names[label.rows[0]].reading.subject.keys
        return any(not alike(unit, u) and u.noun not in named and (u.container or unit.noun in named) for u in asked)

    def _settle_calculation(self, quantity: AmountPhrase, others: list[Unit | None]) -> None:
        """The unit of "3 toppings × $2" is the one that the draft asks for or measures in."""
        choices = quantity.unit_choices
        used = [unit for unit in [*(q.unit for q in self.questions), *others] if unit]
        preferred = sorted(choices, key=lambda u: (u.dimension != "money", u.dimension in TIMES, u is not choices[-1]))
        asked = (u for other in used for u in preferred if alike(u, other))
        quantity.unit = unit = next(asked, preferred[0] if preferred[0].dimension == "money" else choices[-1])
        # "2 h × 60" has converted itself.
        numbers = {given.value for given in quantity.term.givens()}
        for other in used:
            if alike(unit, other) and unit.size != other.size and divide(unit.size, other.size) in numbers:
                quantity.unit = other

    def _dimension(self, figures: list[tuple[PlacedLabel, AmountPhrase]]) -> str:
        votes: dict[str, int] = defaultdict(int)
        weak: dict[str, int] = defaultdict(int)
        bare = False
        for label, q in reversed(figures):
            if self.is_item(q.unit) or q.soft or (not q.per and self._is_multiplied(label, q)):
                continue
            if not q.unit or q.unit.doubtful:
                bare = True
            elif q.unit.dimension != "parts":
                counts_parts = not q.per and q.term.value == len(self._board.equal_parts(label))
                (weak if counts_parts or q.context or label.is_name else votes)[q.unit.dimension] += 1
        asked = [q.unit.dimension for q in self.questions if is_known(q.unit) and q.unit and not self.is_item(q.unit)]
        for dimension in asked + self._hinted:
            if dimension in votes or (dimension in weak and not bare and not votes):
                return dimension
        if not votes and bare:
            return next((dimension for dimension in asked if dimension != "parts"), "things")
        ranked = votes or weak
        return max(ranked, key=lambda d: (d not in TIMES, ranked[d], d != "things"), default="things")

    def _own_unit(self, own: list[Unit]) -> Unit:
        """The commonest unit; among equals the smallest, except that money stays in whole dollars."""
        units = [unit for unit in own if unit.dimension == self.dimension and (not unit.doubtful or unit.scale != 1)]
        if not units:
            asked = (q.unit for q in self.questions if q.unit and q.unit.dimension == self.dimension)
            return next((unit for unit in asked if self.is_own(unit)), Unit(self.dimension))
        unit = units[0]
        if any(other.size != unit.size for other in units):
            sizes = Counter(other.size for other in units)
            unit = max(units, key=lambda u: (sizes[u.size], self.dimension == "money" and u.size == 1, -u.size))
        # 12万元 stays in 万元, as its answer does. "2 dozen" and "3 million" are plain numbers.
        if unit.scale != 1 and (unit.doubtful or not is_ideographic(unit.text)):
            return unit._replace(size=divide(unit.size, unit.scale), scale=1, text="")
        return unit
