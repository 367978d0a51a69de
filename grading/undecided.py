"""Weighs a draft that the label reader could not prove. An unreadable label must earn nothing by itself."""

from collections.abc import Sequence

from ..dsl import parse
from ..solver.analysis import Analysis
from ..solver.labels.grammar import values_in
from ..verifier.problem import Problem
from .amounts import Amount, all_agree
from .attempt import Attempt
from .shortcuts import is_about


def looks_right(reply: str, attempt: Attempt, problem: Problem | None, gold: Sequence[Amount]) -> bool:
    """Whether it draws the gold answer, from the problem's numbers, and does not just state it."""
    if analysis := attempt.analysis:
        numbers = [value for label in analysis.board.labels for value in values_in(label.text)]
        claims = _drawn_answers(analysis)
        # Something must have been read and drawn, or any bar of the right length would do.
        if not any(fact.kind != "link" for fact in analysis.board.facts) or not _is_divided(analysis):
            return False
    else:
        numbers = [abs(numeral.value) for macro in parse(reply).macros for numeral in macro.numerals]
        claims = attempt.answers
    if len(claims) > len(gold) or not all_agree(gold, claims):
        return False
    if problem:
        return all(problem.supports(number, is_factor=True) for number in numbers) and is_about(problem, numbers)
    return not any(number in (amount.value, amount.scaled) for number in numbers for amount in gold)


def _drawn_answers(analysis: Analysis) -> tuple[Amount, ...]:
    board = analysis.board
    extents = dict.fromkeys(label.extent for label in board.labels if label.reading.question)
    return tuple(Amount(board.diagram.drawn(*extent)) for extent in extents)


def _is_divided(analysis: Analysis) -> bool:
    return any(len(bar.lengths) > 1 for bar in analysis.draft.bars.values())
