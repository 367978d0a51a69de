"""Finds each answer from the stated relations, adopting conventions only while it is still open."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import chain

from ..dsl.budget import spend
from ..dsl.numbers import Number
from ..model.echelon import Echelon, Form, note_widths, ratio
from ..model.equations import Sum, as_sum, difference, linear_form
from ..model.givens import Given, Term
from ..model.graph import Model
from ..model.quantities import Quantity
from ..model.questions import Question
from ..model.relations import Amount, Convention, Groups, Relation

# Dropping conventions one at a time costs the square of their number.
_MOST_MINIMISED = 16


@dataclass(slots=True, eq=False)
class Equation:
    """One equation of a relation. That of `Groups` with no given side holds while the `known` side has its value."""

    relation: Relation
    left: Sum
    right: Sum
    known: "Finding | None" = None
    form: Form = field(init=False)

    def __post_init__(self) -> None:
        self.form = linear_form(self.left, self.right)

    @property
    def zero(self) -> Sum:
        """The left side less the right."""
        return difference(self.left, self.right)


@dataclass(slots=True, eq=False)
class Finding:
    """An answer, with the stated equations and the conventions that it follows from."""

    question: Question
    value: Number
    equations: tuple[Equation, ...]
    conventions: tuple[Convention, ...]
    # All the stated relations that it rests on, with those behind the known side of a product.
    relations: dict[Relation, None] = field(init=False)

    def __post_init__(self) -> None:
        self.relations = {}
        for equation in self.equations:
            if equation.known:
                spend(len(equation.known.relations) / 10)
                self.relations |= equation.known.relations
            self.relations[equation.relation] = None

    def zeros(self) -> list[Sum]:
        """Returns the sum that is zero for each of its equations, and then for those of its conventions."""
        assumed = equations_of(chain.from_iterable(self.conventions))
        return [equation.zero for equation in (*self.equations, *assumed)]

    def givens(self) -> set[Given]:
        return {*self.question.givens(), *(given for relation in self.relations for given in relation.givens())}


@dataclass(slots=True, eq=False)
class Worked(Term):
    """A factor that is not given, but found from other relations."""

    finding: Finding

    def __eq__(self, other: object) -> bool:
        return self is other

    def __hash__(self) -> int:
        return id(self)

    def givens(self) -> list[Given]:
        return list(self.finding.givens())


def equations_of(relations: Iterable[Relation]) -> list[Equation]:
    return [Equation(relation, left, right) for relation in relations for left, right in relation.sides()]


class Search:
    """`equations` are those of the model's relations, and of what is `force`d. `unsettled` groups have none yet."""

    def __init__(self, model: Model, admits: Callable[[list[Convention]], bool] | None = None) -> None:
        """`admits` may refuse conventions for a reason that equations do not show: a length of zero or less."""
        self.model, self._admits = model, admits
        self.system = Echelon()
        self.equations = equations_of(model.relations)
        self.adopted: list[Convention] = []
        self._untried = model.conventions()
        self.consistent = all(self.system.add(e.form, 1 << place) for place, e in enumerate(self.equations))
        # The elimination stops at a contradiction, but z3 still gets every equation.
        for equation in () if self.consistent else self.equations:
            note_widths(equation.form)
        stated = {equation.relation for equation in self.equations}
        self.unsettled = [r for r in model.relations if isinstance(r, Groups) and r not in stated]
        self._settle_products()

    def restarted(self) -> "Search":
        """Returns one that has adopted nothing yet, and can be taken further without changing this one."""
        return Search(self.model, self._admits)

    def value(self, quantity: Quantity) -> Number | None:
        return self.system.value(dict(quantity.unknowns))

    def force(self, quantity: Quantity, value: Number) -> None:
        """Adds that an open quantity of a macro draft has the value."""
        self._add(*equations_of([Amount(0, quantity, Term(value), source="forced")]))
        self._settle_products()

    def find(self, question: Question) -> Finding | None:
        numerator, denominator = linear_form(question.numerator), linear_form(question.base)
        sources = 0
        while True:
            numerator, sources = self.system.reduce(numerator, sources)
            denominator, sources = self.system.reduce(denominator, sources)
            if (value := ratio(numerator, denominator)) is not None:
                break
            if not self.adopt_next():
                return None
        if question.either_way and question.less and value < 0:
            question, value = replace(question, parts=(question.less,), less=question.parts[0]), -value
        return self._finding(question, value, sources)

    def adopt_next(self) -> bool:
        """Adopts the next convention that says something new and contradicts nothing."""
        for convention in self._untried:
            size = len(self.system)
            fits = self._assume(convention, len(self.adopted)) and len(self.system) > size
            if fits and (not self._admits or self._admits([*self.adopted, convention])):
                self.adopted.append(convention)
                return True
            self.system.truncate(size)
        return False

    def _add(self, equation: Equation) -> None:
        self.consistent &= self.system.add(equation.form, 1 << len(self.equations))
        self.equations.append(equation)

    def _settle_products(self) -> None:
        waiting = None
        while self.consistent and waiting != self.unsettled:
            waiting = self.unsettled
            self.unsettled = [groups for groups in waiting if not self._settle(groups)]
        # How many of the equations say something new.
        self.rank = len(self.system)

    def _settle(self, groups: Groups) -> bool:
        """A product of two unknowns is linear once the other relations fix one of them."""
        options = []
        for side, other in ((groups.count, groups.each), (groups.each, groups.count)):
            if isinstance(side, Quantity) and (known := self.find(Question(groups.line, "amount", (side,)))):
                options.append((known, other))
        if not options or not self.consistent:
            return False
        known, other = min(options, key=lambda option: len(option[0].equations))
        self._add(Equation(groups, as_sum(groups.total), as_sum(other, Worked(known.value, known)), known))
        return True

    def _assume(self, convention: Convention, place: int) -> bool:
        source = 1 << (len(self.equations) + place)
        return all(self.system.add(equation.form, source) for equation in equations_of(convention))

    def _finding(self, question: Question, value: Number, sources: int) -> Finding:
        count = len(self.equations)
        used = [place for place in range(len(self.adopted)) if sources >> (count + place) & 1]
        if 1 < len(used) <= _MOST_MINIMISED:
            for place in reversed(list(used)):
                if (fewer := self._sources_with(question, [p for p in used if p != place])) is not None:
                    sources = fewer
                    used.remove(place)
            self._restore(range(len(self.adopted)))
        spend(5 + count / 8)
        equations = tuple([equation for place, equation in enumerate(self.equations) if sources >> place & 1])
        return Finding(question, value, equations, tuple(self.adopted[place] for place in used))

    def _sources_with(self, question: Question, places: list[int]) -> int | None:
        self._restore(places)
        forms = linear_form(question.numerator), linear_form(question.base)
        (numerator, above), (denominator, below) = map(self.system.reduce, forms)
        return None if ratio(numerator, denominator) is None else above | below

    def _restore(self, places: Iterable[int]) -> None:
        self.system.truncate(self.rank)
        for place in places:
            self._assume(self.adopted[place], place)
