"""Weighs a draft that the label reader could not prove. An unreadable label must earn nothing by itself."""

from collections.abc import Sequence

from ..model.graph import Model
from ..readers.phrases.grammar import values_in
from ..readers.problems import ProblemText
from .amounts import Magnitude, all_agree
from .shortcuts import is_about


def looks_right(model: Model, problem: ProblemText | None, gold: Sequence[Magnitude]) -> bool:
    """Returns whether it draws the gold answer, from the problem's numbers, and does not just state it."""
    # Something must have been read and drawn, or any bar of the right length would do.
    is_divided = any(len(bar.lengths) > 1 for bar in model.draft.bars.values())
    if not model.drawing or not is_divided or all(relation.source == "link" for relation in model.relations):
        return False
    asked = dict.fromkeys(caption.extent for caption in model.drawing.captions.values() if caption.asks)
    claims = [Magnitude(model.diagram.drawn(*extent)) for extent in asked]
    if len(claims) > len(gold) or not all_agree(gold, claims):
        return False
    numbers = [value for text in model.draft.texts for value in values_in(text)]
    if problem:
        return all(problem.supports(number, is_factor=True) for number in numbers) and is_about(problem, numbers)
    return not any(number in (amount.value, amount.scaled) for number in numbers for amount in gold)
