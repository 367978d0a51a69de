"""A motion in GeoGebra's terms: the variables that follow the sliders, and the texts that show them."""

import re
from bisect import insort
from fractions import Fraction

from ..layout.figure import Figure
from ..model.amount_texts import answer_text
from ..model.questions import Question
from .construction import Variable
from .motion import Motion
from .number_texts import decimal_or_fraction, fixed_point, fraction
from .polynomials import Formula, SparsePolynomial, terms
from .slots import Slot
from .syntax import quote

# From where to where in a label's text, and the expression that goes there.
Insert = tuple[int, int, str]


def slider_name(motion: Motion, place: int) -> str:
    return f"twdGiven{list(motion.ranges).index(place) + 1}"


class Algebra:
    """`inserts` and `answers` hold text expressions by line. `boundaries` name variables, by row."""

    def __init__(self, motion: Motion, figure: Figure) -> None:
        formulas = motion.formulas
        self.variables: list[Variable] = []
        self._ticks = {}
        for place in motion.ranges:
            name, places = slider_name(motion, place), formulas.movables[place].slot.places
            self._ticks[place] = f"round({10**places}*{name})" if places else name
        names: dict[Formula, str] = {}
        for formula in (formula for row in motion.boundaries.values() for formula in row):
            if formula not in names:
                names[formula] = self._define(f"twdAt{len(names)}", self._quotient(formula))
        self.boundaries = {row: [names[formula] for formula in xs] for row, xs in motion.boundaries.items()}
        self.inserts: dict[int, list[Insert]] = {}
        for number, movable in enumerate(formulas.moving(), start=1):
            ticks = self._define(f"twdDigits{number}", f"round({self._quotient(formulas.ticks(movable))})")
            for line, label, slot in movable.places:
                insort(self.inserts.setdefault(line, []), (slot.start, slot.end, _written(label, slot, ticks)))
        self.answers = {
            figure.line_of(question): self._answer(f"twdAnswer{number}", question, formula)
            for number, (question, formula) in enumerate(motion.answers.items(), start=1)
        }

    def _define(self, name: str, expression: str) -> str:
        self.variables.append(Variable(name, expression))
        return name

    def _polynomial(self, polynomial: SparsePolynomial) -> str:
        text = ""
        for coefficient, places in sorted(terms(polynomial), key=lambda term: term[0] < 0):
            factors = [str(abs(coefficient))] * (abs(coefficient) != 1 or not places) + [self._ticks[p] for p in places]
            text += ("-" if coefficient < 0 else "+") + "*".join(factors)
        return text.removeprefix("+") or "0"

    def _quotient(self, formula: Formula) -> str:
        numerator, denominator = self._polynomial(formula.numer), self._polynomial(formula.denom)
        return numerator if denominator == "1" else f"({numerator})/({denominator})"

    def _answer(self, name: str, question: Question, formula: Formula) -> str:
        self._define(name, self._quotient(formula))
        # How the solver words 1 and 1/2 shows the unit, the scale of a percentage, and the style of the number.
        before, scale, after = re.split("(10*)", answer_text(question, 1), maxsplit=1)
        half = answer_text(question, Fraction(1, 2))
        shown = formula * int(scale)
        above, below = f"abs({self._polynomial(shown.numer)})", f"abs({self._polynomial(shown.denom)})"
        if shown.denom == 1:
            number = fixed_point(self._define(f"{name}Shown", self._polynomial(shown.numer)))
        else:
            top = self._define(f"{name}Top", f"{above}/GCD({above},{below})")
            bottom = self._define(f"{name}Bottom", f"{below}/GCD({above},{below})")
            if question.kind == "ratio":
                return f'{fixed_point(top)}+":"+{fixed_point(bottom)}'
            places = 2 if "0.50" in half else 1
            number = fraction(top, bottom) if "1/2" in half else decimal_or_fraction(top, bottom, places)
        return "+".join([*[quote(before)] * bool(before), number, *[quote(after)] * bool(after)])


def _written(label: str, slot: Slot, ticks: str) -> str:
    """The given's number in the style of its label. A number in words turns to digits when it moves."""
    original = label[slot.start : slot.end]
    digits = fixed_point(ticks, slot.places, original.count(",") + 1 if slot.grouped else 0)
    plain = original.isascii() and not slot.spelled
    return digits if plain else f"If({ticks}=={slot.ticks},{quote(original)},{digits})"
