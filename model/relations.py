"""What a draft says about its quantities. Each kind of relation states its own meaning, as equations."""

from dataclasses import dataclass, field
from typing import Literal

from ..dsl.numbers import Number
from .equations import Size, Sum, as_sum
from .givens import UNITY, Given, Term
from .quantities import ONE, Quantity

# `stated` is said by a label or a macro; `link` by a `VL`; `transfer` by the two halves of one; and `parts` by a label
# that counts equal parts. `level`, `run` and `copy` are only conventions of the drawing. The solver adds `forced`.
Grounds = Literal["stated", "link", "transfer", "parts", "level", "run", "copy", "forced"]
Sides = list[tuple[Sum, Sum]]


@dataclass(frozen=True, eq=False)
class Relation:
    """`related` is a second line that the relation needs, as the other half of a transfer."""

    line: int
    source: Grounds = field(default="stated", kw_only=True)
    related: int | None = field(default=None, kw_only=True)

    @property
    def sizes(self) -> tuple[Size, ...]:
        """All that it relates."""
        raise NotImplementedError

    def sides(self) -> Sides:
        """Returns the two sides of each of its equations."""
        raise NotImplementedError

    @property
    def quantities(self) -> list[Quantity]:
        return [size for size in self.sizes if isinstance(size, Quantity)]

    def givens(self) -> list[Given]:
        return [given for size in self.sizes if isinstance(size, Term) for given in size.givens()]


# Relations that are adopted together or not at all.
Convention = tuple[Relation, ...]


@dataclass(frozen=True, eq=False)
class Amount(Relation):
    subject: Quantity
    amount: Term

    @property
    def sizes(self) -> tuple[Size, ...]:
        return self.subject, self.amount

    def sides(self) -> Sides:
        return [(as_sum(self.subject), as_sum(self.amount))]


@dataclass(frozen=True, eq=False)
class Same(Relation):
    subject: Quantity
    base: Quantity

    @property
    def sizes(self) -> tuple[Size, ...]:
        return self.subject, self.base

    def sides(self) -> Sides:
        return [(as_sum(self.subject), as_sum(self.base))]


@dataclass(frozen=True, eq=False)
class Compare(Relation):
    """The subject is more (`sign` 1) or less (-1) than the base by the step, which may be a share of the base."""

    subject: Quantity
    sign: int
    step: Size
    base: Size
    is_share: bool = False

    @property
    def sizes(self) -> tuple[Size, ...]:
        return self.subject, self.step, self.base

    def sides(self) -> Sides:
        return [(as_sum(self.subject), as_sum(self.base) + _step(self))]


@dataclass(frozen=True, eq=False)
class Change(Relation):
    """A gain (`sign` 1) or a loss (-1), or one half of a transfer with `partner`. A share is of `base`."""

    before: Quantity
    sign: int
    step: Size
    base: Quantity
    after: Quantity
    is_share: bool = False
    partner: str = ""

    @property
    def sizes(self) -> tuple[Size, ...]:
        return self.before, self.step, self.base, self.after

    def sides(self) -> Sides:
        return [(as_sum(self.after), as_sum(self.before) + _step(self))]


@dataclass(frozen=True, eq=False)
class Scale(Relation):
    """The subject is a multiple or a share of the base, and then more (`sign` 1) or less (-1) by the offset."""

    subject: Quantity
    factor: Term
    base: Size
    form: str = "multiple"
    offset: Term | None = None
    sign: int = 1

    @property
    def sizes(self) -> tuple[Size, ...]:
        return (self.subject, self.factor, self.base) + ((self.offset,) if self.offset else ())

    def sides(self) -> Sides:
        offset = as_sum(self.offset, sign=self.sign) if self.offset else ()
        return [(as_sum(self.subject), as_sum(self.base, self.factor) + offset)]


@dataclass(frozen=True, eq=False)
class Ratio(Relation):
    terms: tuple[Term, ...]
    members: tuple[Quantity, ...]

    @property
    def sizes(self) -> tuple[Size, ...]:
        return *self.terms, *self.members

    def sides(self) -> Sides:
        others = zip(self.members[1:], self.terms[1:], strict=True)
        return [(as_sum(member, self.terms[0]), as_sum(self.members[0], term)) for member, term in others]


@dataclass(frozen=True, eq=False)
class Total(Relation):
    whole: Size
    parts: tuple[Quantity, ...]

    @property
    def sizes(self) -> tuple[Size, ...]:
        return self.whole, *self.parts

    def sides(self) -> Sides:
        return [(as_sum(self.whole), tuple((1, UNITY, part) for part in self.parts))]


@dataclass(frozen=True, eq=False)
class Regions(Total):
    """A total of regions of overlapping sets: those that `selector` picks by the `listed` sets or by their `count`."""

    selector: Literal["sets", "member", "both", "only", "neither", "any", "exactly"]
    listed: tuple[str, ...] = ()
    count: Number = 0


@dataclass(frozen=True, eq=False)
class Groups(Relation):
    """The total is `count` groups of `each`. If neither is given, it has no equation until the solver finds one."""

    total: Size
    count: Size
    each: Size

    @property
    def sizes(self) -> tuple[Size, ...]:
        return self.total, self.count, self.each

    def sides(self) -> Sides:
        if isinstance(self.count, Term):
            return [(as_sum(self.total), as_sum(self.each, self.count))]
        return [(as_sum(self.total), as_sum(self.count, self.each))] if isinstance(self.each, Term) else []


@dataclass(frozen=True, eq=False)
class Rate(Relation):
    """`count` of the item come to `amount` of what is `paid`: "$5 a box", "6 turns every 30 seconds"."""

    item: Quantity
    count: Term
    amount: Term
    paid: Quantity = ONE

    @property
    def sizes(self) -> tuple[Size, ...]:
        return (self.item, self.count, self.amount) + ((self.paid,) if self.paid is not ONE else ())

    def sides(self) -> Sides:
        return [(as_sum(self.item, self.count), as_sum(self.paid, self.amount))]


def _step(relation: Compare | Change) -> Sum:
    if relation.is_share and isinstance(relation.step, Term):
        return as_sum(relation.base, relation.step, relation.sign)
    return as_sum(relation.step, sign=relation.sign)


def states_amount(relation: Relation) -> bool:
    """Returns whether it gives its subject's amount, outright or as a given difference."""
    return isinstance(relation, Amount) or (isinstance(relation, Compare) and isinstance(relation.step, Term))
