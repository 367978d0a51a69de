"""What a rule is, and the case that it judges."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from ..dsl import Diagnostic
from ..model.diagram import Diagram
from ..model.drawing import Drawing
from ..model.graph import Model
from ..readers.problems import ProblemText, read_problem
from ..solver.analysis import Analysis


@dataclass
class Case:
    analysis: Analysis
    problem_text: str | None

    @property
    def model(self) -> Model:
        return self.analysis.model

    @property
    def diagram(self) -> Diagram:
        return self.analysis.model.diagram

    @property
    def drawing(self) -> Drawing:
        """Only for the rules that judge a drawing."""
        assert self.analysis.model.drawing
        return self.analysis.model.drawing

    @cached_property
    def problem(self) -> ProblemText | None:
        return read_problem(self.problem_text) if self.problem_text and self.problem_text.strip() else None


@dataclass(frozen=True)
class CodedRule:
    """`example` breaks the rule and `instead` keeps it; where `problem` is set, both are checked against that.

    Macros have no drawing, and so meet only the rules that `judge_macros`. The messages are in `messages.toml`.
    """

    code: str
    criterion: str
    check: Callable[[Case], Iterable[Diagnostic]]
    what: str
    why: str
    example: str
    instead: str
    problem: str | None = None
    effect: Literal["fails", "leaves open", "warns about"] = "fails"
    judge_macros: bool = False
