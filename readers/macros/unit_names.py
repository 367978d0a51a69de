"""What the name in a `UNIT` macro stands for."""

from ...model.units import Unit
from ..phrases.grammar import tokenise
from ..phrases.lexer import lex
from ..phrases.number_phrases import NumberPhrase, find_figures


def unit_named(text: str) -> Unit:
    """Returns the unit as it is written, with its dimension and size if the vocabulary knows them."""
    numbers = [item for item in find_figures(tokenise(f"3 {text}"), 0) if isinstance(item, NumberPhrase)]
    known = numbers[0].unit if len(numbers) == 1 else None
    return (known or Unit("things"))._replace(text=text)


def names_another_unit(name: str, unit: Unit) -> bool:
    """Returns whether the name is itself a unit, and not this one: "Hours", in a draft whose `UNIT` is km."""
    tokens = lex(name)
    own = tokens[0].entry.unit if len(tokens) == 1 and len(name) > 1 else None
    return own is not None and own.dimension != "things" and (own.dimension, own.size) != (unit.dimension, unit.size)
