"""Tells a number that measures its span from one that counts its parts, or is only mentioned."""

from ...model.givens import is_spelled
from ..phrases import AmountPhrase
from .bar_units import Units, alike, is_known
from .board import Board, PlacedLabel


class Roles:
    def __init__(self, board: Board, units: Units) -> None:
        self._board, self._units = board, units

    def may_count(self, label: PlacedLabel, q: AmountPhrase) -> bool:
        """ "3 goats" over three equal parts, or "4 boxes" among apples."""
        if q.calculated or (q.unit and q.unit.dimension != "things"):
            return False
        sharing = [other for other in self._board.sharing(label) if other is label or not other.is_name]
        others = [o for other in sharing for o in other.reading.quantities if o is not q and not o.soft]
        if not q.unit or q.unit.doubtful:
            # "Houses: 19" over 19 parts, whose size another label gives.
            sized = others or (self._units.rates and label.is_name)
            return bool(sized and label.reading.subject.keys) and self.is_parts_count(label, q)
        differs = any(not o.unit or not alike(o.unit, q.unit) for o in others)
        return q.unit.container or differs or self.is_parts_count(label, q)

    def is_parts_count(self, label: PlacedLabel, q: AmountPhrase) -> bool:
        return len(self._board.equal_parts(label)) == q.term.value

    def likely_counts(self, label: PlacedLabel, q: AmountPhrase) -> bool:
        """ "3 classes" over three equal parts, in a draft whose rates and question are about something else."""
        in_name = label.is_name and len(label.reading.quantities) > 1 and is_known(q.unit)
        if not self._units.rates or not (in_name or self.is_parts_count(label, q)):
            return False
        wanted = [figure.unit for figure in self._units.rates] + [figure.unit for figure in self._units.questions]
        return (in_name or self.may_count(label, q)) and not any(
            unit and q.unit and alike(unit, q.unit) for unit in wanted
        )

    def is_own_noun(self, label: PlacedLabel, q: AmountPhrase) -> bool:
        """Whether every amount of the draft has this noun, so that this one cannot count anything else."""
        others = [o for other in self._board.labels for o in other.reading.quantities if o is not q and not o.soft]
        own = [o for o in others if self._units.is_own(o.unit)]
        return bool(own) and all(q.unit and o.unit and o.unit.noun == q.unit.noun and not o.per for o in own)

    def is_mention(self, label: PlacedLabel, q: AmountPhrase, crowded: bool) -> bool:
        if q.soft or (q.term.value == 1 and not q.unit and label.extent == (label.rows[0].whole,)):
            return True
        if label.is_name:
            return crowded or q.bound or len(label.reading.quantities) > 1
        if (crowded or label.reading.question) and is_head_count(self._board, label, q):
            return True
        return bool(crowded or q.bound or label.reading.question) and self._board.is_stated_elsewhere(label, q)

    def is_firm_in_name(self, label: PlacedLabel, q: AmountPhrase) -> bool:
        """ "Grandpa, 75 years" states an amount. "2 boys", on a bar of their apples, does not."""
        if any(other.reading.quantities for other in self._board.sharing(label) if other is not label):
            return False
        if q.unit and q.unit.dimension != "things":
            # "If all were 20¢" describes the bar.
            return len(label.reading.subject.text.split()) < 3 and not label.reading.tags & {"equals"}
        asked = [ask.unit for ask in self._units.questions if ask.unit]
        others = [unit for unit in self._units.nouns + asked if unit is not q.unit]
        return not is_known(q.unit) or not others or any(q.unit and alike(q.unit, unit) for unit in others)


def is_head_count(board: Board, label: PlacedLabel, q: AmountPhrase) -> bool:
    """The 2 of "2 days in all", which counts the rows or the labelled parts under it."""
    if label.is_group and all(len(row.segments) == q.term.value for row in label.rows):
        return True
    if is_spelled(q.term) and label.is_group and q.term.value < len(label.rows):
        return True
    return q.term.value in (len(board.parts(label)), len(board.inside(label)), len(board.names))
