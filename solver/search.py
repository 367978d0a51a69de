"""Finds each answer from the labels' facts, adopting conventions only while it is still open."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ..dsl.numbers import Number
from .conventions import Assumption, conventions
from .facts import Ask, Fact, linear_form
from .linear import Echelon, Form, ratio
from .meaning import Board


@dataclass(slots=True, eq=False)
class Finding:
    """An answer, with the labels' facts and the assumptions that it follows from."""

    ask: Ask
    value: Number
    facts: tuple[Fact, ...]
    assumptions: tuple[Assumption, ...]


class Search:
    def __init__(self, board: Board, admits: Callable[[list[Assumption]], bool] | None = None) -> None:
        """`admits` may refuse assumptions for a reason that equations do not show: a length of zero or less."""
        self.board, self._admits = board, admits
        self.system = Echelon()
        self.adopted: list[Assumption] = []
        self._untried = conventions(board)
        self.consistent = all(self.system.add(self.form(f), 1 << place) for place, f in enumerate(board.facts))
        # How many of the labels' facts say something new.
        self.rank = len(self.system)

    def restarted(self) -> "Search":
        """One that has adopted nothing yet, and can be taken further without changing this one."""
        return Search(self.board, self._admits)

    def form(self, fact: Fact) -> Form:
        return linear_form(fact.left, fact.right, self.board.diagram.origins)

    def quotient(self, ask: Ask) -> tuple[Form, Form]:
        origins = self.board.diagram.origins
        return linear_form(ask.numerator, (), origins), linear_form(ask.denominator, (), origins)

    def find(self, ask: Ask) -> Finding | None:
        numerator, denominator = self.quotient(ask)
        sources = 0
        while True:
            numerator, sources = self.system.reduce(numerator, sources)
            denominator, sources = self.system.reduce(denominator, sources)
            if (value := ratio(numerator, denominator)) is not None:
                return self._finding(ask, value, sources)
            if not self.adopt_next():
                return None

    def adopt_next(self) -> bool:
        """Adopts the next convention that says something new and contradicts nothing."""
        for assumption in self._untried:
            size = len(self.system)
            fits = self._assume(assumption, len(self.adopted)) and len(self.system) > size
            if fits and (not self._admits or self._admits([*self.adopted, assumption])):
                self.adopted.append(assumption)
                return True
            self.system.truncate(size)
        return False

    def _assume(self, assumption: Assumption, place: int) -> bool:
        source = 1 << (len(self.board.facts) + place)
        return all(self.system.add(self.form(fact), source) for fact in assumption)

    def _finding(self, ask: Ask, value: Number, sources: int) -> Finding:
        count = len(self.board.facts)
        used = [place for place in range(len(self.adopted)) if sources >> (count + place) & 1]
        if 1 < len(used) <= _MINIMISED:
            for place in reversed(list(used)):
                if (fewer := self._sources_with(ask, [p for p in used if p != place])) is not None:
                    sources = fewer
                    used.remove(place)
            self._restore(range(len(self.adopted)))
        facts = tuple(fact for place, fact in enumerate(self.board.facts) if sources >> place & 1)
        return Finding(ask, value, facts, tuple(self.adopted[place] for place in used))

    def _sources_with(self, ask: Ask, places: list[int]) -> int | None:
        self._restore(places)
        (numerator, above), (denominator, below) = map(self.system.reduce, self.quotient(ask))
        return None if ratio(numerator, denominator) is None else above | below

    def _restore(self, places: Iterable[int]) -> None:
        self.system.truncate(self.rank)
        for place in places:
            self._assume(self.adopted[place], place)


# Dropping assumptions one at a time costs the square of their number.
_MINIMISED = 16
