"""Puts each question mark on a span that shows what is asked, and that no given stands on."""

from collections.abc import Mapping

from .canvas import ZERO, Place
from .differences import draw_difference
from .homes import Homes
from .relations import Groups, Quantity, Question
from .totals import draw_parts, span_over


class Questions:
    def __init__(self, homes: Homes, counted: Mapping[Quantity, tuple[Groups, Place]]) -> None:
        """`counted` has the groups whose number is asked for, and the place of their total."""
        self._homes, self._words, self._counted = homes, homes.words, counted
        self._renamed: set[Quantity] = set()
        # A difference may need a row between two others, so it is marked off before rows are braced together.
        self._differences = {
            question: draw_difference(homes, *self._longer_first(question), question.line)
            for question in homes.story.questions
            if question.kind == "diff"
        }

    def ask(self, question: Question) -> None:
        homes, subject = self._homes, question.operands[0]
        if question.kind == "amount" and subject not in self._counted:
            if homes.is_given(homes.of(subject)):
                homes.move(subject, question.line)
            homes.mark(subject, self._words.amount(None, subject), question.line, asks=True)
        else:
            draw = {"amount": self._count, "total": self._total, "diff": self._difference}
            place, text = draw.get(question.kind, self._quotient)(question)
            homes.canvas.tag(place, text, question.line, asks=True)

    def _count(self, question: Question) -> tuple[Place, str]:
        groups, place = self._counted[question.operands[0]]
        if isinstance(groups.each, Quantity):
            return place, self._words.say("ask_times", base=self._homes.mention(groups.each))
        return place, self._words.say("ask_groups")

    def _total(self, question: Question) -> tuple[Place, str]:
        homes = self._homes
        place = span_over(homes, question.operands)
        if not place or homes.is_given(place):
            place = draw_parts(homes, None, question.operands, question.line)
        return place, self._words.say("total", value=self._words.amount(None, question.operands[0]))

    def _difference(self, question: Question) -> tuple[Place, str]:
        homes, (piece, direction) = self._homes, self._differences[question]
        longer, shorter = self._longer_first(question)
        if homes.is_given(piece) or any(tag.asks and tag.place == piece for tag in homes.canvas.tags):
            bar, cut = self._at_bottom(longer, question), homes.length(shorter)
            homes.tie(bar.part(ZERO, cut), shorter, question.line)
            piece, direction = bar.part(cut, bar.size), "more"
        return piece, self._words.say(direction, step=self._words.amount(None, longer))

    def _quotient(self, question: Question) -> tuple[Place, str]:
        homes, words = self._homes, self._words
        subject, base = question.operands
        place, name = homes.of(subject), homes.mention(base)
        shorter, longer = sorted((place, homes.of(base)), key=lambda bar: bar.size)
        if shorter.row is not longer.row and not longer.inner_cuts:
            longer.cut([shorter.size])
            homes.align(shorter, longer, question.line)
        if words.style.quoted == "all":
            # Only words choose this base, so it gets a plain bar with a name of its own.
            name = words.again(base)
            if base not in self._renamed:
                self._at_bottom(base, question).row.name = name
                self._renamed.add(base)
        # A factor on the same span could be taken for the answer.
        if words.style.explicit and any(tag.place == place for tag in homes.canvas.tags):
            place = self._at_bottom(subject, question)
        return place, words.say(f"ask_{question.kind}", base=name)

    def _at_bottom(self, quantity: Quantity, question: Question) -> Place:
        return self._homes.copy(quantity, question.line, below=self._homes.canvas.rows[-1])

    def _longer_first(self, question: Question) -> tuple[Quantity, Quantity]:
        shorter, longer = sorted(question.operands, key=self._homes.length)
        return longer, shorter
