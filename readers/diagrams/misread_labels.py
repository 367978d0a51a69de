"""Tells a label that is misread from one that is misdrawn, where the drawing contradicts it.

"18 left" can only mean 18. "twice Ivy's age back then" has words that no reading used, and those may be the reason.
"""

from ..phrases.lexer import lex
from ..phrases.noun_phrases import phrase
from .board import Board, PlacedLabel
from .scale import Interpretation

_MOST_SPARE_WORDS = 2


def misread_lines(interpretation: Interpretation) -> set[int]:
    board = interpretation.board
    lines = {relation.line for relation in board.misfits if relation.source != "transfer"}
    if not lines or interpretation.is_freehand:
        return set()
    return {label.line for label in board.labels if label.line in lines and _is_wordy(board, label)}


def _is_wordy(board: Board, label: PlacedLabel) -> bool:
    reading = label.reading
    if label.is_name and reading.subject.keys and reading.quantities:
        # The number of "12-pack" or "First four" is a part of the name, unlike that of "Ann 12".
        written = [given.text for given in reading.quantities[0].term.givens()]
        if written and (label.text.startswith(written[0]) or not written[0][0].isdecimal()):
            return True
    names = (name.reading for name in board.names.values())
    used = frozenset().union(*(name.subject.keys for name in names if not any(q.per for q in name.quantities)))
    used |= {q.unit.noun for q in reading.quantities if q.unit}
    texts = [reading.subject.text, *(figure.base.text for figure in reading.figures)]
    spare = [token for text in texts for token in lex(text) if phrase([token]).keys - used]
    # A Chinese word that the vocabulary lacks comes as about two tokens.
    return sum(0.5 if token.ideographic and not token.tags else 1 for token in spare) > _MOST_SPARE_WORDS
