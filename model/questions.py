"""What a draft asks."""

from dataclasses import dataclass

from .equations import Sum, as_sum, givens_in
from .givens import UNITY, Given, Term
from .quantities import ONE, Extent, Quantity
from .units import Unit

WHOLE_NUMBER: Sum = as_sum(ONE)


@dataclass(frozen=True, eq=False)
class Question:
    """Asks for the `parts` together, without `less`, times `scale`, and over `base`.

    `kind` is amount, count, ratio, or the form of a factor. A difference that is taken `either_way` is the larger less
    the smaller. In a plain draft the question is a `label` that stands on a `span`.
    """

    line: int
    kind: str
    parts: tuple[Quantity, ...]
    less: Quantity | None = None
    scale: Term = UNITY
    base: Sum = WHOLE_NUMBER
    unit: Unit | None = None
    must_be_whole: bool = False
    either_way: bool = False
    label: str = ""
    span: Extent = ()

    @property
    def numerator(self) -> Sum:
        added = tuple([(1, self.scale, part) for part in self.parts])
        return added + as_sum(self.less, self.scale, -1) if self.less else added

    @property
    def quantities(self) -> list[Quantity]:
        return [quantity for _, _, quantity in self.numerator + self.base if quantity is not ONE]

    def givens(self) -> list[Given]:
        return self.scale.givens() + givens_in(self.base)
