"""The shared workspace in which labels become relations."""

import re
from collections import Counter
from collections.abc import Collection, Container, Iterable
from dataclasses import dataclass, field
from itertools import groupby

from ...dsl import Bar, Brace, Draft, Group, Link
from ...dsl.budget import spend
from ...language import Message
from ...model.diagram import Diagram, Row, joined
from ...model.doubts import Doubt, DoubtKind
from ...model.drawing import Transfer
from ...model.equations import Size
from ...model.givens import Given, Term
from ...model.quantities import Extent, Quantity, Span
from ...model.questions import Question
from ...model.relations import Amount, Compare, Groups, Relation, Same, Scale, states_amount
from ..phrases import AmountPhrase, FactorPhrase, Reading, read_label
from ..phrases.lexer import lex
from .proportions import Fit, Proportions

_YEAR = re.compile(r"(19|20)\d\d")
_LONE_LETTER = re.compile(r"(?:^|[:(=] ?)([a-z])(?= ?[:=?)]|$)", re.MULTILINE)
# The letters that are no unit, as the g of 5g is.
_DIGIT_AND_LETTER = re.compile(r"(?<![\w.,])(\d)([a-fijnoqrvwyz])\b", re.IGNORECASE)
_NUMBER_AND_LETTER = re.compile(r"\d++[a-z]\b")
_NOUN_TAGS = frozenset({"classifier", "container", "plain", "name_prefix", "proper"})


@dataclass(slots=True, eq=False)
class PlacedLabel:
    """A label in its place. `extents` is what it may speak of, likeliest first: only a bar's name has several."""

    statement: Bar | Brace | Group
    text: str
    reading: Reading
    diagram: Diagram
    rows: list[Row]
    extents: list[Extent] = field(default_factory=list)
    line: int = field(init=False)
    is_name: bool = field(init=False)
    is_group: bool = field(init=False)

    def __post_init__(self) -> None:
        self.line = self.statement.line
        self.is_name, self.is_group = isinstance(self.statement, Bar), isinstance(self.statement, Group)

    @property
    def extent(self) -> Extent:
        return self.extents[0]

    @property
    def is_on_end(self) -> bool:
        """Whether it stands on the last part of one bar, and not on all of it."""
        span, whole = self.extent[0], self.rows[0].whole
        return not self.is_group and span.start != whole.start and span.end == whole.end

    @property
    def direction(self) -> int:
        """1 if the label says "more", -1 if it says "less"."""
        for figure in (*self.reading.quantities, *self.reading.factors, self.reading.question):
            if figure and figure.direction:
                return figure.direction
        return 0

    def quantity(self, extent: Extent | None = None) -> Quantity:
        return self.diagram.quantity(extent or self.extent)

    # Each of these returns a relation that the label may state of its own span, or of another `extent`.

    def amount(self, amount: Term, extent: Extent | None = None) -> Amount:
        return Amount(self.line, self.quantity(extent), amount)

    def equals(self, base: Extent, extent: Extent | None = None) -> Same:
        return Same(self.line, self.quantity(extent), self.quantity(base))

    def differs(self, base: Extent, sign: int, step: Size, extent: Extent | None = None) -> Compare:
        return Compare(self.line, self.quantity(extent), sign, step, self.quantity(base))

    def times(self, factor: Term, base: Extent, form: str, extent: Extent | None = None) -> Scale:
        return Scale(self.line, self.quantity(extent), factor, self.quantity(base), form)

    def holds(self, count: Term, item: Quantity, extent: Extent | None = None) -> Groups:
        return Groups(self.line, self.quantity(extent), count, item)


