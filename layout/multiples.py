"""Multiples, fractions, ratios and equal groups, drawn as equal units."""

from fractions import Fraction
from math import gcd, lcm
from typing import cast

from ..dsl.numbers import divide
from ..model.amount_texts import amount_text
from ..model.equations import Size
from ..model.formula_texts import formula_text, with_school_signs
from ..model.givens import Given, Operation, Term, written
from ..model.quantities import ONE, Quantity
from ..model.relations import Compare, Groups, Ratio, Scale
from ..solver.analysis import Analysis
from .homes import Homes
from .lengths import ZERO, Length
from .plan import Plan
from .sketch import Grid, Place

# A factor whose formula is longer than this is worked out in its label.
_LONGEST_FORMULA = 120


class Multiples:
    def __init__(self, homes: Homes, plan: Plan, analysis: Analysis) -> None:
        self._homes, self._plan, self._words, self._analysis = homes, plan, homes.words, analysis
        self._sketch = homes.sketch
        # The factors by their base. Bases are cut last, so that they give way to what a label needs.
        self.shares: dict[Quantity, list[Term]] = {}
        self._aligned: list[tuple[Place, Quantity, int]] = []

    def draw_scale(self, r: Scale) -> None:
        assert isinstance(r.base, Quantity)
        homes, phrase = self._homes, "multiple" if r.form == "multiple" else "share"
        text = self._words.say(phrase, factor=written(r.factor), base=homes.mention(r.base))
        place = self._draw_times(r.subject, r.factor, r.base, text, r.line, r.sign if r.offset else 0)
        if r.offset:
            step = self._words.say("more" if r.sign > 0 else "less", step=self._words.amount(r.offset, r.subject))
            ends = sorted((place.size, homes.length(r.base).times(r.factor)))
            self._sketch.mark(place.part(*ends), step, r.line, r.offset)

    def draw_share(self, r: Compare) -> None:
        """Draws "1/4 more" as five of the base's four units."""
        assert isinstance(r.step, Term) and isinstance(r.base, Quantity)
        homes, share = self._homes, r.step
        size, base = homes.length(r.subject), homes.length(r.base)
        grid = Grid(base.times(Fraction(1, share.value.denominator)), max(size, base))
        place = homes.divided(r.subject, grid.cuts | {min(size, base)}, r.line, grows=r.sign < 0)
        place.keep_count(grid)
        text = self._words.say(
            "share_more" if r.sign > 0 else "share_less", step=written(share), base=homes.mention(r.base)
        )
        self._sketch.mark(place.part(min(size, base), max(size, base)), text, r.line, share).is_amount = False
        homes.tie(place.part(ZERO, base), r.base, r.line)
        self.shares.setdefault(r.base, []).append(share)

    def draw_ratio(self, r: Ratio) -> None:
        homes, whole = self._homes, lcm(*(term.value.denominator for term in r.terms))
        # 100 : 75 is drawn in the units of 4 : 3.
        unit = homes.length(r.members[0]).times(
            divide(gcd(*(int(t.value * whole) for t in r.terms)), r.terms[0].value * whole)
        )
        places = [homes.divided(member, Grid(unit, homes.length(member)).cuts, r.line) for member in r.members]
        for at in range(1, len(places)):
            names = " : ".join(homes.mention(member) for member in r.members[at - 1 : at + 1])
            terms = " : ".join(map(written, r.terms[at - 1 : at + 1]))
            self._sketch.mark(places[at], self._words.say("ratio", names=names, terms=terms), r.line)
            shorter, longer = sorted(places[at - 1 : at + 1], key=lambda place: place.size)
            if not longer.inner_cuts and shorter.size.value < longer.size.value:
                longer.cut([shorter.size])
            homes.align(shorter, longer, r.line)

    def draw_groups(self, r: Groups) -> Place:
        """Returns the place of the total, over which a question may ask for the count."""
        homes, words, count, each = self._homes, self._words, r.count, r.each
        in_one_bar = count in self._plan.counts or (isinstance(count, Term) and each not in self._plan.own_rows)
        if not in_one_bar:
            return self._draw_product(r)
        size, total = homes.length(each), homes.length(r.total)
        grid = Grid(size, total)
        place = self._total(r, grid.cuts | ({size} if size.value < total.value else set()))
        place.keep_count(grid)
        if size.value > total.value and place.can_grow:
            # Less than one group: the rest of it is dashed.
            place.cut([size])
        if isinstance(each, Quantity):
            homes.put(place.part(ZERO, size), each, r.line)
            if isinstance(count, Term):
                self._sketch.mark(place, words.say("equal_parts", count=count.value), r.line, count).is_amount = False
        elif isinstance(count, Term):
            text = words.say("groups_of", count=written(count), each=words.amount(each, _measured(r)))
            self._sketch.mark(place, text, r.line, count, each)
        else:
            self._sketch.mark(
                place.part(ZERO, size), words.say("per_group", each=words.amount(each, _measured(r))), r.line, each
            )
        return place

    def _draw_product(self, r: Groups) -> Place:
        """Draws the total as a multiple of the bar for one side, by the side that is known."""
        if known := self._plan.known_sides.get(r):
            side: Size = known.question.parts[0]
            factor = self._analysis.formulas.of(known)
        else:
            side = factor = r.count if isinstance(r.count, Term) else cast(Term, r.each)
        base = r.count if side is r.each else r.each
        assert isinstance(base, Quantity)
        number = written(factor) if isinstance(factor, Given) and "%" not in factor.text else amount_text(factor.value)
        if (
            isinstance(factor, Operation)
            and not self._words.style.short
            and len(text := formula_text(factor)) <= _LONGEST_FORMULA
        ):
            number = f"({with_school_signs(text)})"
        text = self._words.say("multiple", factor=number, base=self._homes.mention(base))
        if isinstance(r.total, Quantity):
            return self._draw_times(r.total, factor, base, text, r.line)
        grid, cuts = self._units(factor, base)
        place = self._total(r, cuts)
        place.keep_count(grid)
        self._label_times(place, factor, base, text, r.line)
        return place

    def cut_bases(self) -> None:
        homes = self._homes
        for base, shares in self.shares.items():
            place = homes.of(base)
            cuts = Grid(
                place.size.times(Fraction(1, lcm(*(share.value.denominator for share in shares)))), place.size
            ).cuts
            # Where the units are too fine, the share itself is marked off.
            cuts = cuts or {place.size.times(share) for share in shares[:1] if share.value < 1}
            if place.inner_cuts <= cuts:
                place.cut(cuts)
        for place, base, line in self._aligned:
            homes.align(place, homes.of(base), line)

    def _total(self, r: Groups, cuts: set[Length]) -> Place:
        if isinstance(r.total, Quantity):
            return self._homes.divided(r.total, cuts, r.line)
        place = self._sketch.add_row(self._words.say("total_row"), self._homes.length(r.total), r.line)
        place.cut(cuts)
        self._sketch.mark(place, self._words.amount(r.total, _measured(r)), r.line, r.total)
        return place

    def _units(self, factor: Term, base: Quantity) -> tuple[Grid, set[Length]]:
        """Returns a multiple's units and cuts. Where there are too many, the first whole base stands for them."""
        size = self._homes.length(base)
        grid = Grid(size.times(Fraction(1, factor.value.denominator)), size.times(factor))
        return grid, grid.cuts or ({size} if factor.value > 1 else set())

    def _draw_times(
        self, subject: Quantity, factor: Term, base: Quantity, text: str, line: int, offset: int = 0
    ) -> Place:
        """`offset` is 1 if the subject is more than the multiple, and -1 if it is less."""
        homes = self._homes
        size, place = homes.length(base).times(factor), homes.of(subject)
        if offset or not homes.of(base).holds(place):
            grid, cuts = self._units(factor, base)
            place = homes.divided(subject, cuts | ({size} if offset else set()), line, offset < 0, homes.of(base).row)
            place.keep_count(grid)
        self._label_times(place.part(ZERO, size), factor, base, text, line)
        return place

    def _label_times(self, place: Place, factor: Term, base: Quantity, text: str, line: int) -> None:
        self._sketch.mark(place, text, line, factor).is_amount = False
        self.shares.setdefault(base, []).append(factor)
        shared = min(place.size, self._homes.length(base))
        if place.start + shared in place.row.cuts:
            self._aligned.append((place.part(ZERO, shared), base, line))


def _measured(r: Groups) -> Quantity:
    """Returns a quantity in the unit of the groups' total, or `ONE` for the draft's own."""
    return next((size for size in (r.total, r.each) if isinstance(size, Quantity)), ONE)
