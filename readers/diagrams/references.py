"""Finds the bars and braces that a phrase names."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain, islice

from ...dsl.budget import spend
from ...model.diagram import Row, joined
from ...model.quantities import Extent
from ..phrases import Phrase
from .board import Board, PlacedLabel
from .states import states

# How many of the nearest rows an unnamed base may be on, and how many things one phrase may name.
_NEAREST = 6


@dataclass(slots=True)
class Named:
    """`certain` means that the phrase is the name of other rows, so that no other base may be tried."""

    extents: list[Extent]
    certain: bool = False


class References:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._rows = list(board.diagram.rows.values())
        named = [label for label in board.labels if label.reading.subject.keys]
        self._ranked = sorted(named, key=lambda label: (not label.is_name, len(label.reading.subject.keys), label.line))
        self._ranks_with: dict[str, list[int]] = {}
        for rank, label in enumerate(self._ranked):
            for key in label.reading.subject.keys:
                self._ranks_with.setdefault(key, []).append(rank)

    def named(self, phrase: Phrase, label: PlacedLabel) -> Named:
        single = self._single(phrase, label)
        parts = [self._single(part, label) for part in phrase.parts if part.keys]
        if len(parts) < 2 or not all(part.extents for part in parts) or self._is_name(phrase):
            return single
        total = joined({span for part in parts for span in part.extents[0]})
        return Named([total], True) if all(part.certain for part in parts) else Named([total, *single.extents])

    def _is_name(self, phrase: Phrase) -> bool:
        """Whether one label holds the whole phrase, as a bar named "Adam and Jackie" does."""
        return any(phrase.keys <= other.reading.subject.keys for other in self._board.names.values())

    def _single(self, phrase: Phrase, label: PlacedLabel) -> Named:
        matches = self.matches(phrase, label)
        extents = [extent for other in matches for extent in self._extents(other, phrase)]
        rows = [other for other in matches if other.is_name and other.rows[0] not in label.rows]
        keys = rows[0].reading.subject.keys if rows else frozenset()
        certain = len(rows) == 1 and rows[0] is matches[0] and (keys <= phrase.keys or phrase.keys <= keys)
        return Named([extent for extent in dict.fromkeys(extents) if extent != label.extent], certain)

    def matches(self, phrase: Phrase, label: PlacedLabel) -> list[PlacedLabel]:
        """The other labels that share the most words with the phrase, the closest match first."""
        if not (lists := [self._ranks_with[key] for key in phrase.keys if key in self._ranks_with]):
            return []
        shared = Counter(chain(*lists))
        spend(sum(map(len, lists)) / 10 + len(shared) / 4)
        for most in sorted(set(shared.values()), reverse=True):
            tied = (self._ranked[rank] for rank in sorted(shared) if shared[rank] == most)
            others = (
                o for o in tied if o is not label and (o.extents != [label.extent] or o.is_group != label.is_group)
            )
            if best := list(islice(others, _NEAREST)):
                return best
        return []

    def _extents(self, other: PlacedLabel, phrase: Phrase) -> list[Extent]:
        if not other.is_name:
            return other.extents
        row = other.rows[0]
        return states(self._board, row, phrase.tags) + self._stated_prefixes(row)

    def _stated_prefixes(self, row: Row) -> list[Extent]:
        """Spans from the row's start that have an amount: "14 now", on a row that goes on to later years."""
        braces = self._board.braces[row]
        return [b.extent for b in braces if b.extent[0].start == row.whole.start and b.reading.quantities]

    def other_subject(self, label: PlacedLabel) -> Row | None:
        """The other row that a label speaks of, as "Ann has 5 fewer" does on Ben's bar."""
        subject = label.reading.subject
        named = [o for o in self.matches(subject, label) if o.is_name and o.reading.subject.keys <= subject.keys]
        return named[0].rows[0] if len(named) == 1 and named[0].rows[0] not in label.rows else None

    def compared_rows(self, label: PlacedLabel) -> list[Row]:
        """The other rows, nearest first, and those above before those below."""
        at = self._rows.index(label.rows[0])
        nearby = enumerate(self._rows[max(at - _NEAREST, 0) : at + _NEAREST + 1], start=max(at - _NEAREST, 0))
        ordered = sorted(nearby, key=lambda pair: (pair[0] > at, abs(pair[0] - at)))
        return [row for row in dict.fromkeys([*(row for _, row in ordered), self._rows[0]]) if row not in label.rows]
