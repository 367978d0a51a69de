"""Gains, losses and transfers. Each run of gains or of losses is one row, with its earlier states as prefixes."""

from itertools import groupby

from ..model.givens import Term, written
from ..model.quantities import Quantity
from ..model.relations import Change
from .homes import Homes
from .lengths import ZERO
from .sketch import Place


def draw_states(homes: Homes, name: str) -> dict[Change, Place]:
    """The rows of a quantity that changes, and the segment that each change takes up."""
    segments: dict[Change, Place] = {}
    for _, grouped in groupby(homes.changes[name], key=lambda change: change.sign):
        run = list(grouped)
        first, last = run[0].before, run[-1].after
        title = homes.words.of(last) if first.stage else homes.words.name(name)
        row = homes.sketch.add_row(title, homes.length(last), run[0].line)
        start = row.part(ZERO, homes.length(first))
        if homes.places.setdefault(first, start) != start:
            homes.tie(start, first, run[0].line)
        for change in run:
            homes.places[change.after] = row.part(ZERO, homes.length(change.after))
            segments[change] = row.part(*sorted(map(homes.length, (change.before, change.after))))
    return segments


def label_change(homes: Homes, change: Change, segment: Place, units: dict[Quantity, list[Term]]) -> None:
    """`units` gathers the shares by their base, which is cut into equal parts later."""
    words, step = homes.words, change.step
    text = ""
    if not isinstance(step, Term):
        homes.put(segment, step, change.line)
    elif not change.is_share:
        text = words.amount(step, change.before)
    elif change.base.name == change.before.name:
        text = words.say("share", factor=written(step), base=_base(homes, change))
        units.setdefault(change.base, []).append(step)
    if change.partner:
        text = words.say("get" if change.sign > 0 else "give", step=text, partner=words.name(change.partner))
    elif text:
        text = words.say("gain" if change.sign > 0 else "lose", step=text)
    if text:
        shown = [step] if isinstance(step, Term) and written(step) in text else []
        homes.sketch.mark(segment, text, change.line, *shown).is_amount &= not change.is_share


def align_equal_ends(homes: Homes) -> None:
    """The rubric wants a `VL` where a transfer leaves two bars equal and some label says "same"."""
    for changes in homes.changes.values() if homes.words.style.explicit else ():
        for change in (change for change in changes if change.partner and change.sign < 0):
            other = next(c for c in homes.changes[change.partner] if c.line == change.line)
            giver, receiver = (homes.of(c.after).row for c in (change, other))
            if giver.solid == receiver.solid:
                homes.align(Place(giver, ZERO, giver.solid), Place(receiver, ZERO, receiver.solid), change.line)


def _base(homes: Homes, change: Change) -> str:
    earlier = homes.changes[change.base.name][: change.base.stage]
    if earlier and change.sign < 0 and all(c.sign < 0 for c in earlier) and not homes.words.style.explicit:
        return homes.words.say("rest")
    return homes.mention(change.base)
