"""Finds the way from the givens to each answer: plain arithmetic while that lasts, and then the unit method."""

from dataclasses import replace
from itertools import chain

from ..solver.analysis import Analysis
from ..solver.search import Finding
from .combining import Combiner
from .found import STYLES, Found, NoWorking, divided, multiplied
from .givens import Givens
from .model import Model, Multiple, Thing
from .naming import Names
from .unit_method import UnitMethod
from .words import Words

_MOST_TRIED_UNITS = 40


class Method:
    """The questions share one working, so that a later one may use what an earlier one found."""

    def __init__(self, analysis: Analysis, words: Words) -> None:
        board, findings = analysis.board, analysis.findings
        facts = list(dict.fromkeys(chain.from_iterable(chain(f.facts, *f.assumptions) for f in findings)))
        self._words, self._names = words, Names(board, words)
        self._model = Model(board, facts, [f.ask for f in findings], self._names, Givens(board, words))
        rows, spans = board.diagram.rows.values(), [(span,) for span in self._model.spans()]
        extents = dict.fromkeys(chain((row.solid for row in rows if row.solid), spans))
        ranked = sorted(extents, key=lambda extent: not self._names.proper(extent))
        self._combiner = Combiner(self._model, map(self._model.thing, ranked), words)
        # A unit is best seen at the start of a bar.
        self._starts = [self._model.thing(extent) for extent in ranked if extent[0].start in board.diagram.origins]
        self._others = [self._model.thing(extent) for extent in ranked if extent[0].start not in board.diagram.origins]
        self._waiting = list(self._model.multiples)
        self._units = 0

    def answer(self, finding: Finding) -> Found:
        """The last line of the question's working. Raises `NoWorking`."""
        ask, name = finding.ask, self._names.ask(finding.ask)
        terms = self._terms([thing for thing in self._model.goals[ask] if thing])
        found = divided(terms[0], terms[1], name) if len(terms) == 2 else terms[0]
        if found.value != finding.value:
            raise NoWorking
        style = STYLES.get(ask.kind, "fraction" if ask.kind == "share" else found.style)
        if len(terms) == 2 and found not in terms:
            return replace(found, style=style if ask.kind not in ("count", "multiple") else "decimal")
        if found.operator and found.name == name:
            return found
        return Found(found.value, name, style, stated=True, after=(found,))

    def _terms(self, goals: list[Thing]) -> list[Found]:
        ledger = self._combiner.ledger
        while not all(ledger.whole_combination(goal.form) for goal in goals):
            if not self._apply_multiple() and (shares := self._apply_unit_method(goals)):
                return shares
        return [self._find(goal) for goal in goals]

    def _apply_multiple(self) -> bool:
        ledger = self._combiner.ledger
        for multiple in list(self._waiting):
            has_base, has_product = (ledger.whole_combination(t.form) for t in (multiple.base, multiple.product))
            if not has_base and not has_product:
                continue
            self._waiting.remove(multiple)
            if not has_product:
                ledger.learn(multiple.product.form, {self._product(multiple): 1})
            elif not has_base:
                ledger.learn(multiple.base.form, {self._base(multiple): 1})
            return True
        return False

    def _product(self, multiple: Multiple) -> Found:
        factor, name = multiple.factor, multiple.product.name
        units, base_units = factor.value.numerator, factor.value.denominator
        if self._is_in_units(multiple) and units > 1 and base_units > 1:
            return multiplied(self._one_unit(multiple, multiple.base, base_units), Found(units), name)
        return multiplied(self._find(multiple.base), factor, name)

    def _base(self, multiple: Multiple) -> Found:
        factor, name = multiple.factor, multiple.base.name
        units, base_units = factor.value.numerator, factor.value.denominator
        if units > 1 and factor.style != "percent" and (self._is_in_units(multiple) or (not name and base_units == 1)):
            return multiplied(self._one_unit(multiple, multiple.product, units), Found(base_units), name)
        return divided(self._find(multiple.product), factor, name or self._words("each"))

    def _find(self, thing: Thing) -> Found:
        found = self._combiner.find(thing)
        assert found
        return found

    def _is_in_units(self, multiple: Multiple) -> bool:
        """Whether the figure shows this multiple in units, and the word is free. It decides only the wording."""
        factor, base, product = multiple.factor, multiple.base, multiple.product
        if self._units or not base.segments or (factor.style != "fraction" and factor.value.denominator > 1):
            return False
        return product.segments == factor.value.numerator or base.segments == factor.value.denominator > 1

    def _one_unit(self, multiple: Multiple, known: Thing, count: int) -> Found:
        """ "Ann = 1 unit", "3 units = 75", "1 unit = 75 ÷ 3"."""
        unit, base = self._words.unit(self._units), multiple.base
        self._units += 1
        name = self._words.counted(str(count), unit)
        start = Found(multiple.factor.value.denominator, base.name, stated=bool(base.name), unit=unit)
        amount = self._find(known if known.proper else replace(known, name=name))
        before = (amount, multiple.factor, start) if known.proper else (multiple.factor, start, amount)
        units = Found(amount.value, name, amount.style, stated=True, after=before)
        return divided(units, Found(count), self._words.counted("1", unit))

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
