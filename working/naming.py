"""What a teacher calls each part of the figure, in the words of its labels."""

from ..solver.diagram import Extent, Row, Span, joined
from ..solver.facts import Ask, Measure, length
from ..solver.meaning.board import Board, Label
from .captions import LONGEST_NAME, asked_name, before_mark, subject_of, text_of, without_amount
from .words import Words

_LOSS = frozenset({"give", "loss"})


class Names:
    def __init__(self, board: Board, words: Words) -> None:
        self._board, self._words = board, words
        self._labels = {label.line: label for label in board.labels}
        self._asks = {ask.line: ask for ask in board.asks}
        self._amounts = {fact.line for fact in board.facts if fact.kind == "amount"}
        self._owners: dict[Measure, Row] = {}
        for fact in board.facts:
            for _, operand in fact.left + fact.right:
                if isinstance(operand, Measure) and fact.kind in ("count", "rate"):
                    self._owners.setdefault(operand, self._labels[fact.line].rows[0])
        self._standing: dict[Extent, list[Label]] = {}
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

    def extent(self, extent: Extent) -> str:
        return self.proper(extent) or self._described(extent)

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

    def measure(self, measure: Measure) -> str:
        """Empty for the units of "4 units", which the working names itself."""
        thing = measure.name
        if thing == "item":
            return self._words("each")
        if self._words.is_unit(thing):
            return ""
        name = self._words("one", thing=self._words.singular(thing))
        rows = {row for other, row in self._owners.items() if other.name == thing}
        return (
            self._words("of_row", row=name, part=self.row(self._owners[measure]))
            if len(rows) > 1 and measure in self._owners
            else name
        )

    def ask(self, ask: Ask) -> str:
        label, words = self._labels[ask.line], self._words
        if ask.kind == "count":
            return words("number_of", things=ask.unit.text) if ask.unit and ask.unit.text else words("count")
        if ask.is_ratio:
            return words("ask_ratio")
        if ask.kind != "amount":
            return words(f"ask_{'fraction' if ask.kind == 'share' else ask.kind}")
        question, is_length = label.reading.question, self._asks_length(label)
        assert question
        if name := self.row(label.rows[0]) if label.is_name and is_length else asked_name(label, words):
            return name
        if is_length and (name := self.proper(ask.extent)) and not question.direction:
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
            return self.extent(ask.extent)
        is_converted = ask.unit and not label.reading.has_numbers
        return (
            words("in_unit", name=self.extent(ask.extent), unit=ask.unit.text)
            if ask.unit and is_converted
            else words("asked")
        )

    def _asks_length(self, label: Label) -> bool:
        ask = self._asks.get(label.line)
        return ask is not None and ask.kind == "amount" and ask.numerator == length(label.extent)

    def _given(self, label: Label) -> str:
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

    def _factor(self, label: Label) -> str:
        """ "twice Ann" names its span, and a bare "20%" needs its row."""
        text, reading = text_of(label), label.reading
        if (
            reading.factors
            and not reading.subject.keys
            and not (reading.factors[0].base.keys or reading.factors[0].base.literal)
        ):
            return self._words("of_row", row=self.row(label.rows[0]), part=text)
        return self._words.trimmed(text)

    def _gives_amount(self, label: Label) -> bool:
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
            return self._words("at_first", row=self.row(row)) if self._changes(row) else self.row(row)
        rows = [self._board.diagram.rows[number] for number in dict.fromkeys(span.row for span in extent)]
        if len(rows) > 1 and extent == joined(span for other in rows for span in other.solid):
            return self._together([self.row(other) for other in rows]) if len(rows) < 4 else self._words("total")
        return ""

    def _together(self, names: list[str]) -> str:
        return self._words("both", first=self._words("comma").join(names[:-1]), second=names[-1])

    def _described(self, extent: Extent) -> str:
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
        return self._by_position(row, span)

    def _is_difference(self, span: Span) -> bool:
        """Whether the span starts where another bar's solid part ends."""
        diagram = self._board.diagram
        linked = (diagram.linked(link) for link in diagram.draft.links)
        own = diagram.rows[span.row].prefix(span.start)
        return any((other,) == diagram.rows[other.row].solid for spans in linked if own in spans for other in spans)

    def _by_position(self, row: Row, span: Span) -> str:
        if not (numbers := self._board.diagram.segment_numbers(span)):
            return self._words("piece", row=self.row(row))
        first, last = numbers
        return self._words("part" if first == last else "parts", row=self.row(row), first=first, last=last)
