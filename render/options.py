"""What the caller may choose about a figure."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

from ..dsl import TwdError, require_choice
from ..dsl.limits import MAX_PROBLEM_CHARACTERS

Style = Literal["boxes", "lines"]
Theme = Literal["colour", "mono"]


@dataclass(frozen=True)
class Options:
    """`answers` and `faults` name statements by their line. `blank_labels` leaves braces' labels to be filled in."""

    style: Style = "boxes"
    theme: Theme = "colour"
    answers: Mapping[int, str] = field(default_factory=dict, hash=False)
    faults: frozenset[int] = frozenset()
    caption: str = ""
    blank_labels: bool = False

    def __post_init__(self) -> None:
        require_choice("style", self.style, get_args(Style))
        require_choice("theme", self.theme, get_args(Theme))
        if len(self.caption) > MAX_PROBLEM_CHARACTERS:
            raise TwdError(f"a caption may have at most {MAX_PROBLEM_CHARACTERS:,} characters")
