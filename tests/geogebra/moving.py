"""The draft that a model shows once its sliders have moved, for the solver to judge afresh."""

import random
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise, product

import twd
from twd.dsl import Bar, Brace, Draft, Link
from twd.geogebra_export.motion import motion_of
from twd.geogebra_export.polynomials import value_at
from twd.layout.figure import Figure
from twd.solver.analysis import analyse

MOST_CORNERS = 64


class Model:
    def __init__(self, text):
        analysis = analyse(twd.parse(text))
        self.draft, self.motion = analysis.draft, motion_of(analysis, Figure(analysis.draft))
        self.ranges = list(self.motion.ranges.values())

    def corners(self):
        ends = [(values[0], values[-1]) for values in self.ranges]
        if 2 ** len(ends) <= MOST_CORNERS:
            return list(product(*ends))
        rng = random.Random(0)
        return [tuple(map(rng.choice, ends)) for _ in range(MOST_CORNERS)]

    def anywhere(self, seed):
        return tuple(map(random.Random(seed).choice, self.ranges))

    def value(self, formula, point):
        moved = dict(zip(self.motion.ranges, point, strict=True))
        ticks = [moved.get(place, now) for place, now in enumerate(self.motion.formulas.now)]
        return Fraction(value_at(formula.numer, ticks), value_at(formula.denom, ticks))

    def answers(self, point):
        return [self.value(formula, point) for formula in self.motion.answers.values()]

    def boundaries(self, point):
        return {row: [self.value(x, point) for x in xs] for row, xs in self.motion.boundaries.items()}

    def lengths(self, point):
        return [b - a for xs in self.boundaries(point).values() for a, b in pairwise(xs)]

    def commands(self, point):
        slots = [self.motion.formulas.movables[place].slot for place in self.motion.ranges]
        values = [ticks / 10**slot.places for ticks, slot in zip(point, slots, strict=True)]
        return [f"SetValue(twdGiven{number},{value:f})" for number, value in enumerate(values, start=1)]

    def moved(self, point):
        boundaries = self.boundaries(point)

        def at(row, x):
            return boundaries[row][self.draft.bars[row].boundary_at[x]]

        statements = []
        for s in self.draft.statements:
            if isinstance(s, Bar):
                spans = zip(s.lengths, pairwise(boundaries[s.row]), strict=True)
                lengths = tuple(b - a if drawn > 0 else a - b for drawn, (a, b) in spans)
                statements.append(replace(s, name=self._label(s.line, s.name, point), lengths=lengths))
            elif isinstance(s, Link):
                statements.append(replace(s, x=at(s.first_row, s.x)))
            else:
                ends = {"start": at(s.row, s.start), "end": at(s.row, s.end)} if isinstance(s, Brace) else {}
                statements.append(replace(s, label=self._label(s.line, s.label, point), **ends))
        return Draft(tuple(statements))

    def _label(self, line, text, point):
        formulas = self.motion.formulas
        movables = [movable for movable in formulas.movables if movable.given.line == line]
        text = movables[0].places[0].label if movables else text
        for movable in reversed(movables):
            slot, ticks = movable.slot, self.value(formulas.ticks(movable), point)
            assert ticks.denominator == 1 and ticks > 0
            if ticks != slot.ticks:
                number = f"{float(ticks / 10**slot.places):{',' * slot.grouped}.{slot.places}f}"
                text = text[: slot.start] + number + text[slot.end :]
        return text
