"""What a line of the working calls the thing that it finds."""

from ..language import worded
from ..model.graph import Model
from ..model.names import name_of
from ..model.quantities import Quantity
from ..model.questions import Question
from ..model.relations import Change
from .words import WorkingWords


class LineNames:
    """A plain draft's spans go by the words of their labels, where those give a name."""

    def __init__(self, model: Model, words: WorkingWords) -> None:
        self._model, self._words = model, words
        self._labels = model.drawing.words(words) if model.drawing else None

    def proper(self, quantity: Quantity) -> str:
        """Returns the name that the draft gives the quantity, if it gives one."""
        if not self._labels:
            return worded(name_of(quantity, self._model.diagram), self._words.language)
        return self._labels.item(quantity) if quantity.is_item else self._labels.proper(quantity.spans)

    def described(self, quantity: Quantity) -> str:
        """Returns words for a span that has no name."""
        return self._labels.described(quantity.spans) if self._labels and quantity.spans else ""

    def asked(self, question: Question) -> str:
        words = self._words
        if question.kind == "count":
            return (
                words("number_of", things=question.unit.text)
                if question.unit and question.unit.text
                else words("count")
            )
        if question.kind != "amount":
            return words(f"ask_{'fraction' if question.kind == 'share' else question.kind}")
        if self._labels:
            return self._labels.asked(question)
        if question.less:
            return words("difference")
        return words.both(*map(self.proper, question.parts)) if len(question.parts) < 3 else words("total")

    def within(self, line: int) -> str:
        """Returns a name for a number that one line states."""
        return self._words("within", label=self._labels.quoted(line)) if self._labels else self._words("given")

    def step(self, change: Change) -> str:
        """Returns a name for what a change adds or takes away."""
        if change.partner:
            giver, receiver = (change.before.name, change.partner)[:: -change.sign]
            return self._words("gives", name=giver, partner=receiver)
        name = self._words("gains" if change.sign > 0 else "loses", name=change.before.name)
        return self._words("at_step", name=name, stage=change.after.stage) if change.after.last_stage > 1 else name
