"""What a teacher calls each part of the figure, in the words of its labels."""

from ...language import Message, Phrasebook, joined_by, worded
from ...model.diagram import Row, joined
from ...model.equations import as_sum
from ...model.names import name_of
from ...model.quantities import Extent, Quantity, Span
from ...model.questions import Question
from ...model.relations import Groups, Rate, states_amount
from .board import Board, PlacedLabel
from .label_names import (
    LONGEST_NAME,
    asked_name,
    before_mark,
    is_unit_word,
    singular,
    subject_of,
    text_of,
    trimmed,
    without_amount,
)

_LOSS = frozenset({"give", "loss"})


class SpanNames:
    def __init__(self, board: Board, words: Phrasebook) -> None:
        self._board, self._words = board, words
        self._labels = {label.line: label for label in board.labels}
        self._asks = {ask.line: ask for ask in board.questions}
        self._amounts = {relation.line for relation in board.relations if states_amount(relation)}
        self._owners: dict[Quantity, Row] = {}
        for relation in board.relations:
            for item in relation.quantities if isinstance(relation, Groups | Rate) else ():
                if item.is_item:
                    self._owners.setdefault(item, self._labels[relation.line].rows[0])
        self._standing: dict[Extent, list[PlacedLabel]] = {}
        for label in board.labels:
            if not label.is_name:
                self._standing.setdefault(label.extent, []).append(label)

    def row(self, row: Row) -> str:
        label = self._board.names[row]
        name = text_of(label)
        if label.reading.question:
            name = asked_name(label, self._words) or subject_of(label)
        elif self._gives_amount(label):
            name = without_amount(label)
        return name or self._words("bar", number=list(self._board.diagram.rows).index(row.bar.row) + 1)

    def quoted(self, line: int) -> str:
        """The text of a label, up to its question mark."""
        return before_mark(self._labels[line])

    def _extent(self, extent: Extent) -> str:
        return self.proper(extent) or self.described(extent)

    def proper(self, extent: Extent) -> str:
        """The name that labels give to the extent, if they give one."""
        labels = self._standing.get(extent, [])
        row = self._board.diagram.rows[extent[0].row]
        asked = (asked_name(label, self._words) for label in labels if self._asks_length(label))
        if name := next(filter(None, asked), ""):
            return name
        if extent == row.solid and not self._changes(row) and not self._is_cut(row):
            return self.row(row)
        if name := next(filter(None, (self._given(label) for label in labels if not label.reading.question)), ""):
            return name
        return self._state(row, extent)

    def item(self, item: Quantity) -> str:
        """Empty for the units of "4 units", which the working names itself."""
        thing = item.name
        if thing == "item":
            return self._words("each")
        if is_unit_word(thing, self._words):
            return ""
        name = self._words("one", thing=singular(thing, self._words))
        rows = {row for other, row in self._owners.items() if other.name == thing}
        return (
            self._words("of_row", row=name, part=self.row(self._owners[item]))
            if len(rows) > 1 and item in self._owners
            else name
        )

    def asked(self, ask: Question) -> str:
        """What a question for an amount asks for."""
        label, words = self._labels[ask.line], self._words
        question, is_length = label.reading.question, self._asks_length(label)
        assert question
        if name := self.row(label.rows[0]) if label.is_name and is_length else asked_name(label, words):
            return name
        if is_length and (name := self.proper(ask.span)) and not question.direction:
            return name
        if "average" in label.reading.tags:
            return words("average")
        if question.per:
            return words("one", thing=question.per.text) if question.per.text else words("each")
        if "difference" in label.reading.tags or question.direction:
            return words("difference")
        # "How many got off = 43 − 21"
        if question.counting and label.reading.subject.keys and 0 < len(before_mark(label)) <= LONGEST_NAME:
            return before_mark(label)
        if is_length:
            return self._extent(ask.span)
        is_converted = ask.unit and not label.reading.has_numbers
        return (
            words("in_unit", name=self._extent(ask.span), unit=ask.unit.text)
            if ask.unit and is_converted
            else words("asked")
        )

    def _asks_length(self, label: PlacedLabel) -> bool:
        ask = self._asks.get(label.line)
        return ask is not None and ask.kind == "amount" and ask.numerator == as_sum(label.quantity())

    def _given(self, label: PlacedLabel) -> str:
        reading = label.reading
        if "=" in label.text:
            return ""
        if reading.factors or not reading.has_numbers:
            is_unit_mark = not reading.factors and not reading.subject.keys
            return "" if is_unit_mark or len(text_of(label)) > LONGEST_NAME else self._factor(label)
        if any(q.calculated or (q.unit and q.unit.dimension == "parts") for q in reading.quantities):
            return ""
        if any(q.per or q.direction for q in reading.quantities):
            return text_of(label)
        # "35 bags" counts the span, and is not its amount.
        return "" if self._gives_amount(label) else self._words("within", label=text_of(label))

    def _factor(self, label: PlacedLabel) -> str:
        """ "twice Ann" names its span, and a bare "20%" needs its row."""
        text, reading = text_of(label), label.reading
        if (
            reading.factors
            and not reading.subject.keys
            and not (reading.factors[0].base.keys or reading.factors[0].base.literal)
        ):
            return self._words("of_row", row=self.row(label.rows[0]), part=text)
        return trimmed(text, self._words)

    def _gives_amount(self, label: PlacedLabel) -> bool:
        return label.line in self._amounts

    def _changes(self, row: Row) -> bool:
        """Whether the dashed part has left the row, and is no mere gap to another."""
        braces = self._board.braces[row]
        dashed = [brace for brace in braces if self._board.diagram.is_dashed(brace.extent[0])] if row.dashed else []
        left = any("rest" in brace.reading.tags and brace.extent == row.solid for brace in braces)
        return bool(row.dashed) and (left or any(brace.reading.tags & _LOSS for brace in dashed))

    def _is_cut(self, row: Row) -> bool:
        """Whether the row's given amount includes its dashed part, so that its name is not the solid part's."""
        labels = [self._board.names[row], *self._standing.get((row.whole,), [])]
        return bool(row.dashed) and any(label.extent == (row.whole,) and self._gives_amount(label) for label in labels)

    def _state(self, row: Row, extent: Extent) -> str:
        if extent == row.solid:
            return self._words("left" if self._changes(row) else "solid", row=self.row(row))
        if extent == (row.whole,) and (self._changes(row) or self._is_cut(row)):
            return (
                Message("name.first", name=self.row(row)).text(self._words.language)
                if self._changes(row)
                else self.row(row)
            )
        rows = [self._board.diagram.rows[number] for number in dict.fromkeys(span.row for span in extent)]
        if len(rows) > 1 and extent == joined(span for other in rows for span in other.solid):
            return self._together([self.row(other) for other in rows]) if len(rows) < 4 else self._words("total")
        return ""

    def _together(self, names: list[str]) -> str:
        return joined_by("name.both", names).text(self._words.language)

    def described(self, extent: Extent) -> str:
        if len(extent) > 1:
            return self._words("total")
        span, words = extent[0], self._words
        row = self._board.diagram.rows[span.row]
        name = self.row(row)
        if span == row.whole:
            return words("with_dashed", row=name)
        if extent == joined(row.dashed):
            return words("taken" if self._changes(row) else "dashed", row=name)
        at_end = span.start == row.whole.start or span.end == row.whole.end
        other = row.suffix(span.end) if span.start == row.whole.start else row.prefix(span.start)
        if at_end and (marks := [label for label in self._standing.get((other,), []) if not label.reading.question]):
            text = text_of(marks[0])
            return words("without", row=name, part=text) if len(text) <= LONGEST_NAME // 2 else words("rest", row=name)
        if span.end == row.whole.end and self._is_difference(span):
            return words("difference")
        return worded(name_of(self._board.diagram.quantity(extent), self._board.diagram, name), words.language)

    def _is_difference(self, span: Span) -> bool:
        """Whether the span starts where another bar's solid part ends."""
        diagram = self._board.diagram
        linked = (diagram.linked(link) for link in diagram.draft.links)
        own = diagram.rows[span.row].prefix(span.start)
        return any((other,) == diagram.rows[other.row].solid for spans in linked if own in spans for other in spans)
