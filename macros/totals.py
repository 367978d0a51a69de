"""Parts and wholes: a brace along one bar, a brace over several, or a bar made of the parts."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from .canvas import ZERO, Place
from .homes import Homes
from .relations import Quantity


def span_over(homes: Homes, parts: Sequence[Quantity]) -> Place | None:
    """One place that covers just these parts, where they are drawn already."""
    parts = [part for part in parts if homes.length(part)]
    if not parts or any(part not in homes.places for part in parts):
        return None
    places = [homes.places[part] for part in parts]
    return homes.canvas.joined(places) or homes.canvas.stacked(places) or _after_transfers(homes, parts)


def _after_transfers(homes: Homes, parts: list[Quantity]) -> Place | None:
    """Giving to each other keeps the total, so a brace over the bars as they end up shows it as well."""
    story, names = homes.story, {part.name for part in parts}
    changes = [change for name in names for change in story.changes.get(name, ())]
    if any(part.stage for part in parts) or not changes or any(change.partner not in names for change in changes):
        return None
    return homes.canvas.stacked([homes.places[part._replace(stage=story.last_stage(part.name))] for part in parts])


def draw_parts(homes: Homes, whole: Quantity | None, parts: Sequence[Quantity], line: int, title: str = "") -> Place:
    """A bar cut into the parts. A whole with no name gets a new one."""
    parts = [part for part in parts if homes.length(part)]
    cuts = list(accumulate(map(homes.length, parts), initial=ZERO))
    if whole is None:
        place = homes.canvas.add_row(title or homes.words.say("total_row"), cuts[-1], line)
    else:
        place = homes.divided(whole, cuts[1:-1], line)
    for part, (start, end) in zip(parts, pairwise(cuts), strict=True):
        homes.put(place.part(start, end), part, line)
    return place
