"""The givens that can be sliders: those that may move, and whose every label can be rewritten."""

from dataclasses import dataclass
from typing import NamedTuple

from ..dsl import Link
from ..layout.figure import Figure, Geometry
from ..model.givens import Given
from ..render.label_text import readable
from ..solver.analysis import Analysis
from ..variants.freedom import movable_givens
from .slots import Slot, find_slots

_MOST_MOVING = 18
# Givens that multiply each other double a formula's size, each one.
_MOST_MULTIPLIED = 3


class Written(NamedTuple):
    """One place where a given stands: a line of the figure, its label, and the slot in that text."""

    line: int
    label: str
    slot: Slot


@dataclass(frozen=True)
class Movable:
    """`scales` marks a factor or a count, which multiplies a length."""

    given: Given
    places: tuple[Written, ...]
    scales: bool

    @property
    def slot(self) -> Slot:
        return self.places[0].slot


def movables_of(analysis: Analysis, figure: Figure, geometry: Geometry) -> list[Movable]:
    """Returns them in the order of the figure. Of too many, those that an answer uses are kept."""
    places = _places(figure, geometry)
    found = [Movable(g, tuple(places[g]), scales) for g, scales in movable_givens(analysis).items() if places.get(g)]
    needed = {given for finding in analysis.findings for given in finding.givens()}
    kept: list[Movable] = []
    for movable in sorted(found, key=lambda movable: movable.given not in needed):
        rivals = [m for m in kept if m.given.line == movable.given.line or (m.scales and movable.scales)]
        if len(kept) < _MOST_MOVING and len(rivals) < _MOST_MULTIPLIED:
            kept.append(movable)
    return sorted(kept, key=lambda movable: (movable.places[0].line, movable.slot.start))


def _places(figure: Figure, geometry: Geometry) -> dict[Given, list[Written]]:
    """Returns where each given stands, or nothing for one that some label shows in a way that cannot be rewritten."""
    places: dict[Given, list[Written]] = {}
    lost: set[Given] = set()
    for statement in figure.draft.statements:
        if not isinstance(statement, Link) and (givens := geometry.givens_on.get(statement.line)):
            text = readable(statement.text)
            slots = dict(find_slots(text, givens))
            for given in givens:
                if given in slots:
                    places.setdefault(given, []).append(Written(statement.line, text, slots[given]))
                else:
                    lost.add(given)
    return {given: written for given, written in places.items() if given not in lost}
