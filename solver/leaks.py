"""Finds the numbers that may state an answer, instead of leading to it."""

from dataclasses import dataclass

from ..dsl.numbers import Number, divide
from .facts import Ask
from .meaning import Board, Interpretation, Label
from .meaning.units import alike
from .terms import Given


@dataclass(frozen=True, slots=True)
class Suspect:
    """A lone number in a question's label or on its span. `value` is in the unit that the question asks for."""

    label: Label
    given: Given
    ask: Ask
    values: tuple[Number, ...]

    @property
    def is_bare(self) -> bool:
        """Whether it is in the question's own label, or in one with no words to make it about something else."""
        reading = self.label.reading
        nouns = {q.unit.noun for q in reading.quantities if q.unit}
        return self.label.line == self.ask.line or not reading.subject.keys - nouns


def bare_numbers_on_questions(board: Board) -> set[Given]:
    labels = (other for label in board.labels if label.reading.question for other in board.sharing(label))
    numbers = (q for label in labels for q in label.reading.quantities if not q.unit and not q.per)
    return {q.term for q in numbers if isinstance(q.term, Given)}


def suspects(interpretation: Interpretation, asks: list[Ask]) -> list[Suspect]:
    board, units = interpretation.board, interpretation.units
    found = []
    asking = {label.line: label for label in board.labels}
    for ask in asks:
        for label in board.sharing(asking[ask.line]):
            for q in label.reading.quantities:
                if not isinstance(q.term, Given) or q.soft:
                    continue
                in_bars = units.is_own(q.unit) and not units.is_count(label, q)
                if ask.kind == "amount" and in_bars:
                    converted = divide(q.term.value * units.size(q.unit), units.size(ask.unit))
                    found.append(Suspect(label, q.term, ask, (converted,) if q.unit else (converted, q.term.value)))
                elif not q.unit or (ask.unit and alike(q.unit, ask.unit)):
                    size = divide(q.unit.size, ask.unit.size) if q.unit and ask.unit else 1
                    percent = (divide(q.term.value, 100),) if ask.kind == "percent" else ()
                    found.append(Suspect(label, q.term, ask, (q.term.value * size, *percent)))
            for factor in label.reading.factors:
                if isinstance(factor.term, Given) and (factor.may_be_amount or ask.kind not in ("amount", "count")):
                    found.append(Suspect(label, factor.term, ask, (factor.term.value,)))
    return found
