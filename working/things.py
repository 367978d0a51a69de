"""Sorts relations by what a pupil does with them: lengths that match, numbers that are given, and multiples."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import reduce
from itertools import chain, combinations, count, groupby, pairwise

from networkx.utils import UnionFind

from ..layout.sketch import MOST_UNITS
from ..model.diagram import joined
from ..model.echelon import Form
from ..model.equations import Size, as_sum, linear_form
from ..model.givens import UNITY, Term, written
from ..model.graph import Model
from ..model.quantities import ONE, Extent, Quantity, Span
from ..model.questions import Question
from ..model.relations import Amount, Change, Compare, Groups, Rate, Ratio, Relation, Same, Scale, Total
from .found import Found
from .given_numbers import GivenNumbers
from .ledger import plus
from .line_names import LineNames
from .words import WorkingWords

# A row with more marked points than this offers only the spans between neighbours.
_MOST_POINTS = 9
_EQUAL_PARTS = ("run", "parts")


@dataclass(frozen=True, slots=True, eq=False)
class Thing:
    """A length and its name. A `proper` name comes from the draft, and a unit of the figure has none.

    `segments` is how many it is drawn in, and `rows` are its parts if it lies on several bars.
    """

    form: Form
    name: str
    segments: int = 0
    proper: bool = False
    rows: tuple["Thing", ...] = ()


@dataclass(frozen=True, slots=True, eq=False)
class Multiplication:
    """The product is the factor times the base. It is `in_units` if a figure shows both in equal units."""

    product: Thing
    factor: Found
    base: Thing
    in_units: bool = False


class Things:
    """Each of `equalities` is zero, and takes only adding and taking away.

    `products` are a total and its two sides, neither of which is given.
    """

    def __init__(
        self, model: Model, relations: list[Relation], questions: list[Question], names: LineNames, words: WorkingWords
    ) -> None:
        self._model, self._diagram, self._names, self._words = model, model.diagram, names, words
        self._givens = GivenNumbers(model, names, words)
        self.are_drawn = model.drawing is not None
        self._fresh = count(model.unknowns)
        self.equalities: list[Form] = []
        self.amounts: list[tuple[Form, Found]] = []
        self.multiples: list[Multiplication] = []
        self.products: list[tuple[Thing, Thing, Thing]] = []
        # The two halves of a transfer share their step.
        self._steps: dict[int, Thing] = {}
        others = [relation for relation in relations if relation.source not in _EQUAL_PARTS]
        self._matches = _matches([*model.relations, *others])
        mentioned = chain(*(relation.quantities for relation in others), *(q.quantities for q in questions))
        self._marked = {point for quantity in mentioned for span in quantity.spans for point in (span.start, span.end)}
        for relation in sorted(others, key=lambda relation: relation.line):
            self._add(relation)
        self._add_equal_parts([relation for relation in relations if relation.source in _EQUAL_PARTS])
        self.goals = {question: self._goals(question) for question in questions}

    def thing(self, quantity: Quantity) -> Thing:
        proper = next(filter(None, map(self._names.proper, (quantity, *self._matches.get(quantity, ())))), "")
        by_row = [tuple(spans) for _, spans in groupby(quantity.spans, key=lambda span: span.row)]
        rows = tuple(map(self._spanning, by_row)) if len(by_row) > 1 else ()
        segments = len(self._diagram.segments_in(quantity.spans))
        return Thing(
            linear_form(as_sum(quantity)),
            proper or self._names.described(quantity),
            segments,
            bool(proper) or quantity.is_item,
            rows,
        )

    def findable(self) -> tuple[list[Thing], list[bool]]:
        """Returns the things that a line may find, those with the best names first, and whether each starts a bar."""
        if not self._model.drawing:
            named = sorted(self._model.variables, key=lambda quantity: bool(quantity.sets))
            return [*map(self.thing, named), *self._steps.values()], [True] * len(named) + [False] * len(self._steps)
        extents = [row.solid for row in self._diagram.rows.values() if row.solid]
        for row in self._diagram.rows.values():
            points = sorted({row.whole.start, *self._marked.intersection(row.point_at.values())})
            extents += [(Span(row.bar.row, *ends),) for ends in _pairs(points)]
        ranked = sorted(map(self._diagram.quantity, dict.fromkeys(extents)), key=lambda q: not self._names.proper(q))
        return list(map(self.thing, ranked)), [quantity.spans[0].start in self._diagram.origins for quantity in ranked]

    def _add(self, r: Relation) -> None:
        match r:
            case Amount():
                self._size(r.amount, r.line, self.thing(r.subject))
            case Same():
                self._equate(self.thing(r.subject), self.thing(r.base))
            case Compare():
                base = self._size(r.base, r.line)
                self._equate(self.thing(r.subject), base, self._step(r, base), r.sign)
            case Change():
                if r.line not in self._steps:
                    self._steps[r.line] = self._step(r, self.thing(r.base), self._names.step(r))
                self._equate(self.thing(r.after), self.thing(r.before), self._steps[r.line], r.sign)
            case Scale():
                subject = self.thing(r.subject)
                product = self._times(r.factor, r.base, r.line, None if r.offset else subject, by_factor=True)
                if r.offset:
                    self._equate(subject, product, self._size(r.offset, r.line), r.sign)
            case Ratio():
                # "3 : 2" makes the one three units and the other two.
                unit = self._new("")
                for term, member in zip(r.terms, map(self.thing, r.members), strict=True):
                    self._multiply(member, term, unit, r.line)
            case Total():
                whole = self._size(r.whole, r.line)
                self.equalities.append(plus(whole.form, linear_form(r.sides()[0][1]), -1))
            case Groups(count=Term() as factor, each=base) | Groups(count=base, each=Term() as factor):
                self._times(factor, base, r.line, self._size(r.total, r.line))
            case Groups():
                total, count, each = (self._size(size, r.line) for size in r.sizes)
                self.products.append((total, count, each))
            case Rate():
                several = self._times(r.count, r.item, r.line)
                self._size(r.amount, r.line, several) if r.paid is ONE else self._times(
                    r.amount, r.paid, r.line, several
                )

    def _equate(self, left: Thing, right: Thing, step: Thing | None = None, sign: int = 1) -> None:
        self.equalities.append(plus(plus(left.form, right.form, -1), step.form if step else {}, -sign))

    def _size(self, size: Size, line: int, own: Thing | None = None) -> Thing:
        """Returns the thing for a quantity, or for a given amount, which may be that of a thing of its `own`."""
        if isinstance(size, Quantity):
            return self.thing(size)
        thing = own or self._new(self._names.within(line))
        self.amounts.append((thing.form, self._givens.amount(size, thing.name, line)))
        return thing

    def _step(self, r: Compare | Change, base: Thing, name: str = "") -> Thing:
        if not r.is_share or not isinstance(r.step, Term):
            return self._size(r.step, r.line)
        step = replace(self._new(name or self._words("share", share=written(r.step), name=base.name)), proper=True)
        self._multiply(step, r.step, base, r.line, by_factor=True)
        return step

    def _times(
        self, factor: Term, base: Size | Thing, line: int, own: Thing | None = None, by_factor: bool = False
    ) -> Thing:
        """Returns the thing for a multiple, which may have a thing of its `own` already."""
        if isinstance(base, Term):
            return self._size(factor * base, line, own)
        base = self.thing(base) if isinstance(base, Quantity) else base
        if factor.value == 1 and not factor.givens():
            if own:
                self._equate(own, base)
            return own or base
        product = own or self._new(self._givens.multiple_of(factor, base.name, line))
        self._multiply(product, factor, base, line, by_factor)
        return product

    def _multiply(self, product: Thing, factor: Term, base: Thing, line: int, by_factor: bool = False) -> None:
        """The figure of macros shows a multiple or a fraction in units, and `by_factor` says that this is one."""
        found = self._givens.factor(factor, product.name, line)
        self.multiples.append(Multiplication(product, found, base, self._is_in_units(product, found, base, by_factor)))

    def _is_in_units(self, product: Thing, factor: Found, base: Thing, by_factor: bool = False) -> bool:
        units, base_units = factor.value.numerator, factor.value.denominator
        if factor.style != "fraction" and base_units > 1:
            return False
        if not self._model.drawing:
            return by_factor and max(units, base_units) <= MOST_UNITS
        return bool(base.segments) and (product.segments == units or base.segments == base_units > 1)

    def _goals(self, question: Question) -> list[Thing]:
        """Returns what is asked for, and what it is divided by, if anything."""
        name = self._names.asked(question)
        first = question.parts[0]
        if len(question.parts) == 1 and not question.less:
            asked = self.thing(first)
        else:
            unscaled = replace(question, scale=UNITY).numerator
            asked = Thing(linear_form(unscaled), self._words("difference" if question.less else "total"))
        if question.kind == "amount":
            own = None if question.scale is UNITY else self._new(name)
            return [replace(self._times(question.scale, asked, question.line, own), name=name, proper=True)]
        bases = [
            self._times(UNITY if q is ONE else t, t if q is ONE else q, question.line) for _, t, q in question.base
        ]
        base = bases[0] if len(bases) == 1 else Thing(reduce(plus, (b.form for b in bases)), self._words("total"))
        return [self._times(question.scale, asked, question.line), base]

    def _new(self, name: str) -> Thing:
        return Thing({next(self._fresh): 1}, name)

    def _spanning(self, extent: Extent) -> Thing:
        return self.thing(self._diagram.quantity(extent))

    def _add_equal_parts(self, relations: list[Relation]) -> None:
        same: UnionFind[Extent] = UnionFind()
        for relation in relations:
            same.union(*(quantity.spans for quantity in relation.quantities))
        classes = sorted(map(sorted, same.to_sets()))
        for parts in classes:
            unit = self._spanning(parts[0])
            unit = replace(unit, name=unit.name if unit.proper else "", segments=1)
            spans = [span for other in classes if other is not parts for part in other for span in part]
            marked = self._marked | {point for span in spans for point in (span.start, span.end)}
            for part in (part for part in parts if len(part) > 1):
                self._equate(self._spanning(part), unit)
            for stretch, size in _stretches([part[0] for part in parts if len(part) == 1], marked):
                thing = self._spanning((stretch,))
                if size == 1:
                    self._equate(thing, unit)
                else:
                    self.multiples.append(
                        Multiplication(thing, Found(size), unit, self._is_in_units(thing, Found(size), unit))
                    )


def _matches(relations: list[Relation]) -> dict[Quantity, list[Quantity]]:
    """Returns the spans that are lined up with each other, or copied, and so may go by each other's name."""
    matches: dict[Quantity, list[Quantity]] = {}
    for relation in relations:
        if relation.source in ("link", "level", "copy"):
            left, right = relation.quantities
            matches.setdefault(left, []).append(right)
            matches.setdefault(right, []).append(left)
    return matches


def _stretches(parts: list[Span], marked: set[int]) -> Iterator[tuple[Span, int]]:
    """Yields the spans of neighbouring equal parts that end on marked points, and how many parts each has."""
    for run in joined(parts):
        points = [run.start, *(part.end for part in parts if run.holds(part))]
        places = [at for at, point in enumerate(points) if point in marked or at in (0, len(points) - 1)]
        for start, end in _pairs(places):
            yield Span(run.row, points[start], points[end]), end - start


def _pairs(points: list[int]) -> Iterable[tuple[int, int]]:
    return combinations(points, 2) if len(points) <= _MOST_POINTS else pairwise(points)
