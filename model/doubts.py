"""What a reader could not make sure of."""

from dataclasses import dataclass
from typing import Literal

from ..dsl import Bar
from ..language import Message
from .relations import Amount

# `unread` withdraws only an answer that the label could change, and `grave` even one that other labels prove. So does
# `shaky`, which is not reported otherwise. With the last three the drawing contradicts the label, which is as grave.
DoubtKind = Literal["unread", "grave", "shaky", "factor", "comparison", "gap"]


@dataclass(frozen=True, slots=True)
class Doubt:
    """Why a label, or a part of it, gave no relation. `other` is the bar that a gap should reach to.

    A doubt with `unless` stands only if the labels prove that relation false.
    """

    line: int
    reason: Message
    kind: DoubtKind = "unread"
    other: Bar | None = None
    unless: Amount | None = None

    @property
    def misfit(self) -> bool:
        return self.kind in ("factor", "comparison", "gap")
