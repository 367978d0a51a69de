"""What each question asks for: an amount, a count, a share of something, or an amount for each item."""

from dataclasses import replace

from ...dsl.numbers import divide
from ..diagram import Span
from ..facts import ONE, Ask, Sum, length, scaled
from ..labels import ANY, Question, Unit
from ..terms import MINUS, constant
from .board import Board, Label
from .counting import Counting
from .factors import Factors
from .items import Items
from .references import References
from .sharing import Sharing
from .states import is_half_perimeter
from .unclear import UnclearQuestion
from .units import Units, alike, hints, is_known
from .wholes import share_base


class Questions:
    def __init__(self, board: Board, units: Units, references: References, items: Items, factors: Factors) -> None:
        self._board, self._units, self._references, self._items = board, units, references, items
        self._applied = factors.applied
        self._sharing = Sharing(board, units, items)
        self.counting = Counting(board, units, items)

    def pose(self, label: Label, question: Question) -> None:
        try:
            self._board.asks.append(self._ask(label, question))
        except UnclearQuestion as error:
            self._board.doubt(label, str(error))

    def _ask(self, label: Label, question: Question) -> Ask:
        total = self._subject(label, question)
        if question.per or "average" in label.reading.tags:
            total = self._sharing.per_item(label, question.per or ANY, total)
        elif label.reading.per:
            total = self._sharing.at_rate(label, label.reading.per, total)
        if factor := self._applied.get(label):
            total = scaled(total, factor)
        ask = Ask(label.line, label.text, question.form, label.extent, total)
        if question.form != "amount":
            base = question.base.literal
            whole = self._units.amount(base) if base else length(share_base(self._board, self._references, label))
            words = label.reading.subject.tags | question.base.tags
            is_ratio = question.form == "fraction" and "ratio" in words and "quotient" not in words
            return replace(ask, denominator=whole, is_ratio=is_ratio)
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
        subtracts = label.is_group and "minus" in tags and len(board.rows_named(label.reading.subject.keys)) == 2
        compares = subtracts or "difference" in tags or (question.direction != 0 and "total" not in tags)
        if label.is_group and compares:
            if len(parts := board.parts(label)) != 2:
                raise UnclearQuestion("it asks for a difference, but not between two bars")
            shorter, longer = sorted(parts, key=lambda part: board.diagram.drawn(*part))
            return length(longer) + length(shorter, MINUS)
        row = label.rows[0]
        if reason := self._needs_more_work(label):
            raise UnclearQuestion(reason)
        if label.is_name and self._may_mean_whole(label):
            raise UnclearQuestion("it may ask for the whole bar or for what is left; say which")
        if "before" in tags and not compares and not label.is_name and self._holds_arrival(label):
            raise UnclearQuestion("it asks what there was at first, and its span includes what came later")
        if question.direction and question.base.keys and label.extent == row.solid:
            named = self._references.named(question.base, label)
            own_name = board.names[row].reading
            if named.certain and not own_name.tags & {"difference", "more", "less"}:
                return scaled(length(row.solid) + length(named.extents[0], MINUS), constant(question.direction))
        return length(label.extent)

    def _needs_more_work(self, label: Label) -> str:
        """Why the question's words ask for something that is a further step from its span, if they do."""
        board, tags = self._board, label.reading.tags
        is_ratio = "than" in tags or {"colon", "equals"} <= tags
        if label.is_group and is_ratio and not label.direction and not label.reading.has_numbers:
            return "it compares its bars, but does not say how"
        if label.is_group:
            return "its bars are only two sides of the perimeter" if is_half_perimeter(label) else ""
        if "round_trip" in tags and "one_way" in board.names[label.rows[0]].reading.tags:
            return "it asks for both ways, on a bar of one"
        return ""

    def _may_mean_whole(self, name: Label) -> bool:
        """The name of a bar whose dashed parts are fractions of it stands for that whole as readily as for the rest."""
        board, whole = self._board, name.rows[0].whole
        if name.extent == (whole,) or name.reading.tags & {"after", "rest", "before"}:
            return False
        is_base = any(base == (whole,) and label.rows == name.rows for label, _, base in board.multiples)
        return is_base and not any(brace.reading.has_numbers for brace in board.braces_on(whole))

    def _holds_arrival(self, label: Label) -> bool:
        arrivals = [transfer.fact.right[0][1] for transfer in self._board.transfers if transfer.fact]
        gained = [span for span in arrivals if isinstance(span, Span) and span.start != label.rows[0].whole.start]
        return any(label.extent[0].holds(span) for span in gained)

    def _is_foreign(self, asked: Unit) -> bool:
        """ "how many legs?" where the bar and all its amounts are cows. Boys and girls may well be pupils."""
        nouns = {unit.noun for unit in self._units.nouns}
        if len(nouns) != 1 or not is_known(asked) or not asked.noun.isascii() or asked.noun in ("", *nouns):
            return False
        if self._units.rates:
            return False
        names = [name.reading.subject.keys for name in self._board.names.values()]
        return all(nouns <= keys and asked.noun not in keys for keys in names)

    def _in_unit(self, ask: Ask, label: Label, asked: Unit | None) -> Ask:
        units = self._units
        about = hints(label.reading.tags)
        measured = units.dimension != "things" or ("money" in about and units.nouns)
        if about and measured and not is_known(asked) and not {"rate", units.dimension} & set(about):
            raise UnclearQuestion(f"it asks for {about[0]}, which the bars do not measure")
        if asked and self._is_foreign(asked):
            raise UnclearQuestion(f"it asks for {asked.text}, and every amount is of {units.nouns[0].text}")
        size = self._board.drawing.size
        rivals = [
            item for item in self._items.all if item.role == "count" and not item.placed and size(item.measure) == 1
        ]
        named = is_known(asked) or units.dimension in about or any(asked and alike(asked, noun) for noun in units.nouns)
        if rivals and size(ONE) not in (None, 1) and not named:
            raise UnclearQuestion(f"it does not say whether it asks for {rivals[0].measure.name} or for something else")
        if asked and (is_known(asked) or asked.scale != 1):
            conversion = constant(divide(units.unit.size, units.size(asked)))
            ask.numerator, ask.unit = scaled(ask.numerator, conversion), asked
        elif units.dimension != "things" or units.unit.scale != 1:
            ask.unit = units.unit
        return ask
