"""Puts each question mark on a span that shows what is asked, and that no given stands on."""

from collections.abc import Mapping, Sequence

from ..dsl import error_at
from ..model.quantities import Quantity
from ..model.questions import Question
from ..model.relations import Change, Groups
from ..solver.search import Finding
from .differences import draw_difference
from .figure import UndrawableError
from .homes import Homes
from .lengths import ZERO
from .sketch import Place, Tie
from .totals import draw_parts, span_over


class QuestionMarks:
    def __init__(
        self, homes: Homes, findings: Sequence[Finding], counted: Mapping[Quantity, tuple[Groups, Place]]
    ) -> None:
        """`counted` has the groups whose number is asked for, and the place of their total."""
        self._homes, self._words, self._counted = homes, homes.words, counted
        self._renamed: set[Quantity] = set()
        # A difference may need a row between two others, so it is marked off before rows are braced together.
        self._differences = {
            question: draw_difference(homes, question.parts[0], question.less, question.line)
            for question in (finding.question for finding in findings if finding.value)
            if question.less
        }

    def ask(self, finding: Finding) -> None:
        homes, question, subject = self._homes, finding.question, finding.question.parts[0]
        if not finding.value:
            place, text = self._nothing(finding)
        elif question.kind != "amount":
            place, text = self._quotient(question)
        elif question.less:
            place, text = self._difference(question, question.less)
        elif len(question.parts) > 1:
            place, text = self._total(question)
        elif subject in self._counted:
            place, text = self._count(subject)
        else:
            if homes.is_given(homes.of(subject)):
                homes.move(subject, question.line)
            return homes.label(subject, None, question.line)
        homes.sketch.mark(place, text, question.line, asks=True)
        return None

    def _count(self, count: Quantity) -> tuple[Place, str]:
        groups, place = self._counted[count]
        if isinstance(groups.each, Quantity):
            return place, self._words.say("ask_multiple", base=self._homes.mention(groups.each))
        return place, self._words.say("ask_groups")

    def _total(self, question: Question) -> tuple[Place, str]:
        homes = self._homes
        place = span_over(homes, question.parts)
        if not place or homes.is_given(place):
            place = draw_parts(homes, None, question.parts, question.line)
        return place, self._words.say("total", value=self._words.asked(question))

    def _difference(self, question: Question, shorter: Quantity) -> tuple[Place, str]:
        homes, (piece, direction) = self._homes, self._differences[question]
        if homes.is_given(piece) or any(mark.asks and mark.place == piece for mark in homes.sketch.marks):
            bar, cut = self._at_bottom(question.parts[0], question), homes.length(shorter)
            homes.tie(bar.part(ZERO, cut), shorter, question.line)
            piece, direction = bar.part(cut, bar.size), "more"
        return piece, self._words.say(direction, step=self._words.asked(question))

    def _quotient(self, question: Question) -> tuple[Place, str]:
        homes, words = self._homes, self._words
        subject, base = question.quantities
        place, name = homes.of(subject), homes.mention(base)
        shorter, longer = sorted((place, homes.of(base)), key=lambda bar: bar.size)
        if shorter.row is not longer.row and not longer.inner_cuts and shorter.size.value < longer.size.value:
            longer.cut([shorter.size])
            homes.align(shorter, longer, question.line)
        if words.style.quoted == "all":
            # Only words choose this base, so it gets a plain bar with a name of its own.
            name = words.again(base)
            if base not in self._renamed:
                self._at_bottom(base, question).row.name = name
                self._renamed.add(base)
        # A factor on the same span could be taken for the answer.
        if words.style.explicit and any(mark.place == place for mark in homes.sketch.marks):
            place = self._at_bottom(subject, question)
            place.row.name = words.again(subject)
        return place, words.say(f"ask_{question.kind}", base=name)

    def _nothing(self, finding: Finding) -> tuple[Place, str]:
        """No segment is 0 long, so such an answer is drawn as the difference between two bars of one length."""
        homes, question, words = self._homes, finding.question, self._words
        changes = (r for r in homes.model.relations if isinstance(r, Change) and homes.length(r.before))
        if question.less and homes.length(question.less):
            bars = self._side_by_side(question) or [self._at_bottom(q, question) for q in question.quantities]
        elif emptied := next((r for r in changes if r in finding.relations and not homes.length(r.after)), None):
            bars = [self._at_bottom(emptied.before, question) for _ in range(2)]
            bars[1].row.name = words.say("all_that_goes")
        elif any(quantity.sets for quantity in homes.model.variables):
            top = homes.sketch.rows[0]
            names = enumerate(map(words.say, ("everyone", "other_parts")))
            bars = [homes.sketch.add_row(name, top.solid, question.line, at) for at, name in names]
            homes.sketch.ties.append(Tie(bars[0], Place(top, ZERO, top.solid), "", question.line))
        else:
            draft = homes.model.draft
            raise UndrawableError(
                [error_at(homes.model.statement_on(question.line), "undrawable.nothing")], draft.source
            )
        both = Place(bars[0].row, ZERO, bars[0].size + bars[1].size, bars[1].row)
        return both, words.say("ask_difference", value=words.asked(question))

    def _side_by_side(self, question: Question) -> list[Place]:
        """Returns the bars of the question's two quantities, if each has a whole row and those are neighbours."""
        rows = self._homes.sketch.rows
        upper, lower = sorted(map(self._homes.of, question.quantities), key=lambda bar: rows.index(bar.row))
        are_whole = all(not bar.last and bar.size.value == bar.row.length.value for bar in (upper, lower))
        are_neighbours = rows.index(lower.row) == rows.index(upper.row) + 1
        return [upper, lower] if are_whole and are_neighbours and not self._words.style.explicit else []

    def _at_bottom(self, quantity: Quantity, question: Question) -> Place:
        self._homes.of(quantity)
        return self._homes.copy(quantity, question.line, below=self._homes.sketch.rows[-1])
