"""Numbers in the bars' own unit: "60", "18 left", "5 more than Ann"."""

from collections import Counter
from fractions import Fraction

from ...model.givens import Term, constant, written
from ...model.relations import Relation
from ..phrases import AmountPhrase
from .bar_units import Units, alike, is_known
from .board import Board, PlacedLabel
from .comparisons import Comparisons
from .proportions import Fit
from .references import References
from .roles import Roles
from .states import is_half_perimeter
from .unclear import doubt

Placed = tuple[PlacedLabel, AmountPhrase]


class Amounts:
    def __init__(self, board: Board, units: Units, references: References) -> None:
        self._board, self._units, self._references = board, units, references
        self._roles, self._comparisons = Roles(board, units), Comparisons(board, units, references)
        # Numbers that turn out to count parts or containers.
        self.counts: list[Placed] = []

    def state_all(self, figures: list[Placed]) -> None:
        """Plain amounts go first, to fix the scale by which the drawing chooses among the others' readings."""
        plain = {q: label.amount(self._units.amount(q)) for label, q in figures if self._is_plain(label, q)}
        for relation in self._commonest_scale_first(list(plain.values())):
            self._board.state(relation)
        together: dict[PlacedLabel, list[AmountPhrase]] = {}
        for label, quantity in figures:
            if quantity not in plain:
                together.setdefault(label, []).append(quantity)
        for label in sorted(together, key=lambda label: self._doubtfulness(label, together[label])):
            self._state_label(label, together[label])

    def _commonest_scale_first(self, relations: list[Relation]) -> list[Relation]:
        if len(relations) < 2:
            return relations
        scales = {relation: self._board.proportions.implied_scale(relation) for relation in relations}
        votes = Counter(scales.values())
        return sorted(relations, key=lambda relation: (-votes[scales[relation]], scales[relation] != 1))

    def _is_plain(self, label: PlacedLabel, q: AmountPhrase) -> bool:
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

    def _doubtfulness(self, label: PlacedLabel, quantities: list[AmountPhrase]) -> tuple[bool, ...]:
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

    def _state_label(self, label: PlacedLabel, quantities: list[AmountPhrase]) -> None:
        board = self._board
        if len(quantities) > 1:
            relation = label.amount(self._net_amount(quantities))
            listed = label.reading.tags & {"and", "plus", "minus"} and not any(
                self._roles.may_count(label, q) for q in quantities
            )
            if board.proportions.fit(relation) is Fit.CONFIRMED or (
                listed and board.proportions.fit(relation) is Fit.OPEN
            ):
                return board.state(relation)
            # The amount goes before the count, and an amount of the whole span before a comparison.
            quantities = sorted(quantities, key=lambda q: self._rank(label, q))
        stated = False
        for quantity in quantities:
            stated |= self._state(label, quantity, crowded=stated or bool(label.reading.factors))
        return None

    def _net_amount(self, quantities: list[AmountPhrase]) -> Term:
        """The amounts together, without those that say "less"."""
        first, *others = sorted(quantities, key=lambda q: q.direction < 0)
        total = self._units.amount(first) if first.direction >= 0 else Term(0) - self._units.amount(first)
        for q in others:
            total = total - self._units.amount(q) if q.direction < 0 else total + self._units.amount(q)
        return total

    def _rank(self, label: PlacedLabel, q: AmountPhrase) -> tuple[bool, ...]:
        counts_parts = q.term.value == len(self._board.parts(label))
        asked = any(q.unit and ask.unit and alike(q.unit, ask.unit) for ask in self._units.questions)
        container = q.unit is not None and q.unit.container
        return q.context or q.soft, counts_parts, container, bool(q.direction), not asked, is_known(q.unit)

    def _state(self, label: PlacedLabel, q: AmountPhrase, crowded: bool) -> bool:
        """`crowded` means that the label says something else too, so this number may be a mere mention."""
        board, options = self._board, self._options(label, q)
        incidental = q.soft or (label.is_name and q.term.value == 1 and q.unit is not None and bool(q.unit.noun))
        incidental |= q.context and (crowded or label.is_name or label.reading.question is not None)
        # Of several numbers in a name, one is its amount only if the others count its parts.
        others = [other for other in label.reading.quantities if other is not q]
        listed_in_name = label.is_name and not all(self._roles.is_parts_count(label, other) for other in others)
        needs_support = incidental or listed_in_name or self._roles.likely_counts(label, q)
        # "at least 12" is not 12, however it is drawn.
        relation = None if q.bound else board.confirmed(options) if needs_support else board.choose(options)
        if not relation and label.is_name and not q.bound:
            # The amount in a name may be what the bar held before the rest was added.
            row = label.rows[0]
            starts = {brace.extent[0].start for brace in board.braces[row]} - {row.whole.start}
            relation = board.confirmed(label.amount(self._units.amount(q), (row.prefix(s),)) for s in sorted(starts))
        if relation:
            board.state(relation)
            self._comparisons.state_direction(label, q)
        elif self._roles.may_count(label, q) and not self._roles.is_own_noun(label, q):
            self.counts.append((label, q))
        elif self._roles.is_mention(label, q, crowded or incidental):
            pass
        elif q.bound or (not label.is_name and (incidental or others or self._is_about_another(label, q))):
            board.doubt(label, doubt("unmeasured", number=written(q.term)))
        elif not label.is_name or self._roles.is_firm_in_name(label, q):
            board.state(options[0])
            self._comparisons.state_direction(label, q)
            return True
        return relation is not None

    def _is_about_another(self, label: PlacedLabel, q: AmountPhrase) -> bool:
        """On a whole bar, a number beside another bar's name that is not the bar's length is some comparison."""
        if label.is_group or label.extent != label.rows[0].solid:
            return False
        return bool(q.direction or self._references.other_subject(label)) and len(self._board.names) > 1

    def _options(self, label: PlacedLabel, q: AmountPhrase) -> list[Relation]:
        amount = self._units.amount(q)
        options: list[Relation] = [label.amount(amount, extent) for extent in label.extents]
        parts = self._board.parts(label)
        if "average" in label.reading.tags and len(parts) > 1:
            mean = label.amount(constant(len(parts)) * amount)
            # 平均分给 shares a total out, and a span that is not made of the values may be their mean itself.
            of_values = label.is_group or sum(b.reading.has_numbers for b in self._board.inside(label)) > 1
            is_mean = of_values and "same" not in label.reading.tags and len(label.reading.quantities) == 1
            options = [mean] if is_mean and not label.is_name else [*options, mean]
        counts = [other for other in label.reading.quantities if other is not q and not self._units.is_own(other.unit)]
        for count in counts[:1]:
            # "3张5元" is three notes of five yuan.
            options += filter(None, [self._board.confirmed([label.amount(count.term * amount)])])
        if "target" in label.reading.tags and not label.is_group and label.extent[0].start != label.rows[0].whole.start:
            span = label.extent[0]
            result = label.rows[0].prefix(span.start if self._board.diagram.is_dashed(span) else span.end)
            options.insert(0, label.amount(amount, (result,)))
        if label.is_group and len(parts) == 2 and "perimeter" in label.reading.tags:
            sides = label.amount(constant(Fraction(1, 2)) * amount)
            options.insert(0 if is_half_perimeter(label) else len(options), sides)
        if label.is_group and len(parts) == 2 and (q.direction or "difference" in label.reading.tags):
            shorter, longer = sorted(parts, key=lambda part: self._board.diagram.drawn(*part))
            return [label.differs(shorter, 1, amount, longer)]
        if not q.direction:
            return options
        return self._comparisons.readings(label, q, options)
