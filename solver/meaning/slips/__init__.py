"""Labels whose words do not suit the span that they stand on.

A number is tied to its span, so such a label would prove something that it does not say. Each check gives the reason.
"""

from collections.abc import Callable

from ..board import Board, Label
from . import asking, comparing, counting, moments, naming

_Checks = tuple[Callable[[Board, Label], str | None], ...]
_ON_COMPARISONS: _Checks = (
    comparing.reversed_comparison,
    comparing.bare_comparison_reversed,
    comparing.difference_as_a_bar,
    comparing.offset_on_the_wrong_side,
)
_ON_FACTORS: _Checks = (
    comparing.multiple_after_its_base,
    comparing.multiple_of_the_wrong_bar,
    moments.second_change_of_the_first_base,
)
_ON_PLAIN_BRACES: _Checks = (naming.another_bars_name, naming.another_parts_name, naming.more_than_it_lists)
# Each is for a brace whose words have one of the tags.
_BY_WORDS = (
    (frozenset({"before", "after", "rest"}), moments.swapped_moments),
    (frozenset({"rise", "fall"}), moments.change_the_wrong_way),
    (frozenset({"rest", "undone", "outcome"}), moments.left_and_gone),
    (frozenset({"loss"}), moments.gone_and_still_there),
    (frozenset({"difference"}), comparing.difference_over_a_multiple),
    (frozenset({"greater", "lesser"}), comparing.larger_on_the_smaller),
    (frozenset({"total"}), naming.several_bars_on_one),
    (frozenset({"total"}), counting.too_few_parts),
)
_WORDS = frozenset().union(*(tags for tags, _ in _BY_WORDS))
_ON_GROUPS: _Checks = (counting.too_few_bars, naming.more_bars_than_it_lists)
_ON_BRACE_QUESTIONS: _Checks = (
    asking.further_step,
    naming.one_kind_over_several,
    naming.part_over_its_total,
    comparing.difference_on_a_whole,
    naming.own_name_over_a_gap,
    moments.changes_on_the_wrong_side,
    asking.ratio_of_other_spans,
    asking.gift_not_drawn,
    asking.gift_leaves_them_unequal,
    asking.each_over_several,
)
_ON_GROUP_QUESTIONS: _Checks = (
    asking.further_step,
    asking.ratio_of_other_spans,
    naming.one_bar_of_a_group,
    naming.part_over_its_total,
    asking.whole_with_its_parts,
    asking.factors_of_a_product,
)


def doubt_slips(board: Board) -> None:
    for label in board.labels:
        for check in () if label.is_name else _checks_for(label):
            if reason := check(board, label):
                board.doubt(label, reason, "grave")
                break


def _checks_for(label: Label) -> _Checks:
    reading, direction = label.reading, label.direction
    if not (reading.subject.keys or direction or reading.factors):
        return ()
    if label.is_group:
        return _ON_GROUPS + _ON_GROUP_QUESTIONS if reading.question else _ON_GROUPS
    checks = (_ON_COMPARISONS if direction else ()) + (_ON_FACTORS if reading.factors else ()) or _ON_PLAIN_BRACES
    if words := _WORDS & reading.subject.tags:
        checks += tuple(check for tags, check in _BY_WORDS if tags & words)
    return checks + _ON_BRACE_QUESTIONS if reading.question else checks
