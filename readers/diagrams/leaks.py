"""Finds the numbers that may state an answer, instead of leading to it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...dsl.numbers import Number, divide
from ...model.givens import Given
from ...model.questions import Question
from .bar_units import Units, alike
from .board import Board, PlacedLabel
from .scale import Interpretation

# With one of these, a question may be about something other than the span that it stands on.
_POINTERS = frozenset({"rest", "loss", "more", "less", "each", "per", "average"})


@dataclass(frozen=True, slots=True)
class Suspect:
    """A lone number in a question's label or on its span. `values` are in the unit that the question asks for.

    It `is_bare` in the question's own label, or in one with no words to make it about something else. It
    `may_be_elsewhere` if words point the number or the question away from the span that they share.
    """

    given: Given
    question: Question
    values: tuple[Number, ...]
    is_bare: bool
    may_be_elsewhere: bool


def bare_numbers_on_questions(board: Board) -> set[Given]:
    labels = (other for label in board.labels if label.reading.question for other in board.sharing(label))
    numbers = (q for label in labels for q in label.reading.quantities if not q.unit and not q.per)
    return {q.term for q in numbers if isinstance(q.term, Given)}


def suspects(interpretation: Interpretation, questions: Sequence[Question]) -> list[Suspect]:
    board, found = interpretation.board, []
    labels = {label.line: label for label in board.labels}
    for question in questions:
        asking = labels[question.line]
        for label in board.sharing(asking):
            for given, values in _as_answers(label, question, interpretation.units):
                nouns = {q.unit.noun for q in label.reading.quantities if q.unit}
                is_bare = label is asking or not label.reading.subject.keys - nouns
                elsewhere = label is not asking and (not is_bare or bool(asking.reading.tags & _POINTERS))
                found.append(Suspect(given, question, values, is_bare, elsewhere))
    return found


def _as_answers(label: PlacedLabel, question: Question, units: Units) -> Iterator[tuple[Given, tuple[Number, ...]]]:
    """Yields each number of the label, with the answers to the question that it could state."""
    for q in label.reading.quantities:
        if not isinstance(q.term, Given) or q.soft:
            continue
        value = q.term.value
        if question.kind == "amount" and units.is_own(q.unit) and not units.is_count(label, q):
            converted = divide(value * units.size(q.unit), units.size(question.unit))
            yield q.term, (converted,) if q.unit else (converted, value)
        elif not q.unit or (question.unit and alike(q.unit, question.unit)):
            size = divide(q.unit.size, question.unit.size) if q.unit and question.unit else 1
            yield q.term, (value * size, *([divide(value, 100)] if question.kind == "percent" else []))
    for factor in label.reading.factors:
        if isinstance(factor.term, Given) and (factor.may_be_amount or question.kind not in ("amount", "count")):
            yield factor.term, (factor.term.value,)
