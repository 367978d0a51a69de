"""What a request may hold. Any other field is refused, so none can name a file or an endpoint."""

from typing import Annotated, Literal, Self

from pydantic import Base64Bytes, BaseModel, ConfigDict, Field, model_validator

from ..dsl.limits import MAX_PROBLEM_CHARACTERS
from ..geogebra_export import Format as ModelFormat
from ..render import Format, Style, Theme

MAX_WORKSHEET_PROBLEMS = 30
_EXAMPLE = 'TOTAL 60 "done" "left"\nAMOUNT "left" 18\nASK "done"'
Language = Annotated[
    Literal["en", "zh"] | None, Field(description="By default that of the draft, but English for diagnostics.")
]
ProblemField = Annotated[str | None, Field(max_length=MAX_PROBLEM_CHARACTERS, description="The word problem.")]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class DraftBody(Body):
    draft: str = Field(description="The draft's text, plain or in macros.", examples=[_EXAMPLE])


class LanguageBody(DraftBody):
    language: Language = None


class SolveBody(LanguageBody):
    explain: bool = Field(False, description="Also say each label or macro back in plain sentences.")


class CheckBody(LanguageBody):
    problem: ProblemField = None


class FigureBody(DraftBody):
    style: Style = "boxes"
    theme: Theme = "colour"
    answers: bool = Field(False, description="Show the proved answers in the figure.")


class RenderBody(FigureBody):
    format: Format = "svg"
    mark_faults: bool = Field(False, description="Highlight the statements at fault.")
    show_problem: bool = Field(False, description="Print the draft's word problem above the figure.")


class PreviewBody(FigureBody):
    language: Language = None


class ExportBody(DraftBody):
    format: ModelFormat = "ggb"


class WorksheetBody(LanguageBody):
    problems: int = Field(1, ge=1, le=MAX_WORKSHEET_PROBLEMS, description="The draft, then variants with new numbers.")
    seed: int = 0
    figure: Literal["labelled", "blank", "none"] = "labelled"
    key: bool = Field(True, description="Add an answer key.")
    title: str | None = Field(None, max_length=100)
    paper: Literal["a4", "letter"] = "a4"
    style: Style = "boxes"
    theme: Theme = "mono"


class AskBody(Body):
    problem: ProblemField = None
    photo: Base64Bytes | None = Field(None, description="An image file of the problem, in base64.")

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if bool(self.problem and self.problem.strip()) == bool(self.photo):
            raise ValueError("give either a problem or a photo")
        return self
