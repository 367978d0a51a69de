"""Places each label's reading in its diagram, and so turns it into facts and questions."""

from .board import Board, Doubt, Label, Transfer
from .interpret import interpret
from .scale import Interpretation

__all__ = ["Board", "Doubt", "Interpretation", "Label", "Transfer", "interpret"]
