"""Compiles a plain draft into the model. No reading of a label goes further than this package."""

from collections.abc import Collection, Sequence
from functools import lru_cache, partial

from ...dsl import Draft, settle, unround
from ...model.drawing import Caption, Drawing, Multiple, Sense
from ...model.givens import Given
from ...model.graph import Model
from ...model.questions import Question
from .board import PlacedLabel
from .conventions import conventions
from .given_roles import rigid_givens, roles_in
from .leaks import Suspect, bare_numbers_on_questions, suspects
from .passes import interpret
from .scale import Interpretation
from .shaky_labels import shaky_labels
from .span_names import SpanNames

# The vocabulary's tags that each sense of a caption stands for.
_SENSES: dict[Sense, set[str]] = {
    "added": {"get", "gain", "plus", "more"},
    "taken": {"less", "minus", "loss", "give"},
    "lost": {"loss"},
    "moved": {"give", "get", "loss", "gain"},
    "left": {"rest"},
    "at first": {"before"},
    "equal": {"same"},
    "difference": {"difference"},
    "each": {"each", "per"},
}


class DiagramReader:
    """Reads a draft into its `model`. The `muted` numbers are passed over, to see what follows without them."""

    def __init__(self, draft: Draft, muted: Collection[Given] = ()) -> None:
        self._interpretation = interpret(draft, muted) if muted else _interpret_rounded(settle(draft))
        self.model = _compiled(self._interpretation)

    def suspects(self, questions: Sequence[Question]) -> list[Suspect]:
        """Returns the numbers that may state the answer to one of the questions."""
        return suspects(self._interpretation, questions)

    def bare_numbers_on_questions(self) -> set[Given]:
        return bare_numbers_on_questions(self._interpretation.board)


def _interpret_rounded(draft: Draft) -> Interpretation:
    """Reads 33.33 as 100/3 where that makes the labels meet the drawing."""
    interpretation = interpret(draft)
    if not _fits(interpretation) and (exact := unround(draft)) is not draft:
        retried = interpret(exact)
        if _fits(retried) and not retried.board.diagram.floating:
            return retried
    return interpretation


def _fits(interpretation: Interpretation) -> bool:
    return interpretation.is_drawn_true and not any(doubt.misfit for doubt in interpretation.board.doubts)


def _compiled(interpretation: Interpretation) -> Model:
    board, units = interpretation.board, interpretation.units
    captions = {label.line: _caption(label) for label in board.labels}
    drawing = Drawing(
        captions,
        tuple(board.misfits),
        tuple(board.transfers),
        tuple(
            Multiple(captions[label.line], f.term.value, f.form, f.direction, base)
            for label, f, base in board.multiples
        ),
        interpretation.scale,
        interpretation.to_scale,
        interpretation.drawn_values(),
        units.are_mixed(),
        partial(conventions, board),
        partial(rigid_givens, board),
        partial(SpanNames, board),
    )
    return Model(
        board.diagram.draft,
        board.diagram,
        tuple(board.items),
        tuple(board.relations),
        tuple(board.questions),
        {given: role for label in board.labels for given, role in roles_in(label, board, units)},
        board.diagram.unit,
        (*board.doubts, *shaky_labels(interpretation)),
        drawing=drawing,
    )


def _caption(label: PlacedLabel) -> Caption:
    reading = label.reading
    return Caption(
        label.statement,
        label.rows,
        label.extent,
        reading.question.form if reading.question else "",
        label.direction,
        bool(reading.quantities),
        # "3 boxes × 12 eggs" names two givens. "3 × 12" only calculates.
        any(q.calculated and len(q.unit_choices) < 2 for q in reading.quantities),
        _senses(reading.tags),
    )


@lru_cache(1_000)
def _senses(tags: frozenset[str]) -> frozenset[Sense]:
    return frozenset(sense for sense, its_tags in _SENSES.items() if not tags.isdisjoint(its_tags))
