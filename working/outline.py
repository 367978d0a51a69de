"""What the text, the Markdown and the page all say, in order."""

from collections.abc import Iterator
from typing import Literal

from ..macros.formulas import with_school_signs
from .results import Stage, Steps, Working
from .words import Words, words_in

Role = Literal["title", "heading", "question", "note", "answer"]
Block = tuple[Role, str] | tuple[Literal["stages"], tuple[Stage, ...]] | tuple[Literal["lines"], Working]


def outline(steps: Steps) -> Iterator[Block]:
    words = words_in(steps.language)
    yield "title", words("title")
    if steps.problem:
        yield "note", steps.problem
    if steps.stages:
        yield "heading", words("figure")
        yield "stages", steps.stages
        yield "heading", words("working")
    for number, working in enumerate(steps.workings, start=1):
        if len(steps.workings) > 1 or steps.status != "solved":
            yield "question", words("numbered", number=number, label=working.question)
        yield from _working(working, words)
    if steps.status != "solved":
        is_undrawable = any(diagnostic.code == "undrawable" for diagnostic in steps.diagnostics)
        yield "note", words("undrawable" if is_undrawable else steps.status)


def _working(working: Working, words: Words) -> Iterator[Block]:
    if working.conventions:
        yield "note", words("assuming", reasons=words("semicolon").join(map(words, working.conventions)))
    if working.formula:
        yield "note", words("formula", formula=with_school_signs(working.formula))
    else:
        if working.unit:
            yield "note", words("measured_in", unit=working.unit)
        yield "lines", working
    yield "answer", words("answer", text=working.answer)
