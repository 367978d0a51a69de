"""QuestionLabels that count something other than the bars' unit: "how many bags?" over a bar of apples."""

from ...dsl.numbers import divide
from ...model.equations import Sum, as_sum
from ...model.relations import states_amount
from ...model.units import Unit
from ..phrases import ANY
from ..phrases.vocabulary import TIMES
from .bar_units import Units, alike, is_known
from .board import Board, PlacedLabel
from .items import ELSEWHERE, SAME_SPAN, Item, Items, closeness
from .unclear import UnclearQuestion, doubt

_COUNTABLE = ("things", "parts", *TIMES)


class Counting:
    def __init__(self, board: Board, units: Units, items: Items) -> None:
        self._board, self._units, self._items = board, units, items

    def is_asked(self, label: PlacedLabel) -> bool:
        question, units = label.reading.question, self._units
        if not question or question.form != "amount":
            return False
        unit = question.unit
        if units.is_item(unit):
            return True
        if unit and is_known(unit) and unit.dimension != units.dimension:
            return True
        if question.per or (unit and unit.dimension != "things"):
            return False
        counted = [item.unit for item in self._items.all if item.role == "count"]
        if unit and any(alike(unit, noun) for noun in units.nouns if noun not in counted):
            return False
        if unit and any(alike(unit, noun) for noun in counted):
            return is_known(unit) or unit.container or not self._names_row(unit, label)
        # Where the span's amount is given, the question must want something else.
        if self._board.has_amount(label.extent) and self._has_unit_marked(label):
            return True
        if not unit or not unit.noun:
            return False
        if unit.container and (units.nouns or not self._names_row(unit, label)):
            return not any(noun.container for noun in units.nouns) and self._has_totals()
        return is_known(unit) and (self._shares_out(label, unit) or self._names_parts(label, unit))

    def _names_parts(self, label: PlacedLabel, unit: Unit) -> bool:
        """ "how many friends?" on a bar named "Friends", one of whose equal parts is "4 sweets"."""
        sizes = [b for part in self._board.equal_parts(label) for b in self._board.braces_on(part[0])]
        return self._names_row(unit, label) and any(is_known(q.unit) for b in sizes for q in b.reading.quantities)

    def _names_row(self, unit: Unit, label: PlacedLabel) -> bool:
        return any(unit.noun in self._board.names[row].reading.subject.keys for row in label.rows)

    def _has_unit_marked(self, label: PlacedLabel) -> bool:
        """A rate on the row with no count yet, or a different noun over equal parts."""
        question = label.reading.question
        if self._has_uncounted_rate(label):
            return question is not None and (question.counting or not label.reading.subject.keys)
        totals = [q for other in self._board.sharing(label) for q in other.reading.quantities]
        return question is not None and is_known(question.unit) and any(is_known(q.unit) for q in totals)

    def _has_uncounted_rate(self, label: PlacedLabel) -> bool:
        """A rate on the label's row, in a draft with no count."""
        items = self._items.all
        on_row = any(item.role == "rate" and closeness(item.label, label) < ELSEWHERE for item in items)
        return on_row and not any(item.role == "count" for item in items)

    def _has_totals(self) -> bool:
        return any(map(states_amount, self._board.relations))

    def _shares_out(self, label: PlacedLabel, unit: Unit) -> bool:
        """ "how many friends?" with "2 each", where nothing else counts the friends."""
        if not self._has_uncounted_rate(label) or not self._has_totals():
            return False
        return bool(self._units.nouns) or not self._names_row(unit, label)

    def one(self, label: PlacedLabel, unit: Unit) -> Sum:
        """The length of one of the things that the question counts."""
        if speeds := self._items.meeting(label, unit):
            return speeds[0].one(unit) + speeds[1].one(unit)
        candidates = self._items.nearest(unit, label)
        if unit == ANY:
            candidates = [item for item in self._items.all if item.role == "rate"]
        named = [item for item in candidates if alike(item.unit, unit)]
        if unit.dimension not in _COUNTABLE:
            candidates = named
        if not (candidates := named or candidates):
            return self._one_part(label, unit)
        nearest = min(closeness(item.label, label) for item in candidates)
        items = [item for item in candidates if closeness(item.label, label) == nearest]
        sizes = {divide(size, item.unit.size) for item in items if (size := self._board.proportions.size(item.measure))}
        if len(sizes) > 1 or (len(items) > 1 and not sizes and len({i.label for i in items if i.role == "rate"}) > 1):
            raise UnclearQuestion("several-sizes", item=unit.text or doubt("item"))
        item = min(items, key=lambda item: item.role != "rate")
        if (nearest == ELSEWHERE or (not named and nearest > SAME_SPAN)) and not self._is_made_of(label, item, unit):
            raise UnclearQuestion("other-parts", line=item.label.line)
        if unit.scale != 1 and not alike(item.unit, unit):
            raise UnclearQuestion("one-or-many", line=item.label.line, unit=unit.text)
        self._items.used.update(items)
        return item.one(unit)

    def _is_made_of(self, label: PlacedLabel, item: Item, unit: Unit) -> bool:
        """Whether a rate from another span may be trusted on this one."""
        board = self._board
        if not alike(item.unit, unit):
            others = [brace for brace in board.inside(label) if brace is not item.label]
            return not label.is_group and not any(b.reading.quantities for b in others)
        drawn = board.diagram.drawn
        # A row as long as one whose count is given is the same whole at another rate.
        counts = [other for other in self._items.all if other.role == "count" and alike(other.unit, unit)]
        if any(drawn(*other.extent) == drawn(*label.extent) and other.unit.size == unit.size for other in counts):
            return False
        if unit.size != item.unit.size or unit.dimension not in _COUNTABLE:
            return True
        parts = [drawn(*part) for part in board.parts(label)]
        if len(parts) < 2:
            return True
        compared = any(b.direction and label.extent[0].holds(b.extent[0]) for b in board.braces[label.rows[0]])
        commonest = max(parts, key=parts.count)
        return board.proportions.size(item.measure) in (None, commonest) or (
            parts.count(commonest) == 1 and not compared
        )

    def _one_part(self, label: PlacedLabel, unit: Unit) -> Sum:
        """With no rate, a count is of the equal parts under the question, one of which has its size on it."""
        board = self._board
        parts = board.parts(label)
        sized = [p for p in parts if any(brace.reading.has_numbers for brace in board.braces_on(p[0]))]
        sizes = [board.diagram.drawn(*part) for part in parts]
        if unit.dimension in _COUNTABLE and len(parts) > 1:
            if board.equal_parts(label):
                return as_sum(label.quantity((sized or parts)[0]))
            if len(sized) == 1 and sizes.count(board.diagram.drawn(*sized[0])) >= max(len(parts) - 1, 2):
                return as_sum(label.quantity(sized[0]))
        raise UnclearQuestion("no-conversion", unit=unit.text or doubt("count"))
