"""Each language's words, as tables in a folder of its own, and the one way to load and use them."""

from .messages import Message, joined_by, worded
from .scripts import IDEOGRAPHS, is_ideographic, language_in
from .tables import LANGUAGES, Phrasebook, load_table, phrasebook

__all__ = [
    "IDEOGRAPHS",
    "LANGUAGES",
    "Message",
    "Phrasebook",
    "is_ideographic",
    "joined_by",
    "language_in",
    "load_table",
    "phrasebook",
    "worded",
]
