"""The figure in words, for screen readers. It tells what the picture shows and no more, so never a length."""

from bisect import bisect_left, bisect_right

from ..dsl import Brace, Draft, Group, Link, Statement
from .options import Options
from .scene import Label, Scene
from .tags import is_blank
from .words import readable

_ENGLISH = {
    "title": "Bar model",
    "bar": "Bar {row}, {label}, has {parts} parts.",
    "whole bar": "Bar {row}, {label}, is in one piece.",
    "dashed": " Dashed parts: {parts}.",
    "brace": "A brace labelled {label} spans parts {first} to {last} of bar {row}.",
    "short brace": "A brace labelled {label} spans part {first} of bar {row}.",
    "floating brace": "A brace labelled {label} misses the boundaries of bar {row}.",
    "link": "A vertical line joins bars {first} to {last}.",
    "group": "A brace labelled {label} gathers bars {first} to {last}.",
    "label": "“{}”",
    "blank": "with an empty box",
    "answer": " Answer: {}.",
    "fault": " This is marked as a fault.",
}
_CHINESE = {
    "title": "线段图",
    "bar": "第{row}条{label}分成{parts}段。",
    "whole bar": "第{row}条{label}只有一段。",
    "dashed": "第{parts}段是虚线。",
    "brace": "第{row}条的第{first}至{last}段标有{label}。",
    "short brace": "第{row}条的第{first}段标有{label}。",
    "floating brace": "标有{label}的括号没有对准第{row}条的分界点。",
    "link": "一条竖线连接第{first}至{last}条。",
    "group": "第{first}至{last}条合起来标有{label}。",
    "label": "“{}”",
    "blank": "空格",
    "answer": "答案：{}。",
    "fault": "此处标为有误。",
}
_PHRASES = {"en": _ENGLISH, "zh": _CHINESE}


def title(scene: Scene) -> str:
    return _PHRASES[scene.language]["title"]


def description(scene: Scene) -> str:
    caption = [e.text for e in scene.elements if isinstance(e, Label) and e.role == "caption"]
    return " ".join([*caption, *(sentence for _, sentence in scene.sentences)])


def describe(draft: Draft, options: Options, language: str) -> tuple[tuple[int, str], ...]:
    """A sentence for each statement, with its line. Bars come first, and are counted from the top."""
    phrases = _PHRASES[language]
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
