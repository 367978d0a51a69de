"""Labels whose words do not suit the span that they stand on.

A number is tied to its span, so such a label would prove something that it does not say. Each check gives the reason.
"""

from collections.abc import Callable

from ....language import Message
from ..board import Board, PlacedLabel
from . import comparison_slips, count_slips, moment_slips, name_slips, question_slips

_Checks = tuple[Callable[[Board, PlacedLabel], Message | None], ...]
_ON_COMPARISONS: _Checks = (
    comparison_slips.reversed_comparison,
    comparison_slips.bare_comparison_reversed,
    comparison_slips.difference_as_a_bar,
    comparison_slips.offset_on_the_wrong_side,
)
_ON_FACTORS: _Checks = (
    comparison_slips.multiple_after_its_base,
    comparison_slips.multiple_of_the_wrong_bar,
    moment_slips.second_change_of_the_first_base,
)
_ON_PLAIN_BRACES: _Checks = (name_slips.another_bars_name, name_slips.another_parts_name, name_slips.more_than_it_lists)
# Each is for a brace whose words have one of the tags.
_BY_WORDS = (
    (frozenset({"before", "after", "rest"}), moment_slips.swapped_moments),
    (frozenset({"rise", "fall"}), moment_slips.change_the_wrong_way),
    (frozenset({"rest", "undone", "outcome"}), moment_slips.left_and_gone),
    (frozenset({"loss"}), moment_slips.gone_and_still_there),
    (frozenset({"difference"}), comparison_slips.difference_over_a_multiple),
    (frozenset({"greater", "lesser"}), comparison_slips.larger_on_the_smaller),
    (frozenset({"total"}), name_slips.several_bars_on_one),
    (frozenset({"total"}), count_slips.too_few_parts),
)
_WORDS = frozenset().union(*(tags for tags, _ in _BY_WORDS))
_ON_GROUPS: _Checks = (count_slips.too_few_bars, name_slips.more_bars_than_it_lists)
_ON_BRACE_QUESTIONS: _Checks = (
    question_slips.further_step,
    name_slips.one_kind_over_several,
    name_slips.part_over_its_total,
    comparison_slips.difference_on_a_whole,
    name_slips.own_name_over_a_gap,
    moment_slips.changes_on_the_wrong_side,
    question_slips.ratio_of_other_spans,
    question_slips.gift_not_drawn,
    question_slips.gift_leaves_them_unequal,
    question_slips.each_over_several,
)
_ON_GROUP_QUESTIONS: _Checks = (
    question_slips.further_step,
    question_slips.ratio_of_other_spans,
    name_slips.one_bar_of_a_group,
    name_slips.part_over_its_total,
    question_slips.whole_with_its_parts,
    question_slips.factors_of_a_product,
)


def doubt_slips(board: Board) -> None:
    for label in board.labels:
        for check in () if label.is_name else _checks_for(label):
            if reason := check(board, label):
                board.doubt(label, reason, "grave")
                break


def _checks_for(label: PlacedLabel) -> _Checks:
    reading, direction = label.reading, label.direction
    if not (reading.subject.keys or direction or reading.factors):
        return ()
    if label.is_group:
        return _ON_GROUPS + _ON_GROUP_QUESTIONS if reading.question else _ON_GROUPS
    checks = (_ON_COMPARISONS if direction else ()) + (_ON_FACTORS if reading.factors else ()) or _ON_PLAIN_BRACES
    if words := _WORDS & reading.subject.tags:
        checks += tuple(check for tags, check in _BY_WORDS if tags & words)
    return checks + _ON_BRACE_QUESTIONS if reading.question else checks
