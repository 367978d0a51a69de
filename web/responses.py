"""Describes the JSON replies for OpenAPI. The library's `to_dict` writes them, and tests hold the two together."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from ..dsl.diagnostics import Severity
from ..solver.solution import Explanation, Standing
from ..solver.solution import Status as SolutionStatus
from ..verifier.verdict import Edit, VerdictStatus
from ..working.stages_and_lines import Stage

Rational = Annotated[str, Field(description="An exact rational.", examples=["67/50"])]


class Diagnostic(BaseModel):
    code: str
    message: str
    line: int
    column: int
    severity: Severity
    related: list[int]
    help: str
    particulars: dict[str, str] = Field(description="The names and numbers that the message holds.")


class Diagnosed(BaseModel):
    diagnostics: list[Diagnostic]


class Answer(BaseModel):
    label: str
    line: int
    value: Rational
    text: str
    formula: str
    assumptions: list[str]


class Witness(BaseModel):
    answer: Rational
    lengths: dict[str, list[Rational]]


class Solution(Diagnosed):
    status: SolutionStatus
    answers: list[Answer]
    conflict: list[int] = []
    witnesses: list[Witness] = []
    labels: list[Explanation] = []


class Verdict(Diagnosed):
    ok: bool
    status: VerdictStatus
    score: float | None
    criteria: dict[str, bool | None]
    dimensions: dict[str, float | None]
    rating: int | None
    links: list[Standing]
    schema_: str | None = Field(alias="schema")
    operations: int


class Repair(Diagnosed):
    draft: str
    status: VerdictStatus
    changes: list[Edit]
    answer_changed: bool


class Expansion(BaseModel):
    draft: str


class Line(BaseModel):
    name: str
    expression: str
    result: str
    value: Rational
    text: str


class Working(BaseModel):
    question: str
    lines: list[Line]
    value: Rational
    answer: str
    formula: str | None
    conventions: list[str]
    unit: str | None


class Steps(Diagnosed):
    status: SolutionStatus
    language: str
    problem: str | None
    stages: list[Stage]
    workings: list[Working]


class Block(BaseModel):
    role: Literal["heading", "question", "note", "answer", "stages", "lines"]
    text: str = ""
    stages: list[Stage] = []
    lines: list[Line] = []


class Preview(BaseModel):
    verdict: Verdict
    solution: Solution
    svg: str | None
    problem: str | None
    origins: dict[int, int] = Field(description="For macros, the draft's line for each `data-line` of the figure.")
    steps: list[Block]


class Round(BaseModel):
    reply: str
    draft: str
    verdict: Verdict
    answers: list[Answer]
    objections: list[str]
    repairs: list[Edit]
    answer_changed: bool
    model_answer: str | None
    differs: bool
    omitted_numbers: int


class Drafting(Round):
    """The best round's fields, and all rounds."""

    status: Literal["proved", "unproved"]
    problem: str
    draft_with_problem: str
    rounds: list[Round]
    transcribed_by: Literal["model", "ocr"] | None
    interruption: str | None


class Example(BaseModel):
    name: str
    schema_: str = Field(alias="schema")
    language: str
    problem: str
    draft: str
    svg: str


class About(BaseModel):
    version: str
    model: str | None
