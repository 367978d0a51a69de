"""What each question asks for: an amount, a count, a share of something, or an amount for each item."""

from functools import partial

from ...dsl.numbers import divide
from ...language import Message
from ...model.equations import as_sum
from ...model.givens import UNITY, Term, constant
from ...model.quantities import ONE, Extent
from ...model.questions import Question
from ...model.units import Unit
from ..phrases import ANY, QuestionPhrase
from .bar_units import Units, alike, hints, is_known
from .board import Board, PlacedLabel
from .count_questions import Counting
from .factors import Factors
from .items import Items
from .references import References
from .share_questions import Sharing
from .states import is_half_perimeter
from .unclear import UnclearQuestion
from .wholes import share_base


class QuestionLabels:
    def __init__(self, board: Board, units: Units, references: References, items: Items, factors: Factors) -> None:
        self._board, self._units, self._references, self._items = board, units, references, items
        self._applied = factors.applied
        self._sharing = Sharing(board, units, items)
        self.counting = Counting(board, units, items)

    def pose(self, label: PlacedLabel, question: QuestionPhrase) -> None:
        try:
            self._board.questions.append(self._ask(label, question))
        except UnclearQuestion as error:
            self._board.doubt(label, error.reason)

    def _ask(self, label: PlacedLabel, question: QuestionPhrase) -> Question:
        subject, less = self._subject(label, question)
        scale = UNITY
        if question.per or "average" in label.reading.tags:
            scale = self._sharing.per_item(label, question.per or ANY)
        elif label.reading.per:
            scale = self._sharing.at_rate(label, label.reading.per)
        scale = self._applied.get(label, UNITY) * scale
        parts, taken = (label.quantity(subject),), label.quantity(less) if less else None
        asked = partial(Question, label.line, parts=parts, less=taken, label=label.text, span=label.extent)
        if question.form != "amount":
            base = question.base.literal
            whole = (
                self._units.amount(base) if base else label.quantity(share_base(self._board, self._references, label))
            )
            words = label.reading.subject.tags | question.base.tags
            is_ratio = question.form == "fraction" and "ratio" in words and "quotient" not in words
            return asked("ratio" if is_ratio else question.form, scale=scale, base=as_sum(whole))
        if self.counting.is_asked(label):
            if any("fencepost" in other.reading.tags for other in self._board.labels):
                raise UnclearQuestion("fence-posts")
            unit = question.unit or ANY
            whole_only = unit.dimension == "things" or "bound" in label.reading.tags
            one = self.counting.one(label, unit)
            return asked("count", scale=scale, base=one, unit=question.unit, must_be_whole=whole_only)
        conversion, own_unit = self._in_unit(label, question.unit)
        return asked("amount", scale=conversion * scale, unit=own_unit)

    def _subject(self, label: PlacedLabel, question: QuestionPhrase) -> tuple[Extent, Extent]:
        """The question's span, and what to take from it where it asks for a difference and stands on whole bars."""
        board, tags = self._board, label.reading.tags
        subtracts = label.is_group and "minus" in tags and len(board.rows_named(label.reading.subject.keys)) == 2
        compares = subtracts or "difference" in tags or (question.direction != 0 and "total" not in tags)
        if label.is_group and compares:
            if len(parts := board.parts(label)) != 2:
                raise UnclearQuestion("not-two-bars")
            shorter, longer = sorted(parts, key=lambda part: board.diagram.drawn(*part))
            return longer, shorter
        row = label.rows[0]
        if reason := self._needs_more_work(label):
            raise UnclearQuestion(reason)
        if label.is_name and self._may_mean_whole(label):
            raise UnclearQuestion("whole-or-rest")
        if "before" in tags and not compares and not label.is_name and self._holds_arrival(label):
            raise UnclearQuestion("first-with-arrival")
        if question.direction and question.base.keys and label.extent == row.solid:
            named = self._references.named(question.base, label)
            own_name = board.names[row].reading
            if named.certain and not own_name.tags & {"difference", "more", "less"}:
                return (row.solid, named.extents[0]) if question.direction > 0 else (named.extents[0], row.solid)
        return label.extent, ()

    def _needs_more_work(self, label: PlacedLabel) -> str:
        """Returns the key of a reason, if the question's words ask for something a step further than its span."""
        board, tags = self._board, label.reading.tags
        is_ratio = "than" in tags or {"colon", "equals"} <= tags
        if label.is_group and is_ratio and not label.direction and not label.reading.has_numbers:
            return "unsaid-comparison"
        if label.is_group:
            return "half-perimeter" if is_half_perimeter(label) else ""
        if "round_trip" in tags and "one_way" in board.names[label.rows[0]].reading.tags:
            return "both-ways"
        return ""

    def _may_mean_whole(self, name: PlacedLabel) -> bool:
        """The name of a bar whose dashed parts are fractions of it stands for that whole as readily as for the rest."""
        board, whole = self._board, name.rows[0].whole
        if name.extent == (whole,) or name.reading.tags & {"after", "rest", "before"}:
            return False
        is_base = any(base == (whole,) and label.rows == name.rows for label, _, base in board.multiples)
        return is_base and not any(brace.reading.has_numbers for brace in board.braces_on(whole))

    def _holds_arrival(self, label: PlacedLabel) -> bool:
        arrivals = [transfer.pairing.base.spans[0] for transfer in self._board.transfers if transfer.pairing]
        gained = [span for span in arrivals if span.start != label.rows[0].whole.start]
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

    def _in_unit(self, label: PlacedLabel, asked: Unit | None) -> tuple[Term, Unit | None]:
        """The factor that turns a length into the unit of the answer, and that unit."""
        units = self._units
        about = hints(label.reading.tags)
        measured = units.dimension != "things" or ("money" in about and units.nouns)
        if about and measured and not is_known(asked) and not {"rate", units.dimension} & set(about):
            raise UnclearQuestion("other-dimension", dimension=Message(f"dimension.{about[0]}"))
        if asked and self._is_foreign(asked):
            raise UnclearQuestion("other-thing", asked=asked.text, thing=units.nouns[0].text)
        size = self._board.proportions.size
        rivals = [
            item for item in self._items.all if item.role == "count" and not item.placed and size(item.measure) == 1
        ]
        named = is_known(asked) or units.dimension in about or any(asked and alike(asked, noun) for noun in units.nouns)
        if rivals and size(ONE) not in (None, 1) and not named:
            raise UnclearQuestion("which-unit", item=rivals[0].measure.name)
        if asked and (is_known(asked) or asked.scale != 1):
            return constant(divide(units.unit.size, units.size(asked))), asked
        return UNITY, self._board.diagram.unit
