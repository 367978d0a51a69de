"""The piece by which one bar exceeds another: solid on the longer, or dashed on the shorter."""

from ..model.quantities import Quantity
from .homes import Homes
from .lengths import ZERO
from .sketch import Place


def draw_difference(homes: Homes, subject: Quantity, base: Quantity, line: int) -> tuple[Place, str]:
    """The piece, and whether its row has "more" or "less". The subject's row gets it, if that has room."""
    shorter, longer = sorted((subject, base), key=homes.length)
    short, long = homes.of(shorter), homes.of(longer)
    if short.size not in long.inner_cuts or subject == shorter:
        if short.can_grow and short.size and (subject == shorter or long.inner_cuts):
            homes.tie(short.part(ZERO, long.size), longer, line)
            return short.part(short.size, long.size), "less"
        if long.inner_cuts and short.size and short.size not in long.inner_cuts:
            long = homes.copy(longer, line)
    homes.tie(long.part(ZERO, short.size), shorter, line)
    return long.part(short.size, long.size), "more"
