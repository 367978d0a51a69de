"""What each question asks for: an amount, a count, a share of something, or an amount for each item."""

from dataclasses import replace
from functools import reduce
from operator import add

from ..diagram import Span
from ..facts import ONE, Ask, Sum, length, scaled
from ..labels import ANY, Question, Unit
from ..terms import MINUS, UNITY, Term, constant, divide
from .board import Board, Label
from .counting import Counting
from .drawing import Fit
from .factors import Factors
from .items import ELSEWHERE, Item, Items, closeness
from .references import References
from .shares import share_base
from .unclear import UnclearQuestion
from .units import Units, alike, hints, is_known


class Questions:
    def __init__(self, board: Board, units: Units, references: References, items: Items, factors: Factors) -> None:
        self._board, self._units, self._references, self._items = board, units, references, items
        self._applied = factors.applied
        self.counting = Counting(board, units, items)

    def pose(self, label: Label, question: Question) -> None:
        try:
            self._board.asks.append(self._ask(label, question))
        except UnclearQuestion as error:
            self._board.doubt(label, str(error))

    def _ask(self, label: Label, question: Question) -> Ask:
        total = self._subject(label, question)
        if question.per or "average" in label.reading.tags:
            total = self._per_item(label, question.per or ANY, total)
        elif label.reading.per:
            total = self._at_rate(label, label.reading.per, total)
        if factor := self._applied.get(label):
            total = scaled(total, factor)
        ask = Ask(label.line, label.text, question.form, label.extent, total)
        if question.form != "amount":
            base = question.base.literal
            whole = self._units.amount(base) if base else length(share_base(self._board, self._references, label))
            return replace(ask, denominator=whole)
        if self.counting.is_asked(label):
            if any("fencepost" in other.reading.tags for other in self._board.labels):
                raise UnclearQuestion("the count may be one more or one less than the number of gaps")
            unit = question.unit or ANY
            whole_only = unit.dimension == "things" or "bound" in label.reading.tags
            one = self.counting.one(label, unit)
            return replace(ask, kind="count", denominator=one, unit=question.unit, must_be_whole=whole_only)
        return self._in_unit(ask, label, question.unit)

    def _subject(self, label: Label, question: Question) -> Sum:
        """The question's span, or the difference that it asks for where it stands on whole bars."""
        board, tags = self._board, label.reading.tags
        compares = "difference" in tags or (question.direction != 0 and "total" not in tags)
        if label.is_group and compares:
            if len(parts := board.parts(label)) != 2:
                raise UnclearQuestion("it asks for a difference, but not between two bars")
            shorter, longer = sorted(parts, key=lambda part: board.diagram.drawn(*part))
            return length(longer) + length(shorter, MINUS)
        row = label.rows[0]
        own_base = any(base == (row.whole,) and other.rows[0] is row for other, _, base in board.multiples)
        given = any(brace.reading.has_numbers for brace in board.braces_on(row.whole))
        if (
            label.is_name
            and own_base
            and label.extent != (row.whole,)
            and not given
            and not tags & {"after", "rest", "before"}
        ):
            raise UnclearQuestion("it may ask for the whole bar or for what is left; say which")
        arrivals = [transfer.fact.right[0][1] for transfer in board.transfers if transfer.fact]
        gained = [span for span in arrivals if isinstance(span, Span) and span.start != row.whole.start]
        if (
            "before" in tags
            and not compares
            and not label.is_name
            and any(label.extent[0].holds(span) for span in gained)
        ):
            raise UnclearQuestion("it asks what there was at first, and its span includes what came later")
        if question.direction and question.base.keys and label.extent == row.solid:
            named = self._references.named(question.base, label)
            own_name = board.names[row].reading
            if named.certain and not own_name.tags & {"difference", "more", "less"}:
                return scaled(length(row.solid) + length(named.extents[0], MINUS), constant(question.direction))
        return length(label.extent)

    def _per_item(self, label: Label, per: Unit, total: Sum) -> Sum:
        """ "each?" stands on one item, or on all of them."""
        board, drawn = self._board, self._board.diagram.drawn
        counts = self._counts_of(per, label)
        for item in counts:
            assert item.quantity
            one = label.fact("same", item.one(per))
            if drawn(*item.extent) == drawn(*label.extent) and board.drawing.fit(one) is not Fit.CONFIRMED:
                if (
                    item.label is label
                    and label.extent != label.rows[0].solid
                    and len(board.sharing(label)) < 2
                    and len(board.parts(label)) < 2
                ):
                    raise UnclearQuestion("its span may be all of them, or one")
                self.counting.used.add(item)
                return scaled(total, item.one(per)[0][0] / item.quantity.term)
            if board.drawing.fit(one) is Fit.CONFIRMED or (item is counts[0] and self._is_one_part(label, item)):
                board.state(replace(one, related=item.label.line))
                self.counting.used.add(item)
                return total
        if any(alike(rate.per, per) and rate.per.size != per.size for rate in self._units.rates if rate.per):
            raise UnclearQuestion(f"it asks for a rate per {per.text}, and the bars show another rate")
        averaged = "average" in label.reading.tags
        if label.is_group and (averaged or not self._units.rates):
            return scaled(total, UNITY / self._sharers(label, counts, averaged))
        if averaged and self._has_amounts_inside(label):
            raise UnclearQuestion("nothing says how many there are to share among")
        return total

    def _sharers(self, label: Label, counts: list[Item], averaged: bool) -> Term:
        """A group's average is over the items that its rows count, or else over the rows."""
        own = [[item for item in counts if item.extent == row.solid and item.quantity] for row in label.rows]
        if all(len(items) == 1 for items in own):
            self.counting.used.update(items[0] for items in own)
            return reduce(add, (items[0].quantity.term for items in own if items[0].quantity))
        has_means = any("average" in brace.reading.tags for row in label.rows for brace in self._board.braces[row])
        counted = any(own) or has_means or any(rate.per != ANY for rate in self._units.rates)
        if counted or not (averaged or self._board.equal_parts(label)):
            raise UnclearQuestion("nothing says how many there are to share among")
        return constant(len(self._board.parts(label)))

    def _counts_of(self, per: Unit, label: Label) -> list[Item]:
        counts = [item for item in self._items.all if item.role == "count" and item.quantity]
        found = [item for item in counts if alike(item.unit, per)]
        if per == ANY:
            found = counts
        elif (
            not found
            and per.dimension == "things"
            and per.noun not in self._board.names[label.rows[0]].reading.subject.keys
        ):
            # "each person" may be one of the "4 friends", but is not one of the houses of "32 per house".
            found = [i for i in counts if not self._units.is_item(i.unit) and self._covers(i, label)]
        return sorted(found, key=lambda item: closeness(item.label, label))

    def _covers(self, item: Item, label: Label) -> bool:
        drawn = self._board.diagram.drawn
        return closeness(item.label, label) < ELSEWHERE or drawn(*item.extent) == drawn(*label.rows[0].solid)

    def _is_one_part(self, label: Label, item: Item) -> bool:
        return not item.label.is_name and label.extent in self._board.equal_parts(item.label, item.extent)

    def _has_amounts_inside(self, label: Label) -> bool:
        span, braces = label.extent[0], self._board.braces[label.rows[0]]
        return sum(span.holds(b.extent[0]) and b.extent != label.extent and b.reading.has_numbers for b in braces) > 1

    def _at_rate(self, label: Label, per: Unit, total: Sum) -> Sum:
        """ "profit per kg; 240 kg in all?" stands on the profit of one kilogram."""
        own = [item for item in self._items.all if item.label is label and item.role == "count" and item.quantity]
        if len(own) != 1 or own[0].joined or own[0].placed or not own[0].quantity:
            return total
        self.counting.used.add(own[0])
        return scaled(total, own[0].quantity.term / own[0].one(per)[0][0])

    def _in_unit(self, ask: Ask, label: Label, asked: Unit | None) -> Ask:
        units = self._units
        about = hints(label.reading.tags)
        measured = units.dimension != "things" or ("money" in about and units.nouns)
        if about and measured and not is_known(asked) and not {"rate", units.dimension} & set(about):
            raise UnclearQuestion(f"it asks for {about[0]}, which the bars do not measure")
        size = self._board.drawing.size
        rivals = [
            item for item in self._items.all if item.role == "count" and not item.placed and size(item.measure) == 1
        ]
        named = is_known(asked) or units.dimension in about or any(asked and alike(asked, noun) for noun in units.nouns)
        if rivals and size(ONE) not in (None, 1) and not named:
            raise UnclearQuestion(f"it does not say whether it asks for {rivals[0].measure.name} or for something else")
        if asked and (is_known(asked) or asked.scale != 1):
            conversion = constant(divide(units.unit.size, units.size(asked)))
            return replace(ask, numerator=scaled(ask.numerator, conversion), unit=asked)
        return replace(ask, unit=None if units.dimension == "things" and units.unit.scale == 1 else units.unit)
