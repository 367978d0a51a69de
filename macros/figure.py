"""Draws a solved story. Each kind of relation takes its turn, those that need a bar's cuts most going first."""

from collections.abc import Iterator
from fractions import Fraction
from typing import TypeVar

from ..dsl import Numeral, Statement
from .canvas import Place
from .changes import align_equal_ends, draw_states, label_change
from .differences import draw_difference
from .homes import Homes
from .lengths import lengths_of
from .multiples import Multiples
from .plan import Plan
from .questions import Questions
from .relations import (
    Amount,
    Change,
    Compare,
    Groups,
    Quantity,
    Ratio,
    Relation,
    Same,
    Scale,
    Total,
    is_share,
)
from .system import System
from .totals import draw_parts, span_over
from .wording import Style, Words

R = TypeVar("R", bound=Relation)
_STYLES = (
    Style(),
    Style("keywords"),
    Style(explicit=True),
    Style(units=False),
    Style("all", explicit=True),
    Style("all", explicit=True, units=False),
    Style("all", explicit=True, units=False, short=True),
)


def figures(system: System, language: str) -> Iterator[tuple[Statement, ...]]:
    """The figure in ever more guarded words. Each statement has the line of the macro that it draws."""
    lengths, drawn = lengths_of(system), set()
    for style in _STYLES:
        statements = _Figure(system, lengths, Words(system.story, language, style)).draw()
        if statements not in drawn:
            drawn.add(statements)
            yield statements


class _Figure:
    def __init__(self, system: System, lengths: dict[Quantity, Fraction], words: Words) -> None:
        self._system, self._story, self._words = system, system.story, words
        self._plan = Plan(system, words.style.explicit)
        self._homes = Homes(system.story, lengths, words)
        self._multiples = Multiples(self._homes, self._plan)
        self._canvas = self._homes.canvas
        self._counted: dict[Quantity, tuple[Groups, Place]] = {}
        self._drawn: set[Total] = set()

    def draw(self) -> tuple[Statement, ...]:
        homes = self._homes
        self._draw_rows()
        for total in (totals := self._all(Total)):
            if any(part not in homes.places and homes.length(part) for part in total.parts):
                self._draw_total(total)
        self._draw_multiples()
        for total in totals:
            if not self._is_loose(total):
                self._draw_total(total)
        for compare in self._all(Compare):
            if not is_share(compare.step):
                self._draw_compare(compare)
        for same in self._all(Same):
            homes.tie(homes.of(same.subject), same.base, same.line)
        questions = Questions(homes, self._counted)
        # A brace over several rows comes last, when no row can be put between them any more.
        for total in totals:
            self._draw_total(total)
        for amount in self._all(Amount):
            if amount.subject not in self._plan.unseen:
                homes.mark(amount.subject, self._words.amount(amount.amount, amount.subject), amount.line)
        for question in self._story.questions:
            questions.ask(question)
        self._multiples.cut_bases()
        align_equal_ends(homes)
        return tuple(self._canvas.statements(homes.finish()))

    def _all(self, kind: type[R]) -> list[R]:
        return [relation for relation in self._story.relations if isinstance(relation, kind)]

    def _draw_rows(self) -> None:
        segments: dict[Change, Place] = {}
        everyone = [total for total in self._all(Total) if total.macro.keyword == "SETS"][:1]
        for total in everyone:
            if self._is_loose(total):
                self._draw_total(total)
        for name in self._plan.rows:
            if name in self._story.changes:
                segments |= draw_states(self._homes, name)
            else:
                self._homes.of(Quantity(name))
        for change in self._all(Change):
            label_change(self._homes, change, segments[change], self._multiples.shares)

    def _draw_multiples(self) -> None:
        for r in self._story.relations:
            match r:
                case Scale():
                    self._multiples.draw_scale(r)
                case Compare(step=Numeral() as share) if is_share(share):
                    self._multiples.draw_share(r, share)
                case Ratio():
                    self._multiples.draw_ratio(r)
                case Groups():
                    place = self._multiples.draw_groups(r, self._system.factors.get(r))
                    self._counted |= {count: (r, place) for count in self._plan.counts if count == r.count}

    def _draw_compare(self, r: Compare) -> None:
        piece, direction = draw_difference(self._homes, r.subject, r.base, r.line)
        if isinstance(r.step, Quantity):
            self._homes.put(piece, r.step, r.line)
        else:
            self._canvas.tag(piece, self._words.say(direction, step=self._words.amount(r.step, r.subject)), r.line)

    def _is_loose(self, total: Total) -> bool:
        return isinstance(total.whole, Numeral) or total.whole in self._plan.loose

    def _draw_total(self, r: Total) -> None:
        homes = self._homes
        if r in self._drawn:
            return
        self._drawn.add(r)
        span = span_over(homes, r.parts) if self._is_loose(r) else None
        if isinstance(r.whole, Numeral):
            title = self._words.overlap(r)
            place = span or draw_parts(homes, None, r.parts, r.line, title)
            amount = self._words.amount(r.whole, r.parts[0])
            if place == homes.places.get(part := next((p for p in r.parts if homes.length(p)), r.parts[0])):
                homes.mark(part, amount, r.line)
            elif title:
                self._canvas.tag(place, self._words.say("named", name=title, value=amount) if span else amount, r.line)
            else:
                self._canvas.tag(place, self._words.say("total", value=amount), r.line)
        elif span:
            homes.put(span, r.whole, r.line)
        else:
            draw_parts(homes, r.whole, r.parts, r.line)
