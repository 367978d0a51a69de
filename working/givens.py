"""The labels' numbers as a pupil writes them, with a line for each calculation that a label leaves to be done."""

from dataclasses import replace

from ..solver.meaning.board import Board
from ..solver.terms import Given, Operation, Term
from .captions import before_mark
from .found import STYLES, Found, NoWorking, Style, added, divided, multiplied, subtracted
from .words import Words


def signed(term: Term) -> tuple[int, Term]:
    """The sign that "less" puts on a term, and the term without it."""
    if type(term) is Term and term.value < 0:
        return -1, Term(-term.value)
    if isinstance(term, Operation) and term.operator == "*":
        (first_sign, first), (second_sign, second) = signed(term.left), signed(term.right)
        if Term(1) in (first, second):
            return first_sign * second_sign, second if first == Term(1) else first
        return first_sign * second_sign, first * second
    return 1, term


class Givens:
    def __init__(self, board: Board, words: Words) -> None:
        self.words = words
        self._texts = {label.line: before_mark(label) for label in board.labels}
        factors = (factor for label in board.labels for factor in label.reading.factors)
        self._styles = {given: STYLES.get(f.form) for f in factors for given in f.term.givens()}

    def amount(self, term: Term, name: str, line: int) -> Found:
        found = self._found(term, name, line)
        return replace(found, style="decimal") if found.style == "percent" else found

    def factor(self, term: Term, product: str, line: int) -> Found:
        found = self._found(term, self.within(line), line)
        styles = [style for given in term.givens() if (style := self._style(given)) != "decimal"]
        if found.operator and any(given in self._styles for given in term.givens()):
            style = styles[0] if styles else "decimal"
            return replace(found, style=style, name=self.words(f"as_{style}", name=product))
        return found

    def within(self, line: int) -> str:
        return self.words("within", label=self._texts[line])

    def multiple_of(self, term: Term, base: str, line: int) -> str:
        return self.words("times", number=self._found(term, "", line).text, name=base or self.words.unit(0))

    def _style(self, term: Term) -> Style:
        if not isinstance(term, Given):
            return "fraction" if term.value.numerator == 1 > term.value else "decimal"
        style = self._styles.get(term) or ("fraction" if "/" in term.text else "decimal")
        return "decimal" if style == "fraction" and "." in term.text else style

    def _found(self, term: Term, name: str, line: int) -> Found:
        if term.value < 0:
            raise NoWorking
        if not isinstance(term, Operation):
            return Found(term.value, name, self._style(term))
        left, right = (self._found(side, self.within(line), line) for side in (term.left, term.right))
        if term.operator == "+":
            return added([left, right], name)
        if term.operator == "-":
            return subtracted(left, right, name)
        if term.operator == "/":
            is_part = left.value == 1 and not left.has_line and not right.has_line
            return Found(term.value, name, "fraction") if is_part else divided(left, right, name)
        # "20% of 50" is a part of fifty, and "3 × 2" stays in its order.
        return multiplied(left, right, name) if right.style != "decimal" else multiplied(right, left, name)
