"""Draws a solved model. Each kind of relation takes its turn, those that need a bar's cuts most going first."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import TypeVar, cast

from ..dsl import Draft, error_at
from ..dsl.budget import TooMuchWorkError
from ..model.equations import as_sum, difference
from ..model.givens import Given, Term
from ..model.quantities import Quantity
from ..model.relations import Amount, Change, Compare, Groups, Ratio, Regions, Relation, Same, Scale, Total
from ..solver.analysis import Analysis
from ..solver.derivation import Derivation
from .changes import align_equal_ends, draw_states, label_change
from .differences import draw_difference
from .figure import Figure, Geometry, UndrawableError
from .homes import Homes
from .label_writer import LabelStyle, LabelWriter
from .lengths import Lengths
from .multiples import Multiples
from .plan import Plan
from .question_marks import QuestionMarks
from .sketch import Place
from .totals import draw_parts, span_over

R = TypeVar("R", bound=Relation)
_STYLES = (
    LabelStyle(),
    LabelStyle("keywords"),
    LabelStyle(explicit=True),
    LabelStyle(units=False),
    LabelStyle("all", explicit=True),
    LabelStyle("all", explicit=True, units=False),
    LabelStyle("all", explicit=True, units=False, short=True),
)


def figure_of(analysis: Analysis, language: str) -> Figure:
    """Returns the figure of solved macros, in the plainest words. Raises `UndrawableError`."""
    try:
        return next(figures_of(analysis, language))
    except TooMuchWorkError:
        raise undrawable(analysis.draft, "steps") from None


def figures_of(analysis: Analysis, language: str) -> Iterator[Figure]:
    """Yields the figure in ever more guarded words."""
    lengths = Lengths(analysis)
    for style in _STYLES:
        yield _Drafter(analysis, lengths, LabelWriter(analysis.model, language, style)).figure()


def undrawable(draft: Draft, why: str, **particulars: object) -> UndrawableError:
    return UndrawableError([error_at(draft.macros[-1], f"undrawable.{why}", **particulars)], draft.source)


class _Drafter:
    def __init__(self, analysis: Analysis, lengths: Lengths, words: LabelWriter) -> None:
        self._analysis, self._model, self._lengths, self._words = analysis, analysis.model, lengths, words
        self._plan = Plan(analysis, words.style.explicit)
        self._homes = Homes(analysis.model, lengths, words)
        self._multiples = Multiples(self._homes, self._plan, analysis)
        self._sketch = self._homes.sketch
        self._counted: dict[Quantity, tuple[Groups, Place]] = {}
        self._drawn: set[Total] = set()

    def figure(self) -> Figure:
        self._draw()
        draft = self._model.draft
        # The lines are those that the figure has when it is written out, below its problem.
        drawn = dict(enumerate(self._sketch.statements(self._homes.finish()), start=len(draft.problems) + 1))
        marks = {line: mark for line, (_, mark) in drawn.items() if mark}
        return Figure(
            Draft(
                tuple(replace(statement, line=line) for line, (statement, _) in drawn.items()), problems=draft.problems
            ),
            {line: statement.line for line, (statement, _) in drawn.items()},
            {mark.line: line for line, mark in marks.items() if mark.asks},
            partial(self._geometry, {line: mark.givens for line, mark in marks.items()}),
        )

    def _geometry(self, givens_on: dict[int, list[Given]]) -> Geometry:
        rows, formulas = self._sketch.rows, Derivation(self._lengths.search)
        boundaries = [row.boundaries() for row in rows]
        segments = [(end - start).sum for row in boundaries for start, end in pairwise(row)]
        empty = [as_sum(quantity) for quantity in self._model.variables if not self._lengths.of(quantity)]
        return Geometry(
            [difference(e.left, e.right) for e in map(formulas.in_givens, self._lengths.search.equations)],
            {number: [x.sum for x in row] for number, row in enumerate(boundaries)},
            [*empty, *dict.fromkeys(tie.sum for row in rows for tie in row.ties)],
            [guard.sum for row in rows for guard in row.guards],
            [total for total in segments if not any(quantity in self._lengths.free for _, _, quantity in total)],
            givens_on,
        )

    def _draw(self) -> None:
        homes = self._homes
        self._draw_rows()
        for total in (totals := self._all(Total)):
            if any(part not in homes.places and homes.length(part) for part in total.parts):
                self._draw_total(total)
        self._draw_multiples()
        for total in totals:
            if not self._is_loose(total):
                self._draw_total(total)
        for compare in self._all(Compare):
            if not compare.is_share:
                self._draw_compare(compare)
        for same in self._all(Same):
            homes.tie(homes.of(same.subject), same.base, same.line)
        questions = QuestionMarks(homes, self._analysis.findings, self._counted)
        # A brace over several rows comes last, when no row can be put between them any more.
        for total in totals:
            self._draw_total(total)
        for amount in self._all(Amount):
            if amount.subject not in self._plan.unseen:
                homes.label(amount.subject, amount.amount, amount.line)
        for finding in self._analysis.findings:
            questions.ask(finding)
        self._multiples.cut_bases()
        align_equal_ends(homes)

    def _all(self, kind: type[R]) -> list[R]:
        return [relation for relation in self._model.relations if isinstance(relation, kind)]

    def _draw_rows(self) -> None:
        segments: dict[Change, Place] = {}
        everyone = [total for total in self._all(Regions) if total.selector == "sets"]
        for total in everyone:
            if self._is_loose(total):
                self._draw_total(total)
        named = {quantity.name: quantity for quantity in self._model.variables}
        for name in self._plan.rows:
            if name in self._homes.changes:
                segments |= draw_states(self._homes, name)
            else:
                self._homes.of(named[name])
        for change in self._all(Change):
            label_change(self._homes, change, segments[change], self._multiples.shares)

    def _draw_multiples(self) -> None:
        for r in self._model.relations:
            match r:
                case Scale():
                    self._multiples.draw_scale(r)
                case Compare(is_share=True):
                    self._multiples.draw_share(r)
                case Ratio():
                    self._multiples.draw_ratio(r)
                case Groups():
                    place = self._multiples.draw_groups(r)
                    self._counted |= {count: (r, place) for count in self._plan.counts if count is r.count}

    def _draw_compare(self, r: Compare) -> None:
        piece, direction = draw_difference(self._homes, r.subject, cast(Quantity, r.base), r.line)
        if isinstance(r.step, Quantity):
            self._homes.put(piece, r.step, r.line)
        else:
            text = self._words.say(direction, step=self._words.amount(r.step, r.subject))
            self._sketch.mark(piece, text, r.line, r.step)

    def _is_loose(self, total: Total) -> bool:
        return isinstance(total.whole, Term) or total.whole in self._plan.loose

    def _draw_total(self, r: Total) -> None:
        homes = self._homes
        if r in self._drawn:
            return
        self._drawn.add(r)
        span = span_over(homes, r.parts) if self._is_loose(r) else None
        if isinstance(r.whole, Term):
            title = self._words.overlap(r)
            place = span or draw_parts(homes, None, r.parts, r.line, title)
            amount = self._words.amount(r.whole, r.parts[0])
            if place == homes.places.get(part := next((p for p in r.parts if homes.length(p)), r.parts[0])):
                homes.label(part, r.whole, r.line)
            elif title:
                self._sketch.mark(
                    place, self._words.say("named", name=title, value=amount) if span else amount, r.line, r.whole
                )
            else:
                self._sketch.mark(place, self._words.say("total", value=amount), r.line, r.whole)
        elif span:
            homes.put(span, r.whole, r.line)
        else:
            draw_parts(homes, r.whole, r.parts, r.line)
