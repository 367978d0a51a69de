"""Multiples, fractions, ratios and equal groups, drawn as equal units."""

from fractions import Fraction
from math import lcm

from ..dsl import Numeral, format_number, format_numeral
from .canvas import ZERO, Place
from .formulas import with_school_signs
from .homes import Homes, grid
from .plan import Plan
from .relations import Compare, Groups, Quantity, Ratio, Scale, Size
from .system import Factor


class Multiples:
    def __init__(self, homes: Homes, plan: Plan) -> None:
        self._homes, self._plan, self._words = homes, plan, homes.words
        # The factors by their base. Bases are cut last, so that they give way to what a label needs.
        self.shares: dict[Quantity, list[Fraction]] = {}
        self._aligned: list[tuple[Place, Quantity, int]] = []

    def draw_scale(self, r: Scale) -> None:
        phrase = "multiple" if r.factor.form == "decimal" else "share"
        text = self._words.say(phrase, factor=format_numeral(r.factor), base=self._homes.mention(r.base))
        offset = r.offset.value if r.offset else ZERO
        place = self._draw_times(r.subject, r.factor.value, r.base, text, r.line, offset)
        if r.offset:
            step = self._words.amount(r.offset, r.subject)
            ends = sorted((place.size, place.size - offset))
            self._homes.canvas.tag(
                place.part(*ends), self._words.say("more" if offset > 0 else "less", step=step), r.line
            )

    def draw_share(self, r: Compare, share: Numeral) -> None:
        """ "1/4 more" is five of the base's four units."""
        homes = self._homes
        size, base = homes.length(r.subject), homes.length(r.base)
        cuts = grid(base / share.value.denominator, max(size, base)) | {min(size, base)}
        place = homes.divided(r.subject, cuts, r.line, grows=r.sign < 0)
        phrase = "share_more" if r.sign > 0 else "share_less"
        text = self._words.say(phrase, step=format_numeral(share), base=homes.mention(r.base))
        homes.canvas.tag(place.part(min(size, base), max(size, base)), text, r.line)
        homes.tie(place.part(ZERO, base), r.base, r.line)
        self.shares.setdefault(r.base, []).append(share.value)

    def draw_ratio(self, r: Ratio) -> None:
        homes, whole = self._homes, lcm(*(term.value.denominator for term in r.terms))
        unit = homes.length(r.members[0]) / r.terms[0].value / whole
        places = [homes.divided(member, grid(unit, homes.length(member)), r.line) for member in r.members]
        for at in range(1, len(places)):
            names = " : ".join(homes.mention(member) for member in r.members[at - 1 : at + 1])
            terms = " : ".join(map(format_numeral, r.terms[at - 1 : at + 1]))
            homes.canvas.tag(places[at], self._words.say("ratio", names=names, terms=terms), r.line)
            shorter, longer = sorted(places[at - 1 : at + 1], key=lambda place: place.size)
            homes.align(shorter, longer, r.line)

    def draw_groups(self, r: Groups, factor: Factor | None) -> Place:
        """The place of the total, over which a question may ask for the count."""
        homes, words, count, each = self._homes, self._words, r.count, r.each
        in_one_bar = count in self._plan.counts or (isinstance(count, Numeral) and each not in self._plan.own_rows)
        if not in_one_bar:
            return self._draw_product(r, factor)
        size, total = homes.length(each), homes.length(r.total)
        place = self._total(r, grid(size, total) | ({size} if size < total else set()))
        if size > total and place.can_grow:
            # Less than one group: the rest of it is dashed.
            place.cut([size])
        if isinstance(each, Quantity):
            homes.put(place.part(ZERO, size), each, r.line)
            if isinstance(count, Numeral):
                homes.canvas.tag(place, words.say("equal_parts", count=count.value), r.line)
        elif isinstance(count, Numeral):
            amount = words.amount(each, self._measured(r))
            homes.canvas.tag(place, words.say("groups_of", count=format_numeral(count), each=amount), r.line)
        else:
            amount = words.amount(each, self._measured(r))
            homes.canvas.tag(place.part(ZERO, size), words.say("per_group", each=amount), r.line)
        return place

    def _draw_product(self, r: Groups, factor: Factor | None) -> Place:
        """The total as a multiple of the bar for one side, by the side that is known."""
        homes = self._homes
        known: Size = factor.quantity if factor else r.count if isinstance(r.count, Numeral) else r.each
        base, times = r.count if known == r.each else r.each, homes.length(known)
        assert isinstance(base, Quantity)
        number = format_number(times)
        if factor and factor.text != number and not self._words.style.short:
            number = f"({with_school_signs(factor.text)})"
        text = self._words.say("multiple", factor=number, base=homes.mention(base))
        if isinstance(r.total, Quantity):
            return self._draw_times(r.total, times, base, text, r.line)
        place = self._total(r, self._unit_cuts(times, base))
        self._label_times(place, times, base, text, r.line)
        return place

    def cut_bases(self) -> None:
        homes = self._homes
        for base, shares in self.shares.items():
            place = homes.of(base)
            cuts = grid(place.size / lcm(*(share.denominator for share in shares)), place.size)
            # Where the units are too fine, the share itself is marked off.
            cuts = cuts or {place.size * share for share in shares[:1] if share < 1}
            if place.inner_cuts <= cuts:
                place.cut(cuts)
        for place, base, line in self._aligned:
            homes.align(place, homes.of(base), line)

    def _measured(self, r: Groups) -> Quantity:
        """A quantity in the unit of the groups' total."""
        return next((size for size in (r.total, r.each) if isinstance(size, Quantity)), Quantity(""))

    def _total(self, r: Groups, cuts: set[Fraction]) -> Place:
        homes = self._homes
        if isinstance(r.total, Quantity):
            return homes.divided(r.total, cuts, r.line)
        place = homes.canvas.add_row(self._words.say("total_row"), r.total.value, r.line)
        place.cut(cuts)
        homes.canvas.tag(place, self._words.amount(r.total, self._measured(r)), r.line)
        return place

    def _unit_cuts(self, factor: Fraction, base: Quantity) -> set[Fraction]:
        """Where there are too many units to draw, the first whole base stands for them."""
        size = self._homes.length(base)
        return grid(size / factor.denominator, size * factor) or ({size} if factor > 1 else set())

    def _draw_times(
        self, subject: Quantity, factor: Fraction, base: Quantity, text: str, line: int, offset: Fraction = ZERO
    ) -> Place:
        homes = self._homes
        size, place = homes.length(base) * factor, homes.of(subject)
        if offset or not homes.of(base).holds(place):
            cuts = self._unit_cuts(factor, base) | ({size} if offset else set())
            place = homes.divided(subject, cuts, line, grows=offset < 0, under=homes.of(base).row)
        self._label_times(place.part(ZERO, size), factor, base, text, line)
        return place

    def _label_times(self, place: Place, factor: Fraction, base: Quantity, text: str, line: int) -> None:
        self._homes.canvas.tag(place, text, line)
        self.shares.setdefault(base, []).append(factor)
        shared = min(place.size, self._homes.length(base))
        if place.start + shared in place.row.cuts:
            self._aligned.append((place.part(ZERO, shared), base, line))
