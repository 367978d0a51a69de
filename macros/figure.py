"""Draws a solved story. Each kind of relation takes its turn, those that need a bar's cuts most going first."""

from collections.abc import Iterator
from fractions import Fraction
from typing import TypeVar

from ..dsl import Numeral, Statement
from .canvas import Place
from .changes import draw_states, label_change
from .differences import draw_difference
from .homes import Homes
from .lengths import lengths_of
from .multiples import Multiples
from .plan import Plan
from .relations import (
    Amount,
    Change,
    Compare,
    Groups,
    Quantity,
    Question,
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
        self._plan = Plan(system, counts_as_bars=words.style.explicit)
        self._homes = Homes(system.story, lengths, words)
        self._multiples = Multiples(self._homes, self._plan)
        self._canvas = self._homes.canvas
        self._counted: dict[Groups, Place] = {}
        self._given: set[Place] = set()
        self._drawn: set[Total] = set()

    def draw(self) -> tuple[Statement, ...]:
        homes, questions = self._homes, self._story.questions
        self._draw_rows()
        later = [total for total in self._all(Total) if not self._draw_total(total, early=True)]
        self._draw_multiples()
        for compare in self._all(Compare):
            if not is_share(compare.step):
                self._draw_compare(compare)
        for same in self._all(Same):
            homes.tie(homes.of(same.subject), same.base, same.line)
        for question in questions:
            if question.kind == "diff":
                self._ask_difference(question)
        # A brace over several rows comes last, when no row can be put between them any more.
        for total in sorted(later, key=self._is_loose):
            self._draw_total(total)
        for amount in self._all(Amount):
            if amount.subject not in self._plan.unseen:
                homes.mark(amount.subject, self._words.amount(amount.amount, amount.subject), amount.line)
                self._given.add(homes.of(amount.subject))
        for question in questions:
            if question.kind != "diff":
                self._ask(question)
        self._multiples.cut_bases()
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
                    self._counted[r] = self._multiples.draw_groups(r, self._system.factors.get(r))

    def _draw_compare(self, r: Compare) -> None:
        piece, direction = draw_difference(self._homes, r.subject, r.base, r.line)
        if isinstance(r.step, Quantity):
            self._homes.put(piece, r.step, r.line)
        else:
            self._canvas.tag(piece, self._words.say(direction, step=self._words.amount(r.step, r.subject)), r.line)

    def _is_loose(self, total: Total) -> bool:
        return isinstance(total.whole, Numeral) or total.whole in self._plan.loose

    def _draw_total(self, r: Total, early: bool = False) -> bool:
        """Whether it is drawn now. Only a total that gives its parts their places is drawn `early`."""
        homes = self._homes
        if r in self._drawn:
            return True
        if early and all(part in homes.places or not homes.length(part) for part in r.parts):
            return False
        self._drawn.add(r)
        span = span_over(homes, r.parts) if self._is_loose(r) else None
        if isinstance(r.whole, Numeral):
            title = self._words.overlap(r)
            place = span or draw_parts(homes, None, r.parts, r.line, title)
            self._given.add(place)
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
        return True

    def _ask_difference(self, question: Question) -> None:
        longer, shorter = sorted(question.operands, key=self._homes.length, reverse=True)
        piece, direction = draw_difference(self._homes, longer, shorter, question.line)
        text = self._words.say(direction, step=self._words.amount(None, longer))
        self._canvas.tag(piece, text, question.line, asks=True)

    def _ask(self, question: Question) -> None:
        homes, words, line = self._homes, self._words, question.line
        subject, base = question.operands[0], question.operands[-1]
        if question.kind == "total":
            place = span_over(homes, question.operands) or draw_parts(homes, None, question.operands, line)
            text = words.say("total", value=words.amount(None, subject))
        elif question.kind != "amount":
            place, text = homes.of(subject), words.say(f"ask_{question.kind}", base=homes.mention(base))
        elif groups := self._plan.counts.get(subject):
            place, text = self._counted[groups], words.say("ask_groups")
            if isinstance(groups.each, Quantity):
                text = words.say("ask_times", base=homes.mention(groups.each))
        else:
            # Empty regions can leave the question on the very span of a given.
            if homes.of(subject) in self._given:
                homes.move(subject, line)
            return homes.mark(subject, words.amount(None, subject), line, asks=True)
        self._canvas.tag(place, text, line, asks=True)
        return None