class Board:
    def __init__(self, draft: Draft, muted: Container[Given] = ()) -> None:
        self.diagram = Diagram(draft)
        self.proportions = Proportions(self.diagram)
        self.relations: list[Relation] = []
        self.misfits: list[Relation] = []
        self.questions: list[Question] = []
        self.doubts: list[Doubt] = []
        self.transfers: list[Transfer] = []
        self.items: list[Quantity] = []
        # Each factor with the span that it speaks of and its base, where the drawing shows which that is.
        self.multiples: list[tuple[PlacedLabel, FactorPhrase, Extent]] = []
        prefixes = _name_prefixes(draft.bars.values())
        labelled = [s for s in draft.statements if not isinstance(s, Link)]
        texts = _with_letters_settled(labelled)
        self.labels = [self._label(s, text, prefixes, muted) for s, text in zip(labelled, texts, strict=True)]
        self.names = {label.rows[0]: label for label in self.labels if label.is_name}
        self.groups = [label for label in self.labels if label.is_group]
        self.braces: dict[Row, list[PlacedLabel]] = {row: [] for row in self.diagram.rows.values()}
        self._braces_on: dict[Span, list[PlacedLabel]] = {}
        for label in self.labels:
            if isinstance(label.statement, Brace):
                self.braces[label.rows[0]].append(label)
                self._braces_on.setdefault(label.extent[0], []).append(label)

    def _label(self, s: Bar | Brace | Group, text: str, prefixes: set[str], muted: Container[Given]) -> PlacedLabel:
        # Placing a label also looks through the others.
        spend(40 + len(self.diagram.draft.statements) / 4)
        reading = read_label(text, s.line, prefixes)
        if muted:
            reading.quantities = [q for q in reading.quantities if q.term not in muted]
            reading.factors = [f for f in reading.factors if f.term not in muted]
        if isinstance(s, Group):
            return PlacedLabel(s, s.text, reading, self.diagram, self.diagram.rows_under(s))
        extents: list[Extent] = [(self.diagram.span_of(s),)] if isinstance(s, Brace) else []
        return PlacedLabel(s, s.text, reading, self.diagram, [self.diagram.rows[s.row]], extents)

    def other_bar(self, row: Row) -> Row:
        """In a draft of two bars."""
        return next(other for other in self.names if other is not row)

    def state(self, relation: Relation) -> None:
        """Takes the relation on the label's word, whether or not the drawing agrees."""
        self.relations.append(relation)
        if not self.proportions.accept(relation):
            self.misfits.append(relation)

    def confirmed(self, options: Iterable[Relation]) -> Relation | None:
        return next((relation for relation in options if self.proportions.fit(relation) is Fit.CONFIRMED), None)

    def choose(self, options: list[Relation]) -> Relation | None:
        """The first reading that the proportions confirm, or else one that they allow.

        Where they allow several, the one that is drawn to scale wins, and otherwise the first.
        """
        if relation := self.confirmed(options):
            return relation
        allowed = [relation for relation in options if self.proportions.fit(relation) is Fit.OPEN]
        return next(
            (relation for relation in allowed if self.proportions.implied_scale(relation) == 1),
            allowed[0] if allowed else None,
        )

    def doubt(self, label: PlacedLabel, reason: Message, kind: DoubtKind = "unread", other: Bar | None = None) -> None:
        self.doubts.append(Doubt(label.line, reason, kind, other))

    def new_item(self, name: str) -> Quantity:
        """Returns a new quantity for the length of one box, one hour, or whatever else is not the bars' own unit."""
        self.items.append(
            Quantity(((len(self.diagram.x) + len(self.items), 1),), name, self.diagram.unit, is_item=True)
        )
        return self.items[-1]

    def parts(self, label: PlacedLabel, extent: Extent | None = None) -> list[Extent]:
        """What the label's span is made of: a group's rows, or else its segments."""
        return self.diagram.parts_of(label.rows, extent or label.extent, label.is_group)

    def equal_parts(self, label: PlacedLabel, extent: Extent | None = None) -> list[Extent]:
        """The parts, if there are several, they fill the span, and they are drawn equal."""
        parts = self.parts(label, extent)
        return parts if self.diagram.fill_equally(parts, extent or label.extent) else []

    def run_around(self, label: PlacedLabel) -> list[Extent]:
        """The equal units that the label's span is some of, if there are such."""
        runs = (joined(run) for _, run in groupby(label.rows[0].segments, self.diagram.drawn))
        return [run for run in runs if run[0].holds(label.extent[0]) and run != label.extent and not label.is_group]

    def state_equal(self, label: PlacedLabel, parts: list[Extent]) -> None:
        self.relations += [
            Same(label.line, label.quantity(part), label.quantity(parts[0]), source="parts") for part in parts[1:]
        ]

    def rows_named(self, keys: frozenset[str]) -> list[Row]:
        """The rows whose whole name is among the words."""
        return [row for row, name in self.names.items() if keys and (own := name.reading.subject.keys) and own <= keys]

    def inside(self, label: PlacedLabel) -> list[PlacedLabel]:
        """The braces on smaller spans within the label's."""
        span = label.extent[0]
        return [b for b in self.braces[label.rows[0]] if span.holds(b.extent[0]) and b.extent != label.extent]

    def braces_on(self, span: Span) -> list[PlacedLabel]:
        return self._braces_on.get(span, [])

    def sharing(self, label: PlacedLabel) -> list[PlacedLabel]:
        """The label, and the others that stand on the same extent."""
        nearby = self.groups if label.is_group else [self.names[label.rows[0]], *self.braces_on(label.extent[0])]
        return [other for other in nearby if other.extent == label.extent]

    def has_amount(self, extent: Extent) -> bool:
        """Whether some label has given the extent's amount outright."""
        return any(states_amount(relation) and relation.quantities[0].spans == extent for relation in self.relations)

    def is_stated_elsewhere(self, label: PlacedLabel, figure: AmountPhrase | FactorPhrase) -> bool:
        """Whether another label has the same number, so that this one may merely mention it."""
        others = (other.reading for other in self.labels if other is not label)
        return any(f.term.value == figure.term.value for r in others for f in r.figures)


