"""Fills in the prompt files."""

from functools import cache
from importlib.resources import files
from string import Template
from typing import Literal, get_args

Dialect = Literal["macros", "plain"]
DIALECTS: tuple[Dialect, ...] = get_args(Dialect)
PICTURED = "the problem in the image"


def prompt(name: str, /, **values: object) -> str:
    return _template(name).substitute(values)


def brief_prompt(problem: str, dialect: Dialect) -> str:
    """All that a fine-tuned model is told, in training and afterwards."""
    return prompt("brief", problem=problem, dialect=dialect)


def drafting_prompt(problem: str, dialect: Dialect) -> str:
    return prompt("draft", problem=problem, language=prompt(dialect))


def fenced(draft: str) -> str:
    return f"```dsl\n{draft.strip()}\n```"


@cache
def _template(name: str) -> Template:
    return Template((files(__package__) / "prompts" / f"{name}.md").read_text(encoding="utf-8").strip())
