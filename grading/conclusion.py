"""Finds the final answer that a whole reply states in words, after its draft."""

import re
from collections.abc import Sequence

from ..dsl.source import draft_block, split_lines
from .amounts import Amount, all_agree, read_amounts

_TAIL = 1_000
_MARKER = re.compile(
    r"(?:\banswer[*\s]*?(?:[:：>\n]|\bis\b)|答案?[*\s]*?[:：\n是为])[*\s]*|(?=\\boxed)|^####(?=\s*[-$]?\d[^\n]*\Z)",
    re.IGNORECASE | re.MULTILINE,
)
_DISPLAY = re.compile(r"\$\$(.*?)\$\$|\\\[(.*?)\\\]", re.DOTALL)


def stated_answer(reply: str) -> tuple[Amount, ...]:
    r"""The numbers on the line after the last "Answer:", "answer is", 答：, `\boxed` or closing `####` that has any."""
    block = draft_block(reply)
    if not block.opened_at or not block.lines:
        return ()
    after = "\n".join(split_lines(reply)[block.lines[-1][0] :]).rstrip()[-_TAIL:]
    after = _DISPLAY.sub(lambda display: (display[1] or display[2] or "").replace("\n", " "), after)
    markers = list(_MARKER.finditer(after))
    # "To find the answer:" and 解答： only head the working, where a later marker follows.
    final = [marker for marker in markers if marker is markers[-1] or not _is_heading(marker)]
    return next(filter(None, (read_amounts(after[m.end() :].partition("\n")[0]) for m in reversed(final))), ())


def _is_heading(marker: re.Match[str]) -> bool:
    before = marker.string[: marker.start()].rpartition("\n")[2]
    return "\n" in marker[0] and any(map(str.isalpha, before.lower().replace("final", "")))


def concludes_otherwise(stated: Sequence[Amount], proved: Sequence[Amount]) -> bool:
    return bool(stated) and not any(all_agree([amount], proved) for amount in stated)
