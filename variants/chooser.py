"""Asks z3 for new givens that keep a problem's equations, its whole numbers whole and its amounts positive."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor, lcm
from random import Random
from typing import Any, NamedTuple

import z3

from ..dsl.budget import current_budget, spend
from ..dsl.formatter import decimal_places
from ..dsl.numbers import Number
from ..model.equations import Sum, givens_in
from ..model.givens import Given
from ..model.graph import Model
from ..model.quantities import SCALE
from ..solver.checker import counted_check
from ..solver.search import Equation, Finding
from ..solver.smtlib import Encoding, given_name, smt_number
from .freedom import multipliers

# z3 gives up on one choice of numbers after so many of its units, which leaves room to try others.
_MOST_UNITS = 5_000_000
_STEPS_TO_START, _STEPS_PER_UNIT, _STEPS_PER_VALUE = 1_000, 0.22, 100
_LEAST_ROOM = 3


class Dial(NamedTuple):
    """The values that a number may take: `step` times a whole number from `low` to `high`."""

    step: Fraction
    low: int
    high: int


def dial(value: Number, as_fraction: bool, reach: Fraction) -> Dial:
    """Values within a factor of `reach`, as round as this one and written alike. More than one stays more than one."""
    places = decimal_places(value)
    step = Fraction(1, value.denominator if as_fraction or places is None else 10**places)
    while step >= 1 and value % (10 * step) == 0 and value >= 100 * step:
        step *= 10
    steps = value / step
    low = max(min(ceil(steps / reach), int(steps) - _LEAST_ROOM), 1 + (step == 1))
    return Dial(step, low, max(floor(steps * reach), int(steps) + _LEAST_ROOM))


@dataclass(frozen=True)
class Structure:
    """`sizes` are the amounts of the problem, each with its present value. `varied` are the givens that may change.

    Givens with one value change together, as the text cannot tell them apart.
    """

    model: Model
    equations: Sequence[Equation]
    findings: Sequence[Finding]
    sizes: Sequence[tuple[Sum, Number]]
    varied: Collection[Given]


class Choice(NamedTuple):
    """New givens by their old value, the answers that they lead to, and each point's position."""

    givens: dict[Number, Fraction]
    answers: list[Fraction]
    positions: dict[int, Number]


def _check(solver: Any, *assumed: Any) -> Any:
    bits = current_budget().widest
    # Long multiplication costs the square of its width.
    price = _STEPS_PER_UNIT * (1 + bits / 20 + (bits / 45) ** 2)
    return counted_check(solver, lambda: solver.check(*assumed), price, _MOST_UNITS)


