"""Sorts facts by what a pupil does with them: lengths that match, numbers that are given, and multiples."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, combinations, count, groupby, pairwise

from networkx.utils import UnionFind

from ..solver.diagram import Extent, Span, joined
from ..solver.facts import ONE, Ask, Fact, Measure, Sum, length, linear_form
from ..solver.linear import Form
from ..solver.meaning.board import Board
from ..solver.terms import Term
from .found import Found
from .givens import Givens, signed
from .ledger import plus
from .naming import Names

# A row with more marked points than this offers only the spans between neighbours.
_MOST_POINTS = 9


@dataclass(frozen=True, slots=True, eq=False)
class Thing:
    """A length and its name. A `proper` name comes from the labels, and a unit of the figure has none.

    `segments` is how many it is drawn in, and `rows` are its parts if it lies on several bars.
    """

    form: Form
    name: str
    segments: int = 0
    proper: bool = False
    rows: tuple["Thing", ...] = ()


@dataclass(frozen=True, slots=True, eq=False)
class Multiple:
    product: Thing
    factor: Found
    base: Thing


class Model:
    """Each of `equalities` is zero, and takes only adding and taking away."""

    def __init__(self, board: Board, facts: list[Fact], asks: list[Ask], names: Names, givens: Givens) -> None:
        self._diagram, self._names, self._givens = board.diagram, names, givens
        self._fresh = count(len(board.diagram.x) + len(board.measures))
        self.equalities: list[Form] = []
        self.amounts: list[tuple[Form, Found]] = []
        self.multiples: list[Multiple] = []
        self._ratio_units: dict[int, Thing] = {}
        equal = [fact for fact in facts if fact.kind in ("run", "parts")]
        others = [fact for fact in facts if fact.kind not in ("run", "parts")]
        self._matches = _matches([*board.facts, *others])
        sums = [*(fact.left + fact.right for fact in others), *(ask.numerator + ask.denominator for ask in asks)]
        self._marked = {point for span in _spans(chain(*sums)) for point in (span.start, span.end)}
        for fact in sorted(others, key=lambda fact: fact.line):
            self._add_ratio(fact) if fact.kind == "ratio" else self._add(fact)
        self._add_equal_parts(equal)
        self.goals = {ask: self._goal(ask) for ask in asks}

    def thing(self, extent: Extent) -> Thing:
        form = linear_form(length(extent), (), self._diagram.origins)
        proper = next(filter(None, map(self._names.proper, (extent, *self._matches.get(extent, ())))), "")
        by_row = [tuple(spans) for _, spans in groupby(extent, key=lambda span: span.row)]
        rows = tuple(map(self.thing, by_row)) if len(by_row) > 1 else ()
        name = proper or self._names.extent(extent)
        return Thing(form, name, len(self._diagram.segments_in(extent)), bool(proper), rows)

    def spans(self) -> Iterator[Span]:
        """Those between the points that the facts mention."""
        for row in self._diagram.rows.values():
            points = sorted({row.whole.start, *self._marked.intersection(row.point_at.values())})
            yield from (Span(row.bar.row, *ends) for ends in _pairs(points))

    def _add(self, fact: Fact) -> None:
        # The extent that a label stands on lends its name to the number or the multiple that it equals.
        left = self._side(fact.left, fact.line)
        self.equalities.append(plus(left.form, self._side(fact.right, fact.line, left).form, -1))

    def _goal(self, ask: Ask) -> tuple[Thing, Thing | None]:
        if ask.kind != "amount":
            return self._side(ask.numerator, ask.line), self._side(ask.denominator, ask.line)
        name = self._names.ask(ask)
        return replace(self._side(ask.numerator, ask.line, self._new(name)), name=name, proper=True), None

    def _side(self, total: Sum, line: int, equal: Thing | None = None) -> Thing:
        """A side that is one number or one multiple is the thing that it is `equal` to."""
        groups: dict[tuple[Term, bool], list[tuple[int, Span | Measure]]] = {}
        for coefficient, operand in total:
            sign, size = signed(coefficient)
            groups.setdefault((size, operand is ONE), []).append((sign, operand))
        own = equal if len(groups) == 1 else None
        form: Form = {}
        for (size, is_amount), members in groups.items():
            times = sum(sign for sign, _ in members) if is_amount else 1
            if is_amount:
                thing = own if own and times == 1 else self._new(self._givens.within(line))
                self.amounts.append((thing.form, self._givens.amount(size, thing.name, line)))
            elif size.value == 1 and not any(size.givens()):
                thing = self._operands(members)
            else:
                base = self._operands(members)
                thing = own or self._new(self._givens.multiple_of(size, base.name, line))
                self.multiples.append(Multiple(thing, self._givens.factor(size, thing.name, line), base))
            form = plus(form, thing.form, times)
        return thing if form == thing.form else Thing(form, self._givens.words("total"))

    def _operands(self, members: list[tuple[int, Span | Measure]]) -> Thing:
        total = tuple((Term(sign), operand) for sign, operand in members)
        form, first = linear_form(total, (), self._diagram.origins), members[0][1]
        if isinstance(first, Measure):
            return Thing(form, self._names.measure(first), proper=True)
        if any(sign < 0 for sign, _ in members):
            return Thing(form, self._givens.words("difference"))
        return replace(self.thing(joined(_spans(total))), form=form)

    def _new(self, name: str) -> Thing:
        return Thing({next(self._fresh): 1}, name)

    def _add_ratio(self, fact: Fact) -> None:
        """ "3 : 2" makes the one three units and the other two."""
        unit = self._ratio_units.setdefault(fact.line, self._new(""))
        for side, other in ((fact.right, fact.left), (fact.left, fact.right)):
            member = self.thing(joined(_spans(side)))
            if not any(m.base is unit and m.product.form == member.form for m in self.multiples):
                self.multiples.append(Multiple(member, self._givens.factor(other[0][0], member.name, fact.line), unit))

    def _add_equal_parts(self, facts: list[Fact]) -> None:
        same: UnionFind[Extent] = UnionFind()
        for fact in facts:
            same.union(joined(_spans(fact.left)), joined(_spans(fact.right)))
        classes = sorted(map(sorted, same.to_sets()))
        for parts in classes:
            unit = self.thing(parts[0])
            unit = replace(unit, name=unit.name if unit.proper else "", segments=1)
            spans = [span for other in classes if other is not parts for part in other for span in part]
            marked = self._marked | {point for span in spans for point in (span.start, span.end)}
            self.equalities += [plus(self.thing(part).form, unit.form, -1) for part in parts if len(part) > 1]
            for stretch, size in _stretches([part[0] for part in parts if len(part) == 1], marked):
                if size == 1:
                    self.equalities.append(plus(self.thing((stretch,)).form, unit.form, -1))
                else:
                    self.multiples.append(Multiple(self.thing((stretch,)), Found(size), unit))


def _matches(facts: list[Fact]) -> dict[Extent, list[Extent]]:
    """The spans that are lined up with each other, or copied, and so may go by each other's name."""
    matches: dict[Extent, list[Extent]] = {}
    for fact in facts:
        if fact.kind in ("link", "level", "copy"):
            left, right = joined(_spans(fact.left)), joined(_spans(fact.right))
            matches.setdefault(left, []).append(right)
            matches.setdefault(right, []).append(left)
    return matches


def _stretches(parts: list[Span], marked: set[int]) -> Iterator[tuple[Span, int]]:
    """The spans of neighbouring equal parts that end on marked points, and how many parts each has."""
    for run in joined(parts):
        points = [run.start, *(part.end for part in parts if run.holds(part))]
        places = [at for at, point in enumerate(points) if point in marked or at in (0, len(points) - 1)]
        for start, end in _pairs(places):
            yield Span(run.row, points[start], points[end]), end - start


def _pairs(points: list[int]) -> Iterable[tuple[int, int]]:
    return combinations(points, 2) if len(points) <= _MOST_POINTS else pairwise(points)


def _spans(total: Iterable[tuple[Term, Span | Measure]]) -> Iterator[Span]:
    return (operand for _, operand in total if isinstance(operand, Span))
