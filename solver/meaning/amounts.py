"""Numbers in the bars' own unit: "60", "18 left", "5 more than Ann"."""

from collections import Counter
from fractions import Fraction
from functools import reduce
from operator import add

from ..facts import Fact, length, scaled
from ..labels import Quantity
from ..terms import constant, written
from .board import Board, Label
from .comparisons import Comparisons
from .drawing import Fit
from .references import References
from .roles import Roles
from .states import is_half_perimeter
from .units import Units, alike, is_known

Placed = tuple[Label, Quantity]


class Amounts:
    def __init__(self, board: Board, units: Units, references: References) -> None:
        self._board, self._units, self._references = board, units, references
        self._roles, self._comparisons = Roles(board, units), Comparisons(board, units, references)
        # Numbers that turn out to count parts or containers.
        self.counts: list[Placed] = []

    def state_all(self, figures: list[Placed]) -> None:
        """Plain amounts go first, to fix the scale by which the drawing chooses among the others' readings."""
        plain = {q: label.fact("amount", self._units.amount(q)) for label, q in figures if self._is_plain(label, q)}
        for fact in self._commonest_scale_first(list(plain.values())):
            self._board.state(fact)
        together: dict[Label, list[Quantity]] = {}
        for label, quantity in figures:
            if quantity not in plain:
                together.setdefault(label, []).append(quantity)
        for label in sorted(together, key=lambda label: self._doubtfulness(label, together[label])):
            self._state_label(label, together[label])

    def _commonest_scale_first(self, facts: list[Fact]) -> list[Fact]:
        if len(facts) < 2:
            return facts
        scales = {fact: self._board.drawing.implied_scale(fact) for fact in facts}
        votes = Counter(scales.values())
        return sorted(facts, key=lambda fact: (-votes[scales[fact]], scales[fact] != 1))

    def _is_plain(self, label: Label, q: Quantity) -> bool:
        reading = label.reading
        if label.is_name or label.is_group or len(reading.figures) > 1 or reading.question:
            return False
        if q.soft or q.bound or q.base.keys or q.base.literal or reading.tags & {"average", "difference", "target"}:
            return False
        if label.extent == label.rows[0].solid and self._references.other_subject(label):
            return False
        if q.direction and label.extent[0].start == label.rows[0].whole.start:
            return False
        return not self._roles.may_count(label, q) and not (q.term.value == 1 and not q.unit)

    def _doubtfulness(self, label: Label, quantities: list[Quantity]) -> tuple[bool, ...]:
        """Sorts last the labels whose number is the least likely to be a plain amount."""
        first = quantities[0]
        may_count = any(self._roles.may_count(label, q) for q in quantities)
        return (
            all(q.term.value == 1 or q.soft for q in quantities) and (label.is_name or not first.unit),
            label.reading.question is not None and label.is_group,
            label.is_name and not all(is_known(q.unit) for q in quantities),
            may_count,
            may_count and self._roles.is_parts_count(label, first),
            label.is_name,
        )

    def _state_label(self, label: Label, quantities: list[Quantity]) -> None:
        board = self._board
        if len(quantities) > 1:
            total = reduce(add, (scaled(self._units.amount(q), constant(q.direction or 1)) for q in quantities))
            fact = label.fact("amount", total)
            listed = label.reading.tags & {"and", "plus", "minus"} and not any(
                self._roles.may_count(label, q) for q in quantities
            )
            if board.drawing.fit(fact) is Fit.CONFIRMED or (listed and board.drawing.fit(fact) is Fit.OPEN):
                return board.state(fact)
            # The amount goes before the count, and an amount of the whole span before a comparison.
            quantities = sorted(quantities, key=lambda q: self._rank(label, q))
        stated = False
        for quantity in quantities:
            stated |= self._state(label, quantity, crowded=stated or bool(label.reading.factors))
        return None

    def _rank(self, label: Label, q: Quantity) -> tuple[bool, ...]:
        counts_parts = q.term.value == len(self._board.parts(label))
        asked = any(q.unit and ask.unit and alike(q.unit, ask.unit) for ask in self._units.questions)
        container = q.unit is not None and q.unit.container
        return q.context or q.soft, counts_parts, container, bool(q.direction), not asked, is_known(q.unit)

    def _state(self, label: Label, q: Quantity, crowded: bool) -> bool:
        """`crowded` means that the label says something else too, so this number may be a mere mention."""
        board, options = self._board, self._options(label, q)
        incidental = q.soft or (label.is_name and q.term.value == 1 and q.unit is not None and bool(q.unit.noun))
        incidental |= q.context and (crowded or label.is_name or label.reading.question is not None)
        # Of several numbers in a name, one is its amount only if the others count its parts.
        others = [other for other in label.reading.quantities if other is not q]
        listed_in_name = label.is_name and not all(self._roles.is_parts_count(label, other) for other in others)
        needs_support = incidental or listed_in_name or self._roles.likely_counts(label, q)
        # "at least 12" is not 12, however it is drawn.
        fact = None if q.bound else board.confirmed(options) if needs_support else board.choose(options)
        if not fact and label.is_name and not q.bound:
            # The amount in a name may be what the bar held before the rest was added.
            row = label.rows[0]
            starts = {brace.extent[0].start for brace in board.braces[row]} - {row.whole.start}
            fact = board.confirmed(
                label.fact("amount", self._units.amount(q), (row.prefix(s),)) for s in sorted(starts)
            )
        if fact:
            board.state(fact)
            self._comparisons.state_direction(label, q)
        elif self._roles.may_count(label, q) and not self._roles.is_own_noun(label, q):
            self.counts.append((label, q))
        elif self._roles.is_mention(label, q, crowded or incidental):
            pass
        elif q.bound or (not label.is_name and (incidental or others or self._is_about_another(label, q))):
            board.doubt(label, f"it is unclear what {written(q.term)} measures")
        elif not label.is_name or self._roles.is_firm_in_name(label, q):
            board.state(options[0])
            self._comparisons.state_direction(label, q)
            return True
        return fact is not None

    def _is_about_another(self, label: Label, q: Quantity) -> bool:
        """On a whole bar, a number beside another bar's name that is not the bar's length is some comparison."""
        if label.is_group or label.extent != label.rows[0].solid:
            return False
        return bool(q.direction or self._references.other_subject(label)) and len(self._board.names) > 1

    def _options(self, label: Label, q: Quantity) -> list[Fact]:
        amount = self._units.amount(q)
        options = [label.fact("amount", amount, extent) for extent in label.extents]
        parts = self._board.parts(label)
        if "average" in label.reading.tags and len(parts) > 1:
            mean = label.fact("amount", scaled(amount, constant(len(parts))))
            # 平均分给 shares a total out, and a span that is not made of the values may be their mean itself.
            of_values = label.is_group or sum(b.reading.has_numbers for b in self._board.inside(label)) > 1
            is_mean = of_values and "same" not in label.reading.tags and len(label.reading.quantities) == 1
            options = [mean] if is_mean and not label.is_name else [*options, mean]
        counts = [other for other in label.reading.quantities if other is not q and not self._units.is_own(other.unit)]
        for count in counts[:1]:
            # 3张5元
            options += filter(None, [self._board.confirmed([label.fact("amount", scaled(amount, count.term))])])
        if "target" in label.reading.tags and not label.is_group and label.extent[0].start != label.rows[0].whole.start:
            span = label.extent[0]
            result = label.rows[0].prefix(span.start if self._board.diagram.is_dashed(span) else span.end)
            options.insert(0, label.fact("amount", amount, (result,)))
        if label.is_group and len(parts) == 2 and "perimeter" in label.reading.tags:
            sides = label.fact("amount", scaled(amount, constant(Fraction(1, 2))))
            options.insert(0 if is_half_perimeter(label) else len(options), sides)
        if label.is_group and len(parts) == 2 and (q.direction or "difference" in label.reading.tags):
            shorter, longer = sorted(parts, key=lambda part: self._board.diagram.drawn(*part))
            return [label.fact("amount", length(shorter) + amount, longer)]
        if not q.direction:
            return options
        return self._comparisons.readings(label, q, options)
