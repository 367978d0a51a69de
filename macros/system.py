"""A story's relations as the solver's facts, with a measure for each quantity."""

from collections.abc import Container, Iterator
from fractions import Fraction
from typing import NamedTuple

from ..dsl import Draft, Numeral, format_numeral
from ..dsl.numbers import exact
from ..solver.facts import ONE, Ask, Fact, Sum, scaled
from ..solver.meaning import Board
from ..solver.prover import Prover
from ..solver.search import Search
from ..solver.terms import MINUS, UNITY, Given, Term
from .formulas import formula_of
from .relations import (
    Amount,
    Change,
    Compare,
    Groups,
    Quantity,
    Ratio,
    Relation,
    Same,
    Scale,
    Size,
    Story,
    Total,
    is_share,
)


class Factor(NamedTuple):
    """The side of equal groups that is known first, as a term in the givens and as the text of that."""

    quantity: Quantity
    term: Term
    text: str


def given(numeral: Numeral) -> Given:
    size = Numeral(abs(numeral.value), numeral.form)
    return Given(exact(size.value), format_numeral(size), numeral.line, numeral.column)


def signed(total: Sum, sign: int | Fraction) -> Sum:
    return total if sign >= 0 else scaled(total, MINUS)


class System:
    """`factors` has each `GROUPS` whose count and size are both names. `unsettled` are those with neither known."""

    def __init__(self, story: Story) -> None:
        self.story = story
        self.board = Board(Draft(()))
        self.measures = {quantity: self.board.new_measure(quantity.name) for quantity in story.quantities}
        self.factors: dict[Groups, Factor] = {}
        self.unsettled: list[Groups] = []
        for relation in story.relations:
            self.board.facts += [Fact("same", relation.line, *sides) for sides in self._equations(relation)]
        self.search = Search(self.board)
        while self.search.consistent and any(map(self._settle, list(self.unsettled))):
            self.search = Search(self.board)

    def size(self, size: Size) -> Sum:
        return ((given(size), ONE),) if isinstance(size, Numeral) else ((UNITY, self.measures[size]),)

    def value(self, quantity: Quantity) -> Fraction | None:
        found = self.search.system.value({self.measures[quantity].unknown: 1})
        return None if found is None else Fraction(found)

    def pinned(self, quantity: Quantity, value: Fraction) -> Fact:
        return Fact("amount", 0, self.size(quantity), ((Term(exact(value)), ONE),))

    def prover(self, may_be_empty: Container[Quantity]) -> Prover:
        return Prover(self.board, {measure for q, measure in self.measures.items() if q in may_be_empty})

    def _step(self, relation: Compare | Change) -> Sum:
        step = relation.step
        share = isinstance(step, Numeral) and is_share(step) and given(step)
        return signed(scaled(self.size(relation.base), share) if share else self.size(step), relation.sign)

    def _equations(self, r: Relation) -> Iterator[tuple[Sum, Sum]]:
        size = self.size
        match r:
            case Amount():
                yield size(r.subject), size(r.amount)
            case Same():
                yield size(r.subject), size(r.base)
            case Compare():
                yield size(r.subject), size(r.base) + self._step(r)
            case Change():
                yield size(r.after), size(r.before) + self._step(r)
            case Scale():
                offset = signed(size(r.offset), r.offset.value) if r.offset else ()
                yield size(r.subject), scaled(size(r.base), given(r.factor)) + offset
            case Ratio():
                for member, term in zip(r.members[1:], r.terms[1:], strict=True):
                    yield scaled(size(member), given(r.terms[0])), scaled(size(r.members[0]), given(term))
            case Total():
                yield size(r.whole), tuple(term for part in r.parts for term in size(part))
            case Groups(count=Numeral() as factor, each=other) | Groups(count=other, each=Numeral() as factor):
                yield size(r.total), scaled(size(other), given(factor))
            case Groups():
                self.unsettled.append(r)

    def _settle(self, groups: Groups) -> bool:
        """A product of two unknowns is linear once the other facts fix one of them."""
        known = []
        for side, other in ((groups.count, groups.each), (groups.each, groups.count)):
            if isinstance(side, Quantity) and (found := self.search.find(Ask(0, "", "amount", (), self.size(side)))):
                known.append((len(found.facts), side, other, found))
        if not known:
            return False
        _, side, other, found = min(known, key=lambda option: option[0])
        factor = self.factors[groups] = Factor(side, *formula_of(found))
        self.board.facts.append(
            Fact("rate", groups.line, self.size(groups.total), scaled(self.size(other), factor.term))
        )
        self.unsettled.remove(groups)
        return True
