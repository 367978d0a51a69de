"""Finds the final answer that a whole reply states in words, after its draft."""

import re

from ..dsl.source import draft_block, split_lines
from .amounts import Amount, read_amounts

_TAIL = 1_000
_MARKER = re.compile(
    r"(?:\banswer[*\s]*?(?:[:：>\n]|\bis\b)|答案?[*\s]*?[:：\n是为])[*\s]*|(?=\\boxed)|^####(?=\s*[-$]?\d[^\n]*\Z)",
    re.IGNORECASE | re.MULTILINE,
)


def stated_answer(reply: str) -> tuple[Amount, ...]:
    r"""The numbers on the line after the last "Answer:", "answer is", 答：, `\boxed` or closing `####`."""
    block = draft_block(reply)
    if not block.opened_at or not block.lines:
        return ()
    after = "\n".join(split_lines(reply)[block.lines[-1][0] :]).rstrip()[-_TAIL:]
    markers = list(_MARKER.finditer(after))
    return read_amounts(after[markers[-1].end() :].partition("\n")[0]) if markers else ()
