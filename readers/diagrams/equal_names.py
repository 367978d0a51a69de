"""Labels that equate spans by naming them: "Ann + Ben", "same as Ann", or one name on two spans."""

from ...model.quantities import Extent
from ...model.relations import Relation
from ..phrases.lexer import lex
from .bases import Bases
from .board import Board, PlacedLabel
from .references import Named, References
from .unclear import doubt


def state_names(board: Board, references: References, label: PlacedLabel) -> None:
    reading, subject = label.reading, label.reading.subject
    if reading.has_numbers or not subject.keys:
        return
    if (
        not reading.question
        and reading.tags & {"times", "fold", "divide"}
        and len(subject.keys) > 1
        and not label.is_name
    ):
        board.doubt(label, doubt("wordy-operation"))
    if label.is_name and not subject.parts and "total" not in subject.tags:
        return
    names_others = subject.parts or subject.tags & {"than", "total", "same"}
    named = references.named(subject, label) if names_others else Named([])
    if "than" in subject.tags and subject.tags & {"more", "less"} and not reading.question:
        if any(board.diagram.drawn(*extent) == board.diagram.drawn(*label.extent) for extent in named.extents[:1]):
            board.doubt(label, doubt("drawn-equal"))
        return
    if subject.parts or "total" in subject.tags:
        extents = named.extents + (
            list(Bases(board, references).totals(subject, label)) if "total" in subject.tags else []
        )
        extents = [extent for extent in extents if len(extent) > 1 or extent in named.extents]
    elif "same" in subject.tags:
        extents = named.extents or [row.solid for row in references.compared_rows(label)]
        extents += _like_pieces(board, references, label)
    else:
        twins = [o for o in references.matches(subject, label) if o.reading.subject.keys == subject.keys]
        extents = [extent for twin in twins if not reading.question or _is_twin(twin, label) for extent in twin.extents]
    options: list[Relation] = [label.equals(extent) for extent in extents if extent and extent != label.extent]
    relation = board.confirmed(options)
    # "Ann + Ben" says so whatever is drawn.
    if not relation and options and named.certain and "plus" in subject.tags and len(subject.parts) > 1:
        relation = options[0] if not label.is_group and len(named.extents[0]) > 1 and not reading.question else None
    if relation:
        board.state(relation)


def _like_pieces(board: Board, references: References, label: PlacedLabel) -> list[Extent]:
    """ "same amount" on the end of a bar, where just one other bar ends in a labelled piece like it."""
    is_dashed = board.diagram.is_dashed
    braces = (brace for row in references.compared_rows(label) for brace in board.braces[row] if brace.is_on_end)
    twins = [brace for brace in braces if is_dashed(brace.extent[0]) == is_dashed(label.extent[0])]
    if len(twins) != 1 or not label.is_on_end:
        return []
    # "same as Priya" and "same day" are the same as something else.
    words = {token.word for token in lex(label.text) if token.tags.isdisjoint(("same", "filler", "question"))}
    return [twins[0].extent] if words <= {token.word for token in lex(twins[0].text)} else []


def _is_twin(other: PlacedLabel, question: PlacedLabel) -> bool:
    """A question's words may name a bar, or be asked twice. They do not name a brace that merely shares them."""
    return other.is_name or other.text == question.text
