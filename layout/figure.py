"""What is drawn for a draft."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from ..dsl import Draft, DraftError
from ..model.equations import Sum
from ..model.givens import Given
from ..model.questions import Question


@dataclass(frozen=True)
class Geometry:
    """How a figure depends on the givens.

    `equations` are sums that are zero, and they fix every unknown. `boundaries` has each row's, from x = 0. The figure
    stays true while its `ties` are zero and its `guards` positive. `settled` are the segments whose length the draft
    fixes. `givens_on` has the numbers that each line of the figure shows, in order.
    """

    equations: list[Sum]
    boundaries: dict[int, list[Sum]]
    ties: list[Sum]
    guards: list[Sum]
    settled: list[Sum]
    givens_on: dict[int, list[Given]]


@dataclass(frozen=True)
class Figure:
    """`draft` is in the four plain statements. A plain draft is its own figure, and needs no more.

    For macros, `origins` maps each line of the figure to the macro that it draws, `question_lines` maps each `ASK` to
    the line of its question mark, and `geometry` is worked out when it is called.
    """

    draft: Draft
    origins: Mapping[int, int] = field(default_factory=dict)
    question_lines: Mapping[int, int] = field(default_factory=dict)
    geometry: Callable[[], Geometry] | None = None

    def line_of(self, question: Question) -> int:
        return self.question_lines.get(question.line, question.line)


class UndrawableError(DraftError):
    """The macros have their answers, but no figure shows them."""
