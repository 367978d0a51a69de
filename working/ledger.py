"""What is known so far, and how any other length is made of that by adding and taking away."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from ..dsl.budget import arithmetic_steps, spend
from ..dsl.numbers import Number, divide
from ..model.echelon import LONG_SUM, Echelon, Form
from .found import Found

# How many times each known number counts.
Combination = dict[Found, Number]
Key = TypeVar("Key")


def plus(first: Mapping[Key, Number], second: Mapping[Key, Number], times: Number = 1) -> dict[Key, Number]:
    spend(2 + len(first) / 4 + sum(map(arithmetic_steps, second.values())) + len(second) * arithmetic_steps(times))
    total = dict(first)
    for key, value in second.items():
        total[key] = total.get(key, 0) + times * value
    return {key: value for key, value in total.items() if value}


def is_whole(combination: Combination) -> bool:
    return all(times.denominator == 1 for times in combination.values())


class Ledger:
    """Known numbers are the negative unknowns of a linear system, which eliminates the lengths before them."""

    def __init__(self, equalities: Iterable[Form]) -> None:
        self._system = Echelon()
        for form in equalities:
            self._system.add(form)
        self._known: list[Found] = []
        self._identities: list[Combination] = []
        self.forms: dict[Found, Form] = {}

    def combination(self, form: Form) -> Combination | None:
        """The shortest way that was found to make the length of known numbers."""
        return None if (found := self._any_combination(form)) is None else self._shortest(found)

    def _any_combination(self, form: Form) -> Combination | None:
        reduced, _ = self._system.reduce(form)
        if max(reduced, default=0) > 0:
            return None
        return {self._known[~unknown]: times for unknown, times in reduced.items()}

    def whole_combination(self, form: Form) -> Combination | None:
        combination = self.combination(form)
        return combination if combination and is_whole(combination) else None

    def learn(self, form: Form, value: Combination) -> Combination | None:
        """If the length was known another way too, returns the difference of the two ways, which is zero."""
        if list(value.values()) == [1]:
            self.forms.setdefault(next(iter(value)), form)
        identity = None
        if (before := self._any_combination(form)) is not None:
            self._identities.append(identity := plus(value, self._shortest(before), -1))
        # The new number takes the place of a long sum, or a long chain would shorten that sum again at every link.
        if before is None or len(before) > LONG_SUM:
            self._known += [found for found in value if found not in self._known]
            self._system.add(form | {~self._known.index(found): -times for found, times in value.items()})
        return identity

    @contextmanager
    def supposing(self) -> Iterator[None]:
        """What is learnt inside is forgotten after."""
        rows, known, identities, forms = len(self._system), len(self._known), len(self._identities), dict(self.forms)
        try:
            yield
        finally:
            self._system.truncate(rows)
            del self._known[known:], self._identities[identities:]
            self.forms = forms

    def _shortest(self, combination: Combination) -> Combination:
        """Trades terms for others by the identities, for as long as that makes less work."""
        effort, before = _effort(combination), None
        while effort != before and effort > (False, 1):
            before = effort
            spend(len(self._identities) * (1 + len(combination) / 20))
            for identity in self._identities:
                if identity.keys().isdisjoint(combination.keys()):
                    continue
                shared = [found for found in identity if found in combination]
                for times in dict.fromkeys(divide(-combination[found], identity[found]) for found in shared):
                    if _effort(other := plus(combination, identity, times)) < effort:
                        combination, effort = other, _effort(other)
                        break
        return combination


def _effort(combination: Combination) -> tuple[bool, int]:
    spend(1 + len(combination) / 2)
    return not is_whole(combination), sum(1 if times in (1, -1) else 2 for times in combination.values())
