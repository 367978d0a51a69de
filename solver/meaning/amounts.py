"""Numbers in the bars' own unit: "60", "18 left", "5 more than Ann"."""

from collections import Counter
from functools import reduce
from operator import add

from ..diagram import Extent
from ..facts import Fact, length, scaled
from ..labels import Quantity
from ..terms import MINUS, constant, written
from .board import Board, Label
from .drawing import Fit
from .references import References
from .units import Units, alike, is_known

Figure = tuple[Label, Quantity]


class Amounts:
    def __init__(self, board: Board, units: Units, references: References) -> None:
        self._board, self._units, self._references = board, units, references
        # Numbers that turn out to count parts or containers.
        self.counts: list[Figure] = []

    def state_all(self, figures: list[Figure]) -> None:
        """Plain amounts go first, to fix the scale by which the drawing chooses among the others' readings."""
        plain = {q: label.fact("amount", self._units.amount(q)) for label, q in figures if self._is_plain(label, q)}
        scales = {q: self._board.drawing.implied_scale(fact) for q, fact in plain.items()}
        votes = Counter(scales.values())
        for quantity in sorted(plain, key=lambda q: (-votes[scales[q]], scales[q] != 1)):
            self._board.state(plain[quantity])
        together: dict[Label, list[Quantity]] = {}
        for label, quantity in figures:
            if quantity not in plain:
                together.setdefault(label, []).append(quantity)
        for label in sorted(together, key=lambda label: self._doubtfulness(label, together[label])):
            self._state_label(label, together[label])

    def _is_plain(self, label: Label, q: Quantity) -> bool:
        reading = label.reading
        if (
            label.is_name
            or len(label.extents) > 1
            or len(reading.quantities) > 1
            or reading.factors
            or reading.question
        ):
            return False
        if q.soft or q.bound or q.base.keys or q.base.literal or reading.tags & {"average", "difference"}:
            return False
        if q.direction and label.extent[0].start == label.rows[0].whole.start:
            return False
        return not self._may_count(label, q) and not (q.term.value == 1 and not q.unit) and not label.is_group

    def _doubtfulness(self, label: Label, quantities: list[Quantity]) -> tuple[bool, ...]:
        """Sorts last the labels whose number is the least likely to be a plain amount."""
        first = quantities[0]
        may_count = any(self._may_count(label, q) for q in quantities)
        return (
            all(q.term.value == 1 or q.soft for q in quantities) and (label.is_name or not first.unit),
            label.reading.question is not None and label.is_group,
            label.is_name and not all(is_known(q.unit) for q in quantities),
            may_count,
            may_count and self._is_parts_count(label, first),
            label.is_name,
        )

    def _may_count(self, label: Label, q: Quantity) -> bool:
        """ "3 goats" over three equal parts, or "4 boxes" among apples."""
        if q.calculated or (q.unit and q.unit.dimension != "things"):
            return False
        sharing = [other for other in self._board.sharing(label) if other is label or not other.is_name]
        others = [o for other in sharing for o in other.reading.quantities if o is not q and not o.soft]
        if not q.unit or q.unit.doubtful:
            # "Houses: 19" over 19 parts, whose size another label gives.
            sized = others or (self._units.rates and label.is_name)
            return bool(sized and label.reading.subject.keys) and self._is_parts_count(label, q)
        differs = any(not o.unit or not alike(o.unit, q.unit) for o in others)
        return q.unit.container or differs or self._is_parts_count(label, q)

    def _state_label(self, label: Label, quantities: list[Quantity]) -> None:
        board = self._board
        if len(quantities) > 1:
            total = reduce(add, (scaled(self._units.amount(q), constant(q.direction or 1)) for q in quantities))
            fact = label.fact("amount", total)
            listed = label.reading.tags & {"and", "plus", "minus"} and not any(
                self._may_count(label, q) for q in quantities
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
        listed_in_name = label.is_name and not all(self._is_parts_count(label, other) for other in others)
        needs_support = incidental or q.bound or listed_in_name or self._likely_counts(label, q)
        fact = board.confirmed(options) if needs_support else board.choose(options)
        if not fact and label.is_name:
            # The amount in a name may be what the bar held before the rest was added.
            row = label.rows[0]
            starts = {brace.extent[0].start for brace in board.braces[row]} - {row.whole.start}
            fact = board.confirmed(
                label.fact("amount", self._units.amount(q), (row.prefix(s),)) for s in sorted(starts)
            )
        if fact:
            board.state(fact)
            self._state_direction(label, q)
        elif self._may_count(label, q) and not self._is_own_noun(label, q):
            self.counts.append((label, q))
        elif self._is_mention(label, q, crowded or incidental):
            pass
        elif q.bound or (crowded and len(label.reading.quantities) > 1) or (incidental and not label.is_name):
            board.doubt(label, f"it is unclear what {written(q.term)} measures")
        elif not label.is_name or self._is_firm_in_name(label, q):
            board.state(options[0])
            return True
        return fact is not None

    def _is_parts_count(self, label: Label, q: Quantity) -> bool:
        return len(self._board.equal_parts(label)) == q.term.value

    def _likely_counts(self, label: Label, q: Quantity) -> bool:
        """ "3 classes" over three equal parts, in a draft whose rates and question are about something else."""
        in_name = label.is_name and len(label.reading.quantities) > 1 and is_known(q.unit)
        if not self._units.rates or not (in_name or self._is_parts_count(label, q)):
            return False
        wanted = [figure.unit for figure in self._units.rates] + [figure.unit for figure in self._units.questions]
        return (in_name or self._may_count(label, q)) and not any(
            unit and q.unit and alike(unit, q.unit) for unit in wanted
        )

    def _is_own_noun(self, label: Label, q: Quantity) -> bool:
        """Whether every amount of the draft has this noun, so that this one cannot count anything else."""
        others = [o for other in self._board.labels for o in other.reading.quantities if o is not q and not o.soft]
        own = [o for o in others if self._units.is_own(o.unit)]
        return bool(own) and all(q.unit and o.unit and o.unit.noun == q.unit.noun and not o.per for o in own)

    def _is_mention(self, label: Label, q: Quantity, crowded: bool) -> bool:
        if q.soft or (q.term.value == 1 and not q.unit and label.extent == (label.rows[0].whole,)):
            return True
        if label.is_name:
            return crowded or q.bound or len(label.reading.quantities) > 1
        if (crowded or label.reading.question) and is_head_count(self._board, label, q):
            return True
        return bool(crowded or q.bound or label.reading.question) and self._board.is_stated_elsewhere(label, q)

    def _is_firm_in_name(self, label: Label, q: Quantity) -> bool:
        """ "Grandpa, 75 years" states an amount. "2 boys", on a bar of their apples, does not."""
        if any(other.reading.quantities for other in self._board.sharing(label) if other is not label):
            return False
        if q.unit and q.unit.dimension != "things":
            # "If all were 20¢" describes the bar.
            return len(label.reading.subject.text.split()) < 3 and not label.reading.tags & {"equals"}
        asked = [ask.unit for ask in self._units.questions if ask.unit]
        others = [unit for unit in self._units.nouns + asked if unit is not q.unit]
        return not is_known(q.unit) or not others or any(q.unit and alike(q.unit, unit) for unit in others)

    def _options(self, label: Label, q: Quantity) -> list[Fact]:
        amount = self._units.amount(q)
        options = [label.fact("amount", amount, extent) for extent in label.extents]
        parts = self._board.parts(label)
        if "average" in label.reading.tags and len(parts) > 1:
            mean = label.fact("amount", scaled(amount, constant(len(parts))))
            options.insert(0 if label.is_group else len(options), mean)
        if label.is_group and len(parts) == 2 and (q.direction or "difference" in label.reading.tags):
            shorter, longer = sorted(parts, key=lambda part: self._board.diagram.drawn(*part))
            return [label.fact("amount", length(shorter) + amount, longer)]
        if not q.direction:
            return options
        offset = amount if q.direction > 0 else scaled(amount, MINUS)
        if q.base.literal:
            return [label.fact("amount", self._units.amount(q.base.literal) + offset), *options]
        span, row = label.extent[0], label.rows[0]
        if span.start != row.whole.start and not label.is_name:
            # "Adam: 4 more than Jackie", on all of Adam's part of a shared bar
            named = self._references.named(q.base, label).extents
            whole = self._board.confirmed(label.fact("amount", length(base) + offset) for base in named)
            return [*options, whole] if whole else options
        # On a whole bar, "5 more" compares it with another. On a bar of its own it may be the difference itself.
        own = row.solid if label.is_name and row.solid else label.extent
        bases = self._bases(label, q)
        compared = [label.fact("amount", length(base) + offset, own) for base in bases if self._lies(own, base, q)]
        return compared + options if q.base.keys or label.is_name or len(row.segments) > 1 else options + compared

    def _bases(self, label: Label, q: Quantity) -> list[Extent]:
        named = self._references.named(q.base, label)
        if q.per:
            return [(row.segments[0],) for row in self._references.compared_rows(label)] + named.extents
        if named.certain:
            return named.extents
        return named.extents + [row.solid for row in self._references.compared_rows(label) if row.solid]

    def _lies(self, extent: Extent, base: Extent, q: Quantity) -> bool:
        """Whether the extent is drawn on the side of the base that the label says, or the label names that base."""
        drawn = self._board.diagram.drawn
        return bool(q.base.keys) or (drawn(*extent) - drawn(*base)) * q.direction > 0

    def _state_direction(self, label: Label, q: Quantity) -> None:
        """ "5 more than Ann", on the piece by which two bars differ, also says which of them is longer."""
        row, drawn = label.rows[0], self._board.diagram.drawn
        if not q.direction or not q.base.keys or label.is_group or label.extent == row.solid:
            return
        named = self._references.named(q.base, label)
        # "Ben has 5 more than Ann" may stand on a third bar.
        subjects = [other for other in self._references.matches(label.reading.subject, label) if other.is_name]
        if not named.certain:
            self._state_comparison_within(label, q, named.extents)
        if not named.certain or not row.solid or any(other.rows[0] is not row for other in subjects):
            return
        if abs(drawn(*row.solid) - drawn(*named.extents[0])) == drawn(*label.extent):
            difference = length(label.extent, constant(q.direction))
            self._board.state(label.fact("same", length(named.extents[0]) + difference, row.solid))

    def _state_comparison_within(self, label: Label, q: Quantity, bases: list[Extent]) -> None:
        """ "20 more than the first day", on the end of the second day's brace."""
        span = label.extent[0]
        around = [b.extent for b in self._board.braces[label.rows[0]] if b.extent[0].holds(span) and b is not label]
        difference = length(label.extent, constant(q.direction))
        options = (
            label.fact("same", length(base) + difference, own) for own in around for base in bases if base != own
        )
        if fact := self._board.confirmed(options):
            self._board.state(fact)


def is_head_count(board: Board, label: Label, q: Quantity) -> bool:
    """The 2 of "2 days in all", which counts the rows or the labelled parts under it."""
    inner = [b for b in board.braces[label.rows[0]] if label.extent[0].holds(b.extent[0]) and b.extent != label.extent]
    spelled = all(not given.text[0].isdecimal() for given in q.term.givens())
    if label.is_group and all(len(row.segments) == q.term.value for row in label.rows):
        return True
    if spelled and label.is_group and q.term.value < len(label.rows):
        return True
    return q.term.value in (len(board.parts(label)), len(inner), len(board.names))
