"""Finds the final answer that a whole reply states in words, after its draft."""

import re
from collections.abc import Sequence

from ..dsl.source import draft_block, split_lines
from .amounts import Amount, all_agree, read_amounts

_TAIL = 1_000
_MARKER = re.compile(
    r"(?:\banswer[*\s]*?(?:[:：>\n]|\bis\b)|答案?[*\s]*?[:：\n是为])(?:[*\s]|\$\$|\\\[)*"
    r"|(?=\\boxed)|^####(?=\s*[-$]?\d[^\n]*\Z)",
    re.IGNORECASE | re.MULTILINE,
)


def stated_answer(reply: str) -> tuple[Amount, ...]:
    r"""The numbers on the line after the last "Answer:", "answer is", 答：, `\boxed` or closing `####` that has any."""
    block = draft_block(reply)
    if not block.opened_at or not block.lines:
        return ()
    after = "\n".join(split_lines(reply)[block.lines[-1][0] :]).rstrip()[-_TAIL:]
    lines = [after[marker.end() :].partition("\n")[0] for marker in _MARKER.finditer(after)]
    return next(filter(None, map(read_amounts, reversed(lines))), ())


def concludes_otherwise(stated: Sequence[Amount], proved: Sequence[Amount]) -> bool:
    return bool(stated) and not any(all_agree([amount], proved) for amount in stated)
