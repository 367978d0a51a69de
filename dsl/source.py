"""Finds the lines of a draft in a file or in a model's whole reply."""

import re
from dataclasses import dataclass, field

_LINE_BREAK = re.compile(r"\r\n|\r|\n")
_FENCE = re.compile(r"(?P<before>.*?)(?:`{3,}|~{3,})\s*(?P<tag>[\w-]*)\s*")
_STATEMENT = re.compile(r"""\s*(?:[A-Za-z]+\s*["“＂]|(?i:VL)\s+\d|[A-Z]{3,8}\s+(?:\d|AFTER\b))""")
_REASONING = re.compile(r"^[ \t]*<think>.*?(?:</think>|\Z)", re.MULTILINE | re.DOTALL)
_DRAFT_TAGS = ("dsl", "twd")


@dataclass
class Block:
    """Numbered lines. `opened_at` is the line of the opening fence, or 0 for a bare draft."""

    lines: list[tuple[int, str]] = field(default_factory=list)
    tag: str = ""
    opened_at: int = 0
    closed: bool = False


def split_lines(text: str) -> list[str]:
    # str.splitlines would also break at characters that may stand in a label.
    return _LINE_BREAK.split(text.removeprefix("\ufeff"))


def draft_block(text: str) -> Block:
    """The last `dsl` block, or else the last block that opens with a statement, or else the whole text."""
    numbered = list(enumerate(split_lines(text), start=1))
    blocks = _fenced_blocks(numbered) if "```" in text or "~~~" in text else []
    tagged = [b for b in blocks if b.tag in _DRAFT_TAGS]
    drafts = tagged or [b for b in blocks if b.lines and _STATEMENT.match(b.lines[0][1])]
    return drafts[-1] if drafts else Block(numbered, closed=True)


def _fenced_blocks(numbered: list[tuple[int, str]]) -> list[Block]:
    blocks: list[Block] = []
    for number, line in numbered:
        inside = bool(blocks) and not blocks[-1].closed
        fence = _FENCE.fullmatch(line[-200:].rstrip()) if "```" in line or "~~~" in line else None
        if fence and inside and not fence["tag"]:
            blocks[-1].lines.append((number, line.rstrip().rstrip("`~")))
            blocks[-1].closed = True
        elif fence:
            blocks.append(Block(tag=fence["tag"].lower(), opened_at=number))
        elif inside and line.strip():
            blocks[-1].lines.append((number, line))
    return blocks


def without_reasoning(reply: str) -> str:
    """What a model said outside its `<think>` blocks. One may be cut off, or have been opened by the prompt."""
    return _REASONING.sub("", reply).rpartition("</think>")[2].lstrip("\n")
