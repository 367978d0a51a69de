"""The figure in words, for screen readers. It tells what the picture shows and no more, so never a length."""

from bisect import bisect_left, bisect_right

from ..dsl import Brace, Draft, Group, Link, Statement
from ..language import phrasebook
from .label_text import readable
from .options import Options
from .scene import Label, Scene
from .tags import is_blank


def title(scene: Scene) -> str:
    return phrasebook(scene.language, "figure")("title")


def description(scene: Scene) -> str:
    caption = [e.text for e in scene.elements if isinstance(e, Label) and e.role == "caption"]
    return " ".join([*caption, *(sentence for _, sentence in scene.sentences)])


def describe(draft: Draft, options: Options, language: str) -> tuple[tuple[int, str], ...]:
    """A sentence for each statement, with its line. Bars come first, and are counted from the top."""
    phrases: dict[str, str] = phrasebook(language, "figure").table["phrases"]
    numbers = {row: number for number, row in enumerate(draft.bars, start=1)}

    def sentence(s: Statement) -> str:
        if isinstance(s, Link):
            return phrases["link"].format(first=numbers[s.first_row], last=numbers[s.last_row])
        text = readable(s.text)
        label = phrases["blank"] if is_blank(s, options) else phrases["label"].format(text)
        if isinstance(s, Group):
            return phrases["group"].format(label=label, first=numbers[s.first_row], last=numbers[s.last_row])
        if isinstance(s, Brace):
            boundaries = draft.bars[s.row].boundaries
            first, last = bisect_right(boundaries, s.start), bisect_left(boundaries, s.end)
            kind = "floating brace" if draft.off_boundary(s) else "short brace" if first == last else "brace"
            return phrases[kind].format(label=label, row=numbers[s.row], first=first, last=last)
        whole = phrases["bar" if len(s.lengths) > 1 else "whole bar"]
        dashed = ", ".join(str(n) for n, length in enumerate(s.lengths, start=1) if length.numerator < 0)
        note = phrases["dashed"].format(parts=dashed) if dashed else ""
        return whole.format(label=label, row=numbers[s.row], parts=len(s.lengths)) + note

    def notes(line: int) -> str:
        answer = options.answers.get(line)
        return (phrases["answer"].format(readable(answer)) if answer else "") + phrases["fault"] * (
            line in options.faults
        )

    statements: list[Statement] = [*draft.bars.values(), *draft.links, *draft.braces, *draft.groups]
    return tuple((s.line, sentence(s) + notes(s.line)) for s in statements)
