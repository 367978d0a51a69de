"""Finds the final answer that a whole reply states in words, outside its draft."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..dsl.budget import spend
from ..dsl.lines import split_lines
from ..dsl.source import draft_block
from ..readers.phrases import plain_text
from .amounts import BOXED, LONGEST_ANSWER, Magnitude, all_agree, magnitudes_in

_MARKER = re.compile(
    r"""(?: \banswers?(?:\ \d)?["*\s]{0,9}?[:：=–—\n] | (?<!解)答案?[*\s]{0,9}?[:：】\n]
          | (?P<soft> \banswers?(?:\ to\ (?:the|this|your)\ \w+)?[*\s]{1,9}(?:is|are)\b:?
                    | 答案?[*\s]{0,9}[是为][:：]? )
        ) [*\s]*
      | (?=\\boxed) | ^\#{4}(?=\s{0,9}[-$]?\d[^\n]*\Z)""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
# What may stand before a marker that opens its line, and before one that introduces a check or a mistake.
_OPENING = re.compile(r"\W*(?:(?:the|my|final|最终|最后)\W*)*", re.IGNORECASE)
_CHECKING = re.compile(
    r"(?:(?:check|verify)(?:ing)? (?:the|our|my)|wrong|incorrect|检验|验证|检查)\W*\Z", re.IGNORECASE
)
_DISPLAY = re.compile(r"\$\$([^$]*)\$\$|\\\[((?:(?!\\\[).)*?)\\\]", re.DOTALL)
_TAG = re.compile(r"<[^<>\s]{1,40}>")
# The number of a part, as in "(1) 33", and one that is denied.
_NO_ANSWER = re.compile(r"(?<![^\s;；,，])[(（]?[1-4][)）](?=\s*\S)|(?:\bnot|不是)\s*\$?[\d.,/]+", re.IGNORECASE)
# "41 books or 42" offers two answers, while "42, or 70% of them" puts one in another way.
_OR = re.compile(r"(?:\bor(?: maybe| perhaps| possibly)?|或者?|还是)\s*(?=\$?\d[\d.,/]*+(?!\s*%))", re.IGNORECASE)
# "41, 42" and "between 41 and 42 books", as against "42 of the 60".
_BARE_LIST = re.compile(r"(?:[^\w=(（]|\d|between|and|or|to|[和或到至])*+[^\W\d]{0,12}\W*", re.IGNORECASE)
_STARTS_WITH_NUMBER, _NUMBERED_STEP = re.compile(r"[\W_]*\d"), re.compile(r"\W*\d+[.)]\s+[^\W\d]")
_DRAFT = "(draft)"

# Numbers of which one must be a proved answer, as in "42 of the 60 books". None stands for one that cannot be read.
Claim = tuple[Magnitude | None, ...]


class _Statement(NamedTuple):
    """What follows one marker. A `firm` one is a box or an "Answer:" line, which no later remark takes back.

    A `remark` may be about the answer without giving it, as "the answer is smaller than 84" is.
    """

    claims: tuple[Claim, ...]
    firm: bool
    remark: bool


def stated_claims(reply: str) -> tuple[Claim, ...]:
    r"""What the reply gives as its answer: in each `\boxed` and "Answer:" line, and after its last "answer is"."""
    block = draft_block(reply)
    if not block.opened_at or not block.lines:
        return ()
    lines = split_lines(reply)
    last, kept = block.lines[-1]
    before, after = lines[: block.lines[0][0] - 1], [lines[last - 1][len(kept) :], *lines[last:]]
    statements = [*_statements([*before, _DRAFT], precede_draft=True), *_statements(after, precede_draft=False)]
    final = max(reversed(statements), key=lambda statement: not statement.remark, default=None)
    counted = (statement for statement in statements if statement.firm or statement is final)
    return tuple(dict.fromkeys(claim for statement in counted for claim in statement.claims))


def stated_answer(claims: Sequence[Claim]) -> tuple[Magnitude, ...]:
    """Each number of the claims, once."""
    return tuple(dict.fromkeys(amount for claim in claims for amount in claim if amount))


def concludes_otherwise(claims: Sequence[Claim], proved: Sequence[Magnitude]) -> bool:
    """Whether a claim holds no proved answer, or the reply has a number for each question and misses one."""
    stated = stated_answer(claims)
    misses_one = len(stated) >= len(proved) > 1 and not all(any(s.agrees_with(p) for s in stated) for p in proved)
    return misses_one or not all(any(all_agree([amount], proved) for amount in claim if amount) for claim in claims)


def _statements(lines: list[str], precede_draft: bool) -> Iterator[_Statement]:
    text = "\n".join(lines)
    spend(len(text) / 4)
    text = _TAG.sub(" ", text.replace("<answer>", "\nAnswer: ")).strip()
    text = _DISPLAY.sub(lambda display: (display[1] or display[2] or "").replace("\n", " "), text)
    markers = list(_MARKER.finditer(text))
    for marker in markers:
        spend(30)
        opening = text[max(marker.start() - 100, 0) : marker.start()].rpartition("\n")[2]
        rest = text[marker.end() : marker.end() + LONGEST_ANSWER].partition("\n")[0]
        box, is_heading = BOXED.match(rest), "\n" in marker[0]
        is_direct = bool(_STARTS_WITH_NUMBER.match(rest)) and not (is_heading and _NUMBERED_STEP.match(rest))
        is_labelled = bool(_OPENING.fullmatch(opening)) and not marker["soft"]
        # "To find the answer:" only heads the working, where a later marker follows.
        if _CHECKING.search(opening) or (is_heading and not is_labelled and marker is not markers[-1]):
            continue
        # Before the draft, "the answer is the difference of 60 and 18" is a plan.
        if precede_draft and not (box or is_direct or (is_labelled and not is_heading)):
            continue
        if claims := _claims(plain_text(box[1]) if box else rest):
            is_firm = bool(box) or (is_labelled and is_direct and not (is_heading and "=" in rest))
            yield _Statement(claims, is_firm, remark=not (box or is_direct or is_labelled))


def _claims(text: str) -> tuple[Claim, ...]:
    """Each alternative of "41 or 42" is a claim of its own, and so is each number of a bare list."""
    text = _NO_ANSWER.sub(" ; ", text)
    if _BARE_LIST.fullmatch(text):
        return tuple((amount,) for amount in magnitudes_in(text))
    return tuple(filter(None, map(magnitudes_in, _OR.split(text))))
