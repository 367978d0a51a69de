"""Parts and wholes: a brace along one bar, a brace over several, or a bar made of the parts."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from ..model.quantities import Quantity
from .homes import Homes
from .lengths import ZERO
from .sketch import Place


def span_over(homes: Homes, parts: Sequence[Quantity]) -> Place | None:
    """One place that covers just these parts, where they are drawn already."""
    parts = [part for part in parts if homes.length(part)]
    if not parts or any(part not in homes.places for part in parts):
        return None
    places = [homes.places[part] for part in parts]
    return homes.sketch.joined(places) or homes.sketch.stacked(places) or _after_transfers(homes, parts)


def _after_transfers(homes: Homes, parts: list[Quantity]) -> Place | None:
    """Giving to each other keeps the total, so a brace over the bars as they end up shows it as well."""
    names = {part.name for part in parts}
    changes = [change for name in names for change in homes.changes.get(name, ())]
    if any(part.stage for part in parts) or not changes or any(change.partner not in names for change in changes):
        return None
    ends = (homes.changes[part.name][-1].after if part.last_stage else part for part in parts)
    return homes.sketch.stacked([homes.places[end] for end in ends])


def draw_parts(homes: Homes, whole: Quantity | None, parts: Sequence[Quantity], line: int, title: str = "") -> Place:
    """A bar cut into the parts. A whole with no name gets a new one."""
    parts = [part for part in parts if homes.length(part)]
    cuts = list(accumulate(map(homes.length, parts), initial=ZERO))
    if whole is None:
        place = homes.sketch.add_row(title or homes.words.say("total_row"), cuts[-1], line)
    else:
        place = homes.divided(whole, cuts[1:-1], line)
    for part, (start, end) in zip(parts, pairwise(cuts), strict=True):
        homes.put(place.part(start, end), part, line)
    return place
