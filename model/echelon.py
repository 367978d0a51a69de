"""An exact linear system that grows one equation at a time.

The solver uses it to search: which reading fits, which assumption helps. z3 then proves what the search found.
"""

from collections.abc import Iterable, Iterator, Mapping
from heapq import heappop, heappush

from ..dsl.budget import arithmetic_steps, bits_of, current_budget, spend
from ..dsl.numbers import Number, divide

# Coefficients by unknown. Unknown 0 is the constant 1, and the form as an equation says that it sums to zero.
Form = dict[int, Number]
Values = Mapping[int, Number]
# A sum of more terms is not copied into every equation that uses it, which would cost the square of its length.
LONG_SUM = 12


class Echelon:
    def __init__(self) -> None:
        # Each pivot equals a form in unknowns that were free at the time. Its sources are a bit set, and the last
        # member is the cost of arithmetic with its numbers.
        self._rows: list[tuple[int, Form, int, float]] = []
        self._row_of: dict[int, int] = {}

    def __len__(self) -> int:
        return len(self._rows)

    def reduce(self, form: Form, sources: int = 0) -> tuple[Form, int]:
        """The form in free unknowns alone, and the sources of the equations that this took."""
        row_of = self._row_of
        reduced: Form = {}
        pending: list[int] = []
        for unknown, coefficient in form.items():
            if coefficient:
                reduced[unknown] = coefficient
                if unknown in row_of:
                    heappush(pending, row_of[unknown])
        form = reduced
        spend(1 + len(form) / 4)
        while pending:
            pivot, row, row_sources, row_steps = self._rows[heappop(pending)]
            if (factor := form.pop(pivot, None)) is None:
                continue
            sources |= row_sources
            spend(0.7 + row_steps + len(row) * arithmetic_steps(factor))
            for unknown, coefficient in row.items():
                if unknown not in form:
                    form[unknown] = factor * coefficient
                    if unknown in row_of:
                        heappush(pending, row_of[unknown])
                elif total := form[unknown] + factor * coefficient:
                    form[unknown] = total
                else:
                    del form[unknown]
        return form, sources

    def add(self, form: Form, source: int = 0) -> bool:
        """Adds the equation, unless it contradicts the others."""
        note_widths(form)
        form, sources = self.reduce(form, source)
        if not (pivot := max(form, default=0)):
            return not form
        divisor = -form.pop(pivot)
        self._row_of[pivot] = len(self._rows)
        if divisor == -1:
            form = {unknown: -value for unknown, value in form.items()}
        elif divisor != 1:
            form = {unknown: divide(value, divisor) for unknown, value in form.items()}
        steps = sum(map(arithmetic_steps, form.values()))
        spend(2 + 2 * steps)
        note_widths(form, 1)
        self._rows.append((pivot, form, sources, steps))
        return True

    def truncate(self, size: int) -> None:
        """Forgets the equations added since the system had this size."""
        while len(self._rows) > size:
            del self._row_of[self._rows.pop()[0]]

    def solved(self) -> dict[int, Form]:
        """Returns each pivot in free unknowns alone."""
        found: dict[int, Form] = {}
        for pivot, row, _, steps in reversed(self._rows):
            form: Form = {}
            for unknown, factor in row.items():
                inner = found.get(unknown, {unknown: 1})
                spend(1 + len(inner) * (steps / len(row) + arithmetic_steps(factor)))
                for free, coefficient in inner.items():
                    form[free] = form.get(free, 0) + factor * coefficient
            found[pivot] = {free: coefficient for free, coefficient in form.items() if coefficient}
        return found

    def value(self, form: Form) -> Number | None:
        reduced, _ = self.reduce(form)
        return None if any(reduced) else reduced.get(0, 0)


def note_widths(form: Form, growth: int = 3) -> None:
    """Tells the budget how wide the coefficients of the unknowns are. Nearly all are 1 or -1.

    z3 multiplies the stated coefficients together in another order than ours, so by default they count several times.
    """
    for unknown, coefficient in form.items():
        if unknown > 0 and coefficient != 1 and coefficient != -1:
            budget = current_budget()
            budget.widest = max(budget.widest, growth * bits_of(coefficient))


def ratio(numerator: Form, denominator: Form) -> Number | None:
    """The quotient of two reduced forms, if it is the same whatever the free unknowns are."""
    if not numerator:
        return 0 if denominator else None
    if numerator.keys() != denominator.keys():
        return None
    quotients = {divide(value, denominator[unknown]) for unknown, value in numerator.items()}
    return quotients.pop() if len(quotients) == 1 else None


def evaluate(form: Form, values: Values) -> Number:
    return sum(coefficient * values.get(unknown, 0) for unknown, coefficient in form.items())


def vanishing_sums(forms: Iterable[Form], granted: Iterable[Form] = ()) -> Iterator[tuple[int, Form, Number]]:
    """For each form that earlier ones fix: its place, the weights by place of a sum with no unknown, and that sum.

    The form's own weight is 1. The `granted` forms are taken to be zero.
    """
    system = Echelon()
    for form in granted:
        system.add(form)
    for place, form in enumerate(forms):
        # A negative unknown marks each form, and so collects its weight.
        marked, _ = system.reduce(form | {~place: 1})
        if max(marked) > 0:
            system.add(marked)
        else:
            constant = marked.pop(0, 0)
            yield place, {~mark: weight for mark, weight in marked.items()}, constant
