"""What a rule is, and the case that it judges."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from ..dsl import Diagnostic, Statement
from ..solver.analysis import Analysis
from ..solver.meaning import Board
from .problem import Problem, read_problem


@dataclass
class Case:
    analysis: Analysis
    problem_text: str | None

    @property
    def board(self) -> Board:
        return self.analysis.board

    @cached_property
    def problem(self) -> Problem | None:
        return read_problem(self.problem_text) if self.problem_text and self.problem_text.strip() else None

    @property
    def floats(self) -> bool:
        return bool(self.board.diagram.floating)


@dataclass(frozen=True)
class Fault:
    """What a rule's check yields: the statement at fault, and other lines that are evidence."""

    statement: Statement
    message: str
    related: tuple[int, ...] = ()


@dataclass(frozen=True)
class Rule:
    """`example` breaks the rule and `instead` keeps it; where `problem` is set, both are checked against that."""

    code: str
    criterion: str
    check: Callable[[Case], Iterable[Fault | Diagnostic]]
    what: str
    why: str
    help: str
    example: str
    instead: str
    problem: str | None = None
    effect: Literal["fails", "leaves open", "warns about"] = "fails"
