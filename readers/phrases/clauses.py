"""Cuts a label into clauses, and gives each "each" or "per" to a figure of its clause."""

from ...model.givens import UNITY
from .number_phrases import Constituent, NumberPhrase, Per

BREAKS = frozenset({"stop", "colon", "open", "close"})


def split_clauses(items: list[Constituent], keep_breaks: bool = False) -> list[list[Constituent]]:
    clauses: list[list[Constituent]] = [[]]
    bracketed = 0
    for at, item in enumerate(items):
        # The brackets of "5 × (Ann + Ben)" and "(Ann + Ben) ÷ 2" hold a base, not a clause.
        if "open" in item.tags and _is_operand(items, at):
            bracketed += 1
        elif "close" in item.tags and bracketed:
            bracketed -= 1
        elif "colon" in item.tags and _awaits_figure(clauses[-1]):
            continue
        elif item.tags & BREAKS:
            clauses += [[item], []] if keep_breaks else [[]]
            continue
        clauses[-1].append(item)
    return clauses


def _awaits_figure(clause: list[Constituent]) -> bool:
    """ "more than Ann: 5" is one clause."""
    tags = frozenset().union(*(item.tags for item in clause))
    compares = "than" in tags and not tags.isdisjoint(("more", "less"))
    return compares and not any(isinstance(item, NumberPhrase) for item in clause)


def _is_operand(items: list[Constituent], opening: int) -> bool:
    closing = next((at for at in range(opening, len(items)) if "close" in items[at].tags), len(items))
    neighbours = [*items[max(opening - 1, 0) : opening], *items[closing + 1 : closing + 2]]
    return any(item.tags & {"times", "divide", "of", "possessive"} for item in neighbours)


def attach_pers(clause: list[Constituent]) -> list[Constituent]:
    """The clause without the `Per`s that found a figure."""
    kept: list[Constituent] = []
    for at, item in enumerate(clause):
        if not isinstance(item, Per) or not (figures := _figures_for(item, clause, at)):
            kept.append(item)
            continue
        for figure in figures:
            figure.per, figure.per_count = item.unit, item.count
            if item.count is not UNITY and (not figure.term or figure.form != "plain"):
                kept.append(item)
    return kept


def _figures_for(per: Per, clause: list[Constituent], at: int) -> list[NumberPhrase]:
    before = [f for f in clause[:at] if isinstance(f, NumberPhrase) and not f.per][-1:]
    after = [f for f in clause[at + 1 :] if isinstance(f, NumberPhrase) and not f.per]
    if per.leads:
        # 每杯250毫升含钙3/10克 gives two rates, but 每袋5千克共8袋 gives one.
        second = [f for f in after[1:2] if f.unit and f.unit.dimension not in ("things", "time", "days", "months")]
        return after[:1] + [f for f in second if f.term and after[0].unit and after[0].unit.dimension != "things"]
    if before and after and after[0].term and "either_side" in per.tags:
        measured = before[0].unit and before[0].unit.dimension != "things"
        return before if measured or clause[at + 1].tags & {"of", "context", "times"} else after[:1]
    return before or after[:1]
