"""Finds the way from the givens to each answer: plain arithmetic while that lasts, and then the unit method."""

from dataclasses import replace
from itertools import chain

from ..model.relations import Relation
from ..solver.analysis import Analysis
from ..solver.search import Finding
from .combiner import Combiner
from .found import STYLES, Found, NoWorking, divided, multiplied, units_of
from .line_names import LineNames
from .things import Multiplication, Thing, Things
from .unit_method import UnitMethod
from .words import WorkingWords

_MOST_TRIED_UNITS = 40


class Method:
    """The questions share one working, so that a later one may use what an earlier one found."""

    def __init__(self, analysis: Analysis, words: WorkingWords) -> None:
        self._words, self._names = words, LineNames(analysis.model, words)
        questions = [finding.question for finding in analysis.findings]
        self._things = Things(analysis.model, _relations(analysis), questions, self._names, words)
        things, starts_bar = self._things.findable()
        self._combiner = Combiner(self._things, things, words)
        # A unit is best seen at the start of a bar.
        self._starts = [thing for thing, starts in zip(things, starts_bar, strict=True) if starts]
        self._others = [thing for thing, starts in zip(things, starts_bar, strict=True) if not starts]
        self._waiting, self._products = list(self._things.multiples), list(self._things.products)
        self._units = 0

    def answer(self, finding: Finding) -> Found:
        """Returns the last line of the question's working. Raises `NoWorking`."""
        question, name = finding.question, self._names.asked(finding.question)
        goals = self._things.goals[question]
        if self._combiner.ledger.combination(goals[0].form) == {}:
            # The draft says that the two are the same, whatever they are.
            return Found(0, name, stated=True)
        terms = self._terms(goals)
        found = divided(terms[0], terms[1], name) if len(terms) == 2 else terms[0]
        if found.value != finding.value:
            raise NoWorking
        style = STYLES.get(question.kind, found.style)
        if len(terms) == 2 and found.operator and found not in terms:
            return replace(found, style=style if question.kind not in ("count", "multiple") else "decimal")
        if found.operator and found.name == name:
            return found
        return Found(found.value, name, style, stated=True, after=(found,), origin=found)

    def _terms(self, goals: list[Thing]) -> list[Found]:
        ledger = self._combiner.ledger
        while not all(ledger.whole_combination(goal.form) for goal in goals):
            if (
                not self._apply_multiple()
                and not self._take_up_product()
                and (shares := self._apply_unit_method(goals))
            ):
                return shares
        return [self._find(goal) for goal in goals]

    def _apply_multiple(self) -> bool:
        ledger = self._combiner.ledger
        for multiple in list(self._waiting):
            has_base, has_product = (ledger.whole_combination(t.form) for t in (multiple.base, multiple.product))
            if not has_base and not (has_product and multiple.factor.value):
                continue
            self._waiting.remove(multiple)
            if not has_product:
                ledger.learn(multiple.product.form, {self._product(multiple): 1})
            elif not has_base:
                ledger.learn(multiple.base.form, {self._base(multiple): 1})
            return True
        return False

    def _take_up_product(self) -> bool:
        """Once one side of a product is known, it is a factor like any other."""
        for product in self._products:
            total, count, each = product
            for side, other in ((count, each), (each, count)):
                if self._combiner.ledger.whole_combination(side.form):
                    self._products.remove(product)
                    self._waiting.append(Multiplication(total, self._find(side), other))
                    return True
        return False

    def _product(self, multiple: Multiplication) -> Found:
        factor, name = multiple.factor, multiple.product.name
        base_units = Found(factor.value.denominator)
        if multiple.in_units and not self._units and factor.value.numerator > 1 and base_units.value > 1:
            return multiplied(self._one_unit(multiple, multiple.base, base_units), units_of(factor), name)
        return multiplied(self._find(multiple.base), factor, name)

    def _base(self, multiple: Multiplication) -> Found:
        factor, name = multiple.factor, multiple.base.name
        base_units = Found(factor.value.denominator)
        in_units = (multiple.in_units and not self._units) or (not name and base_units.value == 1)
        if factor.value.numerator > 1 and factor.style != "percent" and in_units:
            return multiplied(self._one_unit(multiple, multiple.product, units_of(factor)), base_units, name)
        return divided(self._find(multiple.product), factor, name or self._words("each"))

    def _find(self, thing: Thing) -> Found:
        found = self._combiner.find(thing)
        assert found
        return found

    def _one_unit(self, multiple: Multiplication, known: Thing, count: Found) -> Found:
        """Returns the last of the lines "Ann = 1 unit", "3 units = 75", "1 unit = 75 ÷ 3"."""
        unit, base = self._words.unit(self._units), multiple.base
        self._units += 1
        name = self._words.counted(count.text, unit)
        start = Found(multiple.factor.value.denominator, base.name, stated=bool(base.name), unit=unit)
        amount = self._find(known if known.proper else replace(known, name=name))
        before = (amount, multiple.factor, start) if known.proper else (multiple.factor, start, amount)
        units = Found(amount.value, name, amount.style, stated=True, after=before, origin=amount)
        return divided(units, count, self._words.counted("1", unit))

    def _apply_unit_method(self, goals: list[Thing]) -> list[Found]:
        """Returns the goals' shares where those answer the question, and otherwise learns some lengths."""
        ledger, unit = self._combiner.ledger, self._words.unit(self._units)
        bases = list(dict.fromkeys(multiple.base for multiple in self._waiting))
        for candidates in (bases, self._starts, self._others):
            unknown = [thing for thing in candidates if not ledger.whole_combination(thing.form)][:_MOST_TRIED_UNITS]
            tries = (UnitMethod(self._combiner, self._waiting, thing, unit).solve(goals) for thing in unknown)
            if outcome := min(filter(None, tries), key=lambda outcome: outcome.effort, default=None):
                self._units += bool(outcome.unit)
                for thing, found in outcome.lengths:
                    ledger.learn(thing.form, {found: 1})
                return outcome.shares
        raise NoWorking


def _relations(analysis: Analysis) -> list[Relation]:
    """Returns what the working may use.

    A drawing says many things twice, so there it is only what the proof needs. Macros offer all that the graph joins to
    a question, as the proof may pass over a relation where two factors happen to cancel.
    """
    found: list[Relation] = []
    for finding in analysis.findings:
        found += [*finding.relations, *chain.from_iterable(finding.conventions)]
        if not analysis.model.drawing:
            found += analysis.model.relations_around(finding.question)
    return list(dict.fromkeys(found))
