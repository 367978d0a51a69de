"""What macros say, with each name resolved to one quantity at one moment."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from ..dsl import Macro, Numeral


class Quantity(NamedTuple):
    """`stage` counts the changes so far. A region of sets has no name, only the sets that it is `inside`."""

    name: str
    stage: int = 0
    inside: tuple[str, ...] = ()


Size = Quantity | Numeral


def is_share(step: Size) -> bool:
    """`1/4 more` and `25% more` are shares of the base, while `0.25 more` is an amount."""
    return isinstance(step, Numeral) and step.form != "decimal"


@dataclass(frozen=True, eq=False)
class Relation:
    macro: Macro

    @property
    def line(self) -> int:
        return self.macro.line

    @cached_property
    def quantities(self) -> list[Quantity]:
        values = [v for own in vars(self).values() for v in (own if type(own) is tuple else (own,))]
        return [value for value in values if isinstance(value, Quantity)]


@dataclass(frozen=True, eq=False)
class Amount(Relation):
    subject: Quantity
    amount: Numeral


@dataclass(frozen=True, eq=False)
class Same(Relation):
    subject: Quantity
    base: Quantity


@dataclass(frozen=True, eq=False)
class Compare(Relation):
    """The subject is the base, and `sign` times the step."""

    subject: Quantity
    sign: int
    step: Size
    base: Quantity


@dataclass(frozen=True, eq=False)
class Scale(Relation):
    subject: Quantity
    factor: Numeral
    base: Quantity
    offset: Numeral | None = None


@dataclass(frozen=True, eq=False)
class Ratio(Relation):
    terms: tuple[Numeral, ...]
    members: tuple[Quantity, ...]


@dataclass(frozen=True, eq=False)
class Total(Relation):
    whole: Size
    parts: tuple[Quantity, ...]


@dataclass(frozen=True, eq=False)
class Groups(Relation):
    total: Size
    count: Size
    each: Size


@dataclass(frozen=True, eq=False)
class Change(Relation):
    """A gain or a loss, or one half of a transfer with `partner`. A step that is a share is of `base`."""

    before: Quantity
    sign: int
    step: Size
    base: Quantity
    after: Quantity
    partner: str = ""


@dataclass(frozen=True, eq=False)
class Question(Relation):
    """`kind` is amount, total, diff, times, fraction, percent or ratio."""

    kind: str
    operands: tuple[Quantity, ...]


@dataclass
class Story:
    """A whole macro draft. `changes` holds each name's, in order. Only the `may_be_empty` quantities can be zero."""

    relations: list[Relation] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    changes: dict[str, list[Change]] = field(default_factory=dict)
    sets: tuple[str, ...] = ()
    may_be_empty: set[Quantity] = field(default_factory=set)
    unit: str = ""

    @property
    def quantities(self) -> list[Quantity]:
        return list(dict.fromkeys(q for relation in (*self.relations, *self.questions) for q in relation.quantities))

    def last_stage(self, name: str) -> int:
        return len(self.changes.get(name, ()))
