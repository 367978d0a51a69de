"""The draft's numbers as a pupil writes them, with a line for each calculation that a label leaves to be done."""

from dataclasses import replace

from ..model.givens import Given, Operation, Term, fold
from ..model.graph import Model
from .found import STYLES, Found, NumberStyle, added, divided, multiplied, subtracted
from .line_names import LineNames
from .words import WorkingWords


class GivenNumbers:
    def __init__(self, model: Model, names: LineNames, words: WorkingWords) -> None:
        self._roles, self._names, self._words = model.roles, names, words

    def amount(self, term: Term, name: str, line: int) -> Found:
        found = self._found(term, name, line)
        return replace(found, style="decimal") if found.style == "percent" else found

    def factor(self, term: Term, product: str, line: int) -> Found:
        found = self._found(term, self._names.within(line), line)
        styles = [style for given in term.givens() if (style := self._style(given)) != "decimal"]
        if found.operator and any(self._roles[given].kind == "factor" for given in term.givens()):
            style = styles[0] if styles else "decimal"
            return replace(found, style=style, name=self._words(f"as_{style}", name=product))
        return found

    def multiple_of(self, term: Term, base: str, line: int) -> str:
        return self._words("times", number=self._found(term, "", line).text, name=base or self._words.unit(0))

    def _style(self, term: Term) -> NumberStyle:
        if not isinstance(term, Given):
            return "fraction" if term.value.numerator == 1 > term.value > 0 else "decimal"
        style = STYLES.get(self._roles[term].form) or ("fraction" if "/" in term.text else "decimal")
        return "decimal" if style == "fraction" and "." in term.text else style

    def _found(self, term: Term, name: str, line: int) -> Found:
        def named(part: Term) -> str:
            return name if part is term else self._names.within(line)

        def number(leaf: Term) -> Found:
            return Found(leaf.value, named(leaf), self._style(leaf), origin=leaf if isinstance(leaf, Given) else None)

        def calculated(operation: Operation, left: Found, right: Found) -> Found:
            own = named(operation)
            if operation.operator in "+-":
                return added([left, right], own) if operation.operator == "+" else subtracted(left, right, own)
            if operation.operator == "/":
                is_part = left.value == 1 and not left.has_line and not right.has_line
                return (
                    Found(operation.value, own, "fraction", origin=operation) if is_part else divided(left, right, own)
                )
            # "20% of 50" is a part of fifty, and "3 × 2" stays in its order.
            return multiplied(left, right, own) if right.style != "decimal" else multiplied(right, left, own)

        return fold(term, number, calculated)
