"""Writes a sum of known numbers one operation at a time, through parts of the figure that have a name."""

from collections.abc import Iterable
from math import inf

from ..dsl.numbers import Number
from ..model.echelon import Echelon, Form
from .found import Found, NoWorking, added, multiplied, subtracted
from .ledger import Combination, Ledger, plus
from .things import Thing, Things
from .words import WorkingWords

# More equal counts than this are multiplied, not added.
_MOST_REPEATS = 5


class Combiner:
    def __init__(self, sorted_things: Things, things: Iterable[Thing], words: WorkingWords) -> None:
        """`things` are the lengths that a line may find, those with the best names first."""
        self.words, self.ledger = words, Ledger(sorted_things.equalities)
        self._in_drawn_order = sorted_things.are_drawn
        self._matching = Echelon()
        for form in sorted_things.equalities:
            self._matching.add(form)
        self._parts: dict[object, Thing] = {}
        for thing in things:
            self._parts.setdefault(self._key(thing.form), thing)
        for form, found in sorted_things.amounts:
            self.ledger.learn(form, {found: 1})

    def find(self, thing: Thing) -> Found | None:
        """The thing, if known numbers add up to it."""
        if not (combination := self.ledger.whole_combination(thing.form)):
            return None
        if _terms(combination) > 2 and thing.rows and all(self.ledger.whole_combination(r.form) for r in thing.rows):
            total = added([found for row in thing.rows if (found := self.find(row))], thing.name)
            self.ledger.learn(thing.form, {total: 1})
            return total
        if _terms(combination) > 2:
            combination = self._through_parts(combination)
        return self._learnt(thing, combination)

    def name_of(self, combination: Combination) -> str:
        thing = self._parts.get(self._key(form)) if (form := self._form(combination)) else None
        return thing.name if thing else ""

    def total(self, combination: Combination, name: str, largest_first: bool = False) -> Found:
        if len(combination) == 1 and (first := next(iter(combination.items())))[1] > 0:
            return multiplied(first[0], Found(first[1]), name)
        kept: list[Found] = []
        taken: list[Found] = []
        for found in sorted(combination, key=self._place):
            (kept if combination[found] > 0 else taken).extend(self._repeated(found, abs(int(combination[found]))))
        if not kept:
            raise NoWorking
        if taken or largest_first:
            kept.sort(key=lambda found: -found.value)
        if not taken:
            return added(kept, name)
        return subtracted(self._sum(kept, "known_together"), self._sum(taken, "taken_together"), name)

    def _place(self, found: Found) -> int:
        """Addends go in the figure's order, or for macros in that in which they came to be known."""
        if self._in_drawn_order:
            return max(self.ledger.forms.get(found, ()), default=0)
        return next((place for place, known in enumerate(self.ledger.forms) if known is found), len(self.ledger.forms))

    def _learnt(self, thing: Thing, combination: Combination) -> Found:
        found = self.total(combination, thing.name or self.words("each"))
        if found not in combination:
            self.ledger.learn(thing.form, {found: 1})
        return found

    def _through_parts(self, combination: Combination) -> Combination:
        """Finds the named parts of a long sum first, the simplest before those that hold them."""
        parts = {thing: self.ledger.whole_combination(thing.form) for thing in self._parts.values() if thing.proper}
        for thing in sorted(parts, key=lambda thing: _terms(parts[thing] or {})):
            if not (part := self.ledger.whole_combination(thing.form)) or _terms(part) < 2:
                continue
            for sign in (1, -1):
                rest = plus(combination, part, -sign)
                if rest and all(0 < sign * times / combination.get(found, inf) <= 1 for found, times in part.items()):
                    combination = plus(rest, {self._learnt(thing, part): sign})
                    break
        return combination

    def _repeated(self, found: Found, times: int) -> list[Found]:
        if found.share and times <= _MOST_REPEATS:
            return [found] * times
        name = self.name_of({found: times}) or self.words("repeated", number=times, value=found.text)
        return [multiplied(found, Found(times), name)]

    def _sum(self, parts: list[Found], fallback: str) -> Found:
        if len(parts) == 1:
            return parts[0]
        if parts[0].share:
            return added(parts, self.words("shares_together"))
        total = added(parts, self.name_of(dict.fromkeys(parts, 1)) or self.words(fallback))
        if form := self._form(dict.fromkeys(parts, 1)):
            self.ledger.learn(form, {total: 1})
        return total

    def _form(self, combination: Combination) -> Form:
        form: Form = {}
        for found, times in combination.items():
            if found not in self.ledger.forms:
                return {}
            form = plus(form, self.ledger.forms[found], times)
        return form

    def _key(self, form: Form) -> object:
        return frozenset(self._matching.reduce(form)[0].items())


def _terms(combination: Combination) -> Number:
    return sum(max(times, -times) for times in combination.values())
