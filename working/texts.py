"""The steps as text and as Markdown."""

import re
from collections.abc import Callable

from ..dsl.diagnostics import printable
from .outline import OutlineBlock

_TEXT = {"title": "", "heading": "{}", "question": "{}", "note": "  {}", "answer": "  {}"}
_MARKDOWN = {"title": "# {}", "heading": "## {}", "question": "### {}", "note": "{}", "answer": "**{}**"}
# Anywhere, what starts emphasis, code, a link, a tag or mathematics; at the start, what makes a list or a heading.
_MARKUP = re.compile(r"[\\`*_\[\]<>&|~$#]|^[-+=]|(?<=\d)[.)](?= )")


def as_text(outlined: list[OutlineBlock]) -> str:
    blocks = _blocks(outlined, _TEXT, "  {number}. {text}", "  {}", printable)
    return "\n".join(block if block[0] == " " else f"\n{block}" for block in blocks if block).lstrip("\n") + "\n"


def as_markdown(outlined: list[OutlineBlock]) -> str:
    return "\n\n".join(_blocks(outlined, _MARKDOWN, "{number}. {text}", "- {}", _escaped)) + "\n"


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", printable(text).strip())


def _blocks(
    outlined: list[OutlineBlock], forms: dict[str, str], stage: str, line: str, escape: Callable[[str], str]
) -> list[str]:
    blocks = []
    for block in outlined:
        if block[0] == "stages":
            numbered = enumerate(block[1], start=1)
            blocks.append("\n".join(stage.format(number=number, text=escape(s.text)) for number, s in numbered))
        elif block[0] == "lines":
            blocks.append("\n".join(line.format(escape(found.text)) for found in block[1].lines))
        else:
            blocks.append(forms[block[0]].format(escape(block[1])))
    return blocks
