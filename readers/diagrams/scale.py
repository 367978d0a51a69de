"""Whether the drawing is to scale, once every label has been read."""

from dataclasses import dataclass

from ...dsl.numbers import Number, divide
from ...model.quantities import ONE
from .bar_units import Units
from .board import Board
from .items import Items


@dataclass(slots=True)
class Interpretation:
    """`scale` is how long the bars' unit is drawn, if the labels say. `to_scale` allows any unit that they use."""

    board: Board
    units: Units
    scale: Number | None
    to_scale: bool

    @property
    def is_drawn_true(self) -> bool:
        return self.to_scale and not self.board.misfits

    @property
    def is_freehand(self) -> bool:
        """Then many labels misfit, and that says nothing about any of them."""
        return not self.to_scale and len({relation.line for relation in self.board.misfits}) > 1

    def drawn_values(self) -> dict[int, Number] | None:
        """Each point and measure as it is drawn, in the bars' unit, if the drawing agrees with the labels."""
        board = self.board
        sizes = {item.unknown: size for item in board.items if (size := board.proportions.size(item))}
        if board.misfits or len(sizes) < len(board.items):
            return None
        drawn = {point: x for row in board.diagram.rows.values() for x, point in row.point_at.items()} | sizes
        scale = self.scale or 1
        return drawn if scale == 1 else {unknown: divide(x, scale) for unknown, x in drawn.items()}


def scales_drawn(board: Board, units: Units, items: Items) -> tuple[Number | None, bool]:
    scale = board.proportions.size(ONE)
    if scale is None or scale == 1:
        return scale, True
    asked = [q.unit for q in units.questions if q.unit and units.is_own(q.unit)]
    sizes = {size for u in [*units.in_use, *asked] for size in (units.size(u), divide(units.size(u), u.scale))}
    if any(scale * size == units.unit.size for size in sizes):
        return scale, True
    counted = [item for item in items.all if item.unit.dimension != "parts" and not item.placed]
    return scale, any(board.proportions.size(item.measure) == 1 for item in counted)
