"""Finds the final answer that a whole reply states in words, outside its draft."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..dsl.budget import spend
from ..dsl.lines import split_lines
from ..dsl.source import draft_block
from ..solver.labels import plain_text
from .amounts import BOXED, LONGEST_ANSWER, Amount, all_agree, numbers_in

_MARKER = re.compile(
    r"(?:\banswer[*\s]{0,9}?(?:[:：>\n]|\bis\b)|答案?[*\s]{0,9}?[:：\n是为])[*\s]*|(?=\\boxed)|^####(?=\s{0,9}[-$]?\d[^\n]*\Z)",
    re.IGNORECASE | re.MULTILINE,
)
# What may stand before a marker that opens its line.
_OPENING = re.compile(r"[^\w/]*(?:(?:the|my|final|最终|最后)\W*)*", re.IGNORECASE)
_DISPLAY = re.compile(r"\$\$([^$]*)\$\$|\\\[((?:(?!\\\[).)*?)\\\]", re.DOTALL)
_TAG = re.compile(r"<[^<>\s]{1,40}>")
_OR = re.compile(r"\b(?:or|maybe|perhaps|possibly)\b|或|还是", re.IGNORECASE)
# "41, 42" and "between 41 and 42 books", as against "42 of the 60".
_BARE_LIST = re.compile(r"(?:[^\w=(（]|\d|between|and|to|[和到至])*+\w*\W*", re.IGNORECASE)
_STARTS_WITH_NUMBER = re.compile(r"[\W_]*\d")
_DRAFT = "(draft)"

# Numbers of which one must be a proved answer, as in "42 of the 60 books". None stands for one that cannot be read.
Claim = tuple[Amount | None, ...]


class _Statement(NamedTuple):
    """What follows one marker. A `firm` one is a box or an "Answer:" line, which no later remark takes back."""

    claims: tuple[Claim, ...]
    firm: bool


def stated_claims(reply: str) -> tuple[Claim, ...]:
    r"""What the reply gives as its answer: in each `\boxed` and "Answer:" line, and after its last "answer is"."""
    block = draft_block(reply)
    if not block.opened_at or not block.lines:
        return ()
    lines = split_lines(reply)
    last, kept = block.lines[-1]
    before, after = lines[: block.lines[0][0] - 1], [lines[last - 1][len(kept) :], *lines[last:]]
    statements = [*_statements([*before, _DRAFT], precede_draft=True), *_statements(after, precede_draft=False)]
    counted = (statement for statement in statements if statement.firm or statement is statements[-1])
    return tuple(dict.fromkeys(claim for statement in counted for claim in statement.claims))


def stated_answer(claims: Sequence[Claim]) -> tuple[Amount, ...]:
    """Each number of the claims, once."""
    return tuple(dict.fromkeys(amount for claim in claims for amount in claim if amount))


def concludes_otherwise(claims: Sequence[Claim], proved: Sequence[Amount]) -> bool:
    return not all(any(all_agree([amount], proved) for amount in claim if amount) for claim in claims)


def _statements(lines: list[str], precede_draft: bool) -> Iterator[_Statement]:
    text = "\n".join(lines).strip()
    spend(len(text) / 4)
    text = _DISPLAY.sub(lambda display: (display[1] or display[2] or "").replace("\n", " "), text)
    markers = list(_MARKER.finditer(text))
    for marker in markers:
        spend(10)
        opening = text[max(marker.start() - 100, 0) : marker.start()].rpartition("\n")[2]
        rest = text[marker.end() : marker.end() + LONGEST_ANSWER].partition("\n")[0]
        box, opens_line = BOXED.match(rest), _OPENING.fullmatch(opening)
        is_heading = "\n" in marker[0]
        # "To find the answer:" and 解答： only head the working, where a later marker follows.
        if opening.endswith("</") or (is_heading and not opens_line and marker is not markers[-1]):
            continue
        is_plain = bool(_STARTS_WITH_NUMBER.match(rest)) and not (is_heading and re.match(r"\d+[.)]\s+\w", rest))
        # Before the draft, "the answer is 60 less 18" is a plan.
        if precede_draft and not box and not is_plain and not (opens_line and _is_labelled(marker) and not is_heading):
            continue
        if claims := _claims(plain_text(box[1]) if box else _TAG.sub(" ", rest)):
            yield _Statement(
                claims, bool(box or (opens_line and _is_labelled(marker) and (is_plain or not is_heading)))
            )


def _is_labelled(marker: re.Match[str]) -> bool:
    """Whether it is "Answer:" or its like, and not "the answer is"."""
    return not marker[0].rstrip("* \t\n").lower().endswith(("is", "是", "为"))


def _claims(text: str) -> tuple[Claim, ...]:
    """Each alternative of "41 or 42" is a claim of its own, and so is each number of a bare list."""
    if _BARE_LIST.fullmatch(text):
        return tuple((amount,) for amount in numbers_in(text))
    return tuple(filter(None, map(numbers_in, _OR.split(text))))
