"""The unit method: call one length a unit, count the others in it, and find what some number of units comes to."""

from dataclasses import dataclass, replace
from math import gcd, lcm

from ..dsl.numbers import Number, exact
from .combiner import Combiner
from .found import Found, NoWorking, NumberStyle, divided, in_order, multiplied
from .ledger import Combination, plus
from .things import Multiplication, Thing

# A base of more units than this is taken as one whole, as is the base of a percentage or a decimal.
_MOST_UNITS = 30


@dataclass(frozen=True)
class Outcome:
    """`lengths` are now known. Where only a quotient is asked, `shares` are its two terms, and nothing is known."""

    lengths: list[tuple[Thing, Found]]
    shares: list[Found]
    effort: tuple[int, Number]
    unit: str


class UnitMethod:
    """One try, with `base` as the length that the others are counted in."""

    def __init__(self, combiner: Combiner, multiples: list[Multiplication], base: Thing, unit: str) -> None:
        self._combiner, self._words = combiner, combiner.words
        self._multiples, self._base, self._unit = multiples, base, unit
        self._style: NumberStyle = "decimal"

    def solve(self, goals: list[Thing]) -> Outcome | None:
        """A first count, with the base as one unit, shows how many units make every count whole."""
        try:
            if not (first := self._count(1, goals)):
                return None
            used = in_order(first.shares or [first.lengths[0][1]])
            size = lcm(*(found.value.denominator for found in used if found.share))
            factors = [f for share in used if share.share for f in share.operands + share.after if not f.share]
            styles = {f.style for f in factors if f.style == "percent" or f.value.denominator > 1}
            if styles - {"fraction"} or size > _MOST_UNITS:
                self._unit = ""
                self._style = "percent" if "percent" in styles else "decimal" if "decimal" in styles else "fraction"
                return self._count(1, goals)
            return first if size == 1 else self._count(size, goals)
        except NoWorking:
            return None

    def _count(self, size: int, goals: list[Thing]) -> Outcome | None:
        ledger = self._combiner.ledger
        start = self._start(size)
        counted, waiting = [(self._base, start)], list(self._multiples)
        with ledger.supposing():
            equation = ledger.learn(self._base.form, {start: 1})
            while not equation or not _units_in(equation):
                if len(goals) == 2 and len(shares := [s for _, s in self._shares_of(goals)]) == 2:
                    return Outcome([], shares, (_lines(shares), 0), self._unit)
                if not (step := self._next(waiting)):
                    return None
                thing, value = step
                if len(value) == 1 and (share := next(iter(value))).share and value[share] == 1:
                    counted.append((thing, share))
                    ledger.forms.setdefault(share, thing.form)
                # The equation is no rule for counting: it would let an amount stand for units.
                with ledger.supposing():
                    equation = ledger.learn(thing.form, value)
                if not equation or not _units_in(equation):
                    ledger.learn(thing.form, value)
            if len(counted) > 1:
                counted += self._shares_of(goals)
            one = self._one(equation, start)
        lengths = [(thing, self._length(thing, share, one)) for thing, share in counted]
        return Outcome(lengths, [], (_lines([lengths[0][1]]), one.value), self._unit)

    def _start(self, size: int) -> Found:
        """ "Ann = 1 unit", or "Price = 100%"."""
        name = self._base.name
        title = name if self._unit else self._words("whole", name=name or self._words("one_whole"))
        return Found(size, title, self._style, stated=bool(title), share=True, unit=self._unit)

    def _shares_of(self, things: list[Thing]) -> list[tuple[Thing, Found]]:
        shares = []
        for thing in things:
            combination = self._combiner.ledger.whole_combination(thing.form)
            if combination and all(found.share for found in combination):
                share = self._combiner.total(combination, thing.name)
                shares.append((thing, share if share in combination else self._share(share, thing.name)))
        return shares

    def _next(self, waiting: list[Multiplication]) -> tuple[Thing, Combination] | None:
        for forward in (True, False):
            for multiple in waiting:
                source, target = (multiple.base, multiple.product) if forward else (multiple.product, multiple.base)
                if combination := self._combiner.ledger.whole_combination(source.form):
                    waiting.remove(multiple)
                    return target, self._scaled(combination, source, multiple.factor, target, forward)
        return None

    def _scaled(self, value: Combination, source: Thing, factor: Found, target: Thing, forward: bool) -> Combination:
        """Three times "1 unit and 5" is three units and three fives."""
        shares, amounts = _split(value)
        if _size(shares) < 0 and not forward:
            # Dividing "21 less 2 units" is solving equations by substitution.
            raise NoWorking
        scale, scaled = multiplied if forward else divided, Combination()
        is_mixed, name = bool(shares and amounts), target.name or self._words("each")
        if shares:
            sign = 1 if _size(shares) >= 0 else -1
            part = self._combiner.total(plus({}, shares, sign), "")
            part = part if part in shares else self._share(part, "" if is_mixed else source.name)
            share = self._scaled_share(part, factor, forward, "" if is_mixed else target.name)
            if is_mixed and self._unit and factor.value != 1:
                units = self._words.plural(self._unit)
                share = replace(
                    share, name=self._words("units_in" if sign > 0 else "units_off", units=units, name=name)
                )
            scaled[share] = sign
        if amounts:
            sign = 1 if _size(amounts) >= 0 else -1
            amounts = plus({}, amounts, sign)
            part = self._combiner.total(amounts, self._combiner.name_of(amounts) or self._words("known_together"))
            title = self._words("amount_in" if sign > 0 else "amount_off", name=name) if is_mixed else name
            scaled[scale(part, factor, title)] = sign
        return scaled

    def _scaled_share(self, part: Found, factor: Found, forward: bool, name: str) -> Found:
        """Three fifths of five units, or 20% of the whole, is read off with no calculation."""
        found = multiplied(part, factor, "") if forward else divided(part, factor, "")
        if factor.value == 1 and not found.operator:
            return found
        if not self._unit and part.value == 1 and forward:
            return Found(factor.value, style=self._style, after=(part, factor), share=True, origin=found)
        if self._unit and part.value == (factor.value.denominator if forward else factor.value.numerator):
            found = Found(found.value, stated=bool(name), after=(part, factor), origin=found)
        return self._share(found, name)

    def _share(self, found: Found, name: str, amount: Found | None = None) -> Found:
        """A count of units or a percentage, named for its length, or else for the `amount` that it matches."""
        if self._unit:
            fallback = self._words("number_of", things=self._words.plural(self._unit))
            return replace(found, name=name or fallback, share=True, unit=self._unit if name else "")
        if name:
            name = self._words(f"as_{self._style}", name=name)
        else:
            name = (
                self._words(f"matching_{self._style}", value=amount.text) if amount else self._words("shares_together")
            )
        return replace(found, name=name, share=True, style=self._style)

    def _one(self, equation: Combination, start: Found) -> Found:
        """From "these units are those amounts", the size of one unit."""
        multiple = lcm(*(times.denominator for times in equation.values()))
        common = gcd(*(int(times * multiple) for times in equation.values())) * (1 if _units_in(equation) > 0 else -1)
        shares, amounts = _split({found: exact(times * multiple) // common for found, times in equation.items()})
        amounts = {found: -times for found, times in amounts.items()}
        if _size(amounts) <= 0:
            raise NoWorking
        if not self._unit:
            amount = self._combiner.total(amounts, self._combiner.name_of(amounts) or self._words("matching_amount"))
            return divided(amount, self._matching(shares, amount), self._base.name or self._words("each"))
        count = Found(shares[start]) if list(shares) == [start] and start.value == 1 else self._matching(shares)
        name = self._words.counted(count.text, self._unit)
        amount = self._combiner.total(amounts, name, largest_first=True)
        if amount in amounts:
            amount = Found(amount.value, name, amount.style, stated=True, after=(amount,), origin=amount)
        amount = replace(amount, after=(start, count, *amount.after))
        return divided(amount, Found(count.value, origin=count), self._words.counted("1", self._unit))

    def _matching(self, shares: Combination, amount: Found | None = None) -> Found:
        count = self._combiner.total(shares, "")
        return count if count in shares else self._share(count, "", amount)

    def _length(self, thing: Thing, share: Found, one: Found) -> Found:
        if share.value == 1:
            return multiplied(one, Found(1, origin=share) if share.origin or share.operator else Found(1), one.name)
        name = thing.name or self._words.counted(share.text, self._unit or self._words.unit(0))
        return replace(multiplied(one, share, name), after=(one,))


def _split(combination: Combination) -> list[Combination]:
    """The shares, and the amounts."""
    return [{found: times for found, times in combination.items() if found.share is kind} for kind in (True, False)]


def _size(combination: Combination) -> Number:
    return sum(found.value * times for found, times in combination.items())


def _units_in(combination: Combination) -> Number:
    return _size(_split(combination)[0])


def _lines(goals: list[Found]) -> int:
    """A division of counts is harder to see in the figure than any other line."""
    return sum(1 + (found.share and found.operator == "÷") for found in in_order(goals) if found.operator)
