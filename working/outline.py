"""What the text, the Markdown and the page all say, in order."""

from collections.abc import Iterator
from typing import Literal

from ..model.formula_texts import with_school_signs
from .stages_and_lines import Stage, Working
from .words import WorkingWords

BlockRole = Literal["title", "heading", "question", "note", "answer"]
OutlineBlock = tuple[BlockRole, str] | tuple[Literal["stages"], tuple[Stage, ...]] | tuple[Literal["lines"], Working]


def outline(
    status: str, problem: str | None, stages: tuple[Stage, ...], workings: tuple[Working, ...], words: WorkingWords
) -> Iterator[OutlineBlock]:
    yield "title", words("title")
    if problem:
        yield "note", problem
    if stages:
        yield "heading", words("figure")
        yield "stages", stages
        yield "heading", words("working")
    for number, working in enumerate(workings, start=1):
        if len(workings) > 1 or status != "solved":
            yield "question", words("numbered", number=number, label=working.question)
        yield from _working(working, words)
    if status != "solved":
        yield "note", words(status)


def _working(working: Working, words: WorkingWords) -> Iterator[OutlineBlock]:
    if working.conventions:
        yield "note", words("assuming", reasons=words.listed(map(words, working.conventions), "semicolon"))
    if working.formula:
        yield "note", words("formula", formula=with_school_signs(working.formula))
    else:
        if working.unit:
            yield "note", words("measured_in", unit=working.unit)
        yield "lines", working
    yield "answer", words("answer", text=working.answer)