class Variation:
    """Chance picks the multipliers, which leaves a linear problem in whole numbers for z3."""

    def __init__(self, structure: Structure, random: Random, reach: Fraction) -> None:
        self._structure, self._random, self._reach, self._context = structure, random, reach, z3.Context()
        self._encoding = Encoding(structure.model, named_givens=True)
        sums = [equation.left + equation.right for equation in structure.equations]
        sums += [finding.question.numerator + finding.question.base for finding in structure.findings]
        self._givens = list(dict.fromkeys(given for total in sums for given in givens_in(total)))
        self._fractions = {given.value for given in structure.varied if "/" in given.text}
        self._dials = {v: dial(v, v in self._fractions, reach) for v in sorted({g.value for g in structure.varied})}
        self._picked = {given.value for given in multipliers(sums) if given in structure.varied}

    def choose(self) -> Choice | None:
        """One attempt. It fails where the numbers that chance picked allow no others."""
        picked = {v: d.step * self._random.randint(d.low, d.high) for v, d in self._dials.items() if v in self._picked}
        quotients = [self._quotient(finding) for finding in self._structure.findings]
        solver: Any = z3.SimpleSolver(ctx=self._context)
        text = "".join([*self._given_values(picked), *self._constraints(quotients)])
        spend(_STEPS_TO_START + len(text))
        solver.from_string(text)
        if _check(solver) != z3.sat:
            return None
        free = [(at, d) for at, (value, d) in enumerate(self._dials.items()) if value not in picked]
        for at, d in self._random.sample(free, len(free)):
            if not self._pin(solver, z3.Int(f"k{at}", self._context), d):
                return None
        if _check(solver) != z3.sat:
            return None
        model = solver.model()
        spend(_STEPS_PER_VALUE * len(model))
        found = {d.name(): Fraction(model[d].as_string()) for d in model.decls() if not d.name().startswith("given")}
        return Choice(
            {v: picked.get(v) or d.step * found[f"k{at}"] for at, (v, d) in enumerate(self._dials.items())},
            [found[f"answer{at}"] for at in range(len(quotients))],
            {int(name[1:]): value for name, value in found.items() if name[0] == "x"},
        )

    def _pin(self, solver: Any, steps: Any, d: Dial) -> bool:
        """Fixes one given near a random wish."""
        wish, radius = self._random.randint(d.low, d.high), 0
        while (verdict := _check(solver, steps >= wish - radius, steps <= wish + radius)) == z3.unsat:
            if radius > d.high:
                return False
            radius = 2 * radius + 1
        if verdict == z3.sat:
            solver.add(steps == solver.model()[steps])
        return bool(verdict == z3.sat)

    def _quotient(self, finding: Finding) -> Fraction | None:
        """A new value for a count or a share, as simple as the old one. The factors may allow only the old one."""
        if finding.question.kind == "amount":
            return None
        old, scale = Fraction(finding.value), 100 if finding.question.kind == "percent" else 1
        d = dial(old * scale, True, self._reach)
        new = d.step * self._random.randint(d.low, d.high) / scale
        return new if (new - 1) * (old - 1) > 0 and self._random.random() < 0.7 else old

    def _given_values(self, picked: dict[Number, Fraction]) -> Iterator[str]:
        texts = {value: smt_number(new) for value, new in picked.items()}
        for at, (value, d) in enumerate(self._dials.items()):
            if value not in picked:
                texts[value] = f"(* {smt_number(d.step)} (to_real k{at}))"
                yield f"(declare-const k{at} Int)(assert (<= {d.low} k{at} {d.high}))"
                if d.step.denominator > 1:
                    yield f"(assert (distinct (mod k{at} {d.step.denominator}) 0))"
        for given in self._givens:
            text = texts[given.value] if given in self._structure.varied else smt_number(given.value)
            yield f"(define-fun {given_name(given)} () Real {text})"

    def _constraints(self, quotients: list[Fraction | None]) -> Iterator[str]:
        structure, encoding = self._structure, self._encoding
        model = structure.model
        yield encoding.declarations(range(SCALE + 1, model.unknowns))
        yield from (
            f"(assert {text})" for text in (*encoding.positive_lengths(), *map(encoding.equation, structure.equations))
        )
        sizes = list(structure.sizes)
        for at, (finding, quotient) in enumerate(zip(structure.findings, quotients, strict=True)):
            yield f"(declare-const answer{at} Real)"
            if quotient is None:
                sizes.append((finding.question.numerator, finding.value))
                yield f"(assert (= answer{at} {encoding.total(finding.question.numerator)}))"
            else:
                yield f"(assert (= answer{at} {smt_number(quotient)}))"
                yield f"(assert {encoding.answer_is(finding.question, quotient)})"
        grain = lcm(*(value.denominator for _, value in sizes), *(d.step.denominator for d in self._dials.values()))
        # A quarter of 4/5 is a fifth by luck, and that of 3/5 need not be.
        grain *= lcm(*(given.value.denominator for given in self._givens)) if self._fractions else 1
        for at, (total, value) in enumerate(sizes):
            multiple = f"(* {1 if value.denominator == 1 else grain}.0 {encoding.total(total)})"
            yield f"(declare-const n{at} Int)(assert (= (to_real n{at}) {multiple}))"
            yield f"(assert ({'>' if value else '='} n{at} 0))"