def solid_parts(rows: Iterable[Row]) -> Extent:
    return joined(span for row in rows for span in row.solid)


def _with_letters_settled(statements: list[Bar | Brace | Group]) -> list[str]:
    """Each label, with the name `4b` written `4B`, and the multiple `3C` written `3c`, where the draft tells which.

    It is a multiple where some label is that letter alone. It is a name in "class 4b", in a bar's name, beside 4a,
    and where no other number has that letter.
    """
    texts = [s.text for s in statements]
    whole = "\n".join(texts).lower()
    if not (found := set(_DIGIT_AND_LETTER.findall(whole))):
        return texts
    letters, digits = set(_LONE_LETTER.findall(whole)), Counter(digit for digit, _ in found)
    uses = Counter(term[-1] for term in set(_NUMBER_AND_LETTER.findall(whole)))
    names = set(_DIGIT_AND_LETTER.findall("\n".join(s.name for s in statements if isinstance(s, Bar)).lower()))

    def written(match: re.Match[str]) -> str:
        spend(2 * match.start())
        digit, letter = match[1], match[2].lower()
        if letter in letters:
            return match[0].lower()
        is_prefixed = any("name_prefix" in token.tags for token in lex(match.string[: match.start()])[-1:])
        is_name = is_prefixed or (digit, letter) in names or digits[digit] > 1 or uses[letter] == 1
        return match[0].upper() if is_name else match[0]

    return [_DIGIT_AND_LETTER.sub(written, text) for text in texts]


def _name_prefixes(bars: Collection[Bar]) -> set[str]:
    """The "jar" of bars named "Jar 1" and "Jar 2"."""
    if not (numbered := [lex(bar.name) for bar in bars if any(map(str.isdecimal, bar.name))]):
        return set()
    starts = {
        (tuple(token.word for token in tokens[:at]), number.word)
        for tokens in numbered
        for at, number in enumerate(tokens)
        if at and "digits" in number.tags and not tokens[at - 1].tags - _NOUN_TAGS
    }
    counts = Counter(words for words, _ in starts)
    years = {bar.name for bar in bars if _YEAR.fullmatch(bar.name)}
    return years | {words[-1] for words, number in starts if counts[words] > 1 and len(number) == 1}
