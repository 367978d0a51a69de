"""Finds the lines of a draft in a file or in a model's whole reply."""

import re
from dataclasses import dataclass, field

from .budget import spend
from .lines import split_lines
from .syntax_errors import KEYWORDS, nearest_keyword

Lines = list[tuple[int, str]]
SPACES = " \t\u00a0\u3000\u200b\ufeff"
_DRAFT_TAGS = ("dsl", "twd")
_FENCE = re.compile(r"(?:```|~~~)\s*(?P<tag>\w[\w-]*)?\Z")
_LONGEST_FENCE = 60
# <answer>, </s> and <|im_end|>, at either end of a line.
_TAG = r"""<[^<>\s"“”＂]{1,40}>"""
_LEADING_TAGS, _LAST_TAG = re.compile(rf"(?:\s*{_TAG})+"), re.compile(rf"{_TAG}\Z")
_MOST_TAGS = 8
_STATEMENT = re.compile(r"""\s*(?:[A-Za-z]+\s*["“＂]|(?i:VL)\s+\d|[A-Z]{3,8}\s+(?:\d|AFTER\b))""")
# Lines that may be a statement, however mistyped, and so are never passed over as prose.
_WORD_AND_NAME = re.compile(rf"""^[\W\d_]*+[A-Za-z]+\s*["“＂]|\b(?:{"|".join(KEYWORDS)})\W{{0,3}}["“＂'\d]""")
_FIRST_WORD = re.compile(r"[\W\d_]*+([A-Za-z]{2,9})(?![A-Za-z])(.*)")
_QUOTE, _COMMENT = re.compile('["“”＂]'), re.compile("#|//")
_BARE_ARGUMENTS = re.compile(r"(?=.*[\d'])(?:\s*+[^\s:：=]++){1,8}\s*")
_SENTENCE_ENDS = tuple(".!?:。！？：")
_PROSE = re.compile(r"\S\s+\S+\s+\S|\w[*\s]*[:：。，]|\\boxed|^```|^~~~")
# What a chat page shows above a block of code, and what ends a model's reasoning.
_HEADING = re.compile(r"(?:dsl|twd|copy|code|edit|复制|代码|编辑|\s)+|.*</think>\s*", re.IGNORECASE)


@dataclass
class CodeBlock:
    """Numbered lines that are not blank. `opened_at` is the line where the block opens, or 0 for a bare draft."""

    lines: Lines = field(default_factory=list)
    tag: str = ""
    opened_at: int = 0
    closed: bool = False

    @property
    def statements(self) -> Lines:
        """The lines that are not comments."""
        return [
            (n, line) for n, line in self.lines if (rest := line.lstrip(SPACES)) and not rest.startswith(("#", "//"))
        ]

    @property
    def is_draft(self) -> bool:
        return any(_STATEMENT.match(line) for _, line in self.statements[:1])


def draft_block(text: str) -> CodeBlock:
    """The draft in a text: the first there is of these.

    The last `dsl` block; the last fenced block, or else `<answer>` element, that opens with a statement; the
    statements amid prose; the whole text.
    """
    every_line = split_lines(text)
    spend(len(every_line) / 3)
    written = [(number, line) for number, line in enumerate(every_line, start=1) if line.strip()]
    spend(4 * len(written))
    lines = [(number, _without_tags(line)) for number, line in written] if ">" in text else written
    blocks = _fenced_blocks(lines) if "```" in text or "~~~" in text else []
    drafts = [block for block in blocks if block.tag in _DRAFT_TAGS] or [block for block in blocks if block.is_draft]
    if not drafts and "<answer>" in text:
        drafts = [block for block in _answer_blocks(written) if block.is_draft]
    return drafts[-1] if drafts else _amid_prose(lines, written) or CodeBlock(lines, closed=True)


def _without_tags(line: str) -> str:
    """Leading tags become spaces, so that columns stay as they are."""
    if leading := _LEADING_TAGS.match(line):
        line = " " * leading.end() + line[leading.end() :]
    for _ in range(_MOST_TAGS):
        trimmed = line.rstrip()
        if not (last := _LAST_TAG.search(trimmed[-_LONGEST_FENCE:])):
            break
        line = trimmed.removesuffix(last[0])
    return line


def _fenced_blocks(lines: Lines) -> list[CodeBlock]:
    blocks: list[CodeBlock] = []
    for number, line in lines:
        inside = bool(blocks) and not blocks[-1].closed
        fence = _FENCE.search(line.rstrip()[-_LONGEST_FENCE:]) if "```" in line or "~~~" in line else None
        if fence and inside and not fence["tag"]:
            blocks[-1].lines.append((number, line.rstrip().rstrip("`~")))
            blocks[-1].closed = True
        elif fence:
            blocks.append(CodeBlock(tag=(fence["tag"] or "").lower(), opened_at=number))
        elif inside and line.lstrip().startswith("```"):
            # The reply goes on after the closing fence, on the same line.
            blocks[-1].closed = True
        elif inside:
            blocks[-1].lines.append((number, line))
    return blocks


def _answer_blocks(lines: Lines) -> list[CodeBlock]:
    blocks: list[CodeBlock] = []
    for number, line in lines:
        before, opening, after = line.rpartition("<answer>")
        if opening:
            blocks.append(CodeBlock(opened_at=number))
        if blocks and not blocks[-1].closed:
            inside, closing, _ = after.partition("</answer>")
            blocks[-1].lines.append((number, " " * len(before + opening) + inside))
            blocks[-1].closed = bool(closing)
    return blocks


def _amid_prose(lines: Lines, written: Lines) -> CodeBlock | None:
    """From the first statement to the last, in a reply that has lost its fence. `written` still has its tags.

    A line between two statements stays, and is reported: without it the draft might prove something else.
    """
    statements = CodeBlock(lines).statements
    if not statements or all(_is_attempt(line) for _, line in (statements[0], statements[-1])):
        return None
    spend(4 * len(statements))
    attempts = [number for number, line in statements if _is_attempt(line)]
    if not attempts:
        return None
    headings = [number for number, line in written if number < attempts[-1] and _HEADING.fullmatch(line[-200:])]
    first, last = next(number for number in attempts if number > max(headings, default=0)), attempts[-1]
    around = (line for number, line in statements if not first <= number <= last)
    if not headings and not any(_PROSE.search(line[:200]) for line in around):
        return None
    block = CodeBlock([(number, line) for number, line in lines if first <= number <= last], "", first, closed=True)
    return block if any(_STATEMENT.match(line.upper()) and _QUOTE.search(line) for _, line in block.lines) else None


def _is_attempt(line: str) -> bool:
    """Whether the line has a quoted name, or opens with something like a keyword, and is no sentence."""
    line = line.strip()
    if _WORD_AND_NAME.search(line) or (_QUOTE.search(line) and not line.rstrip("*").endswith(_SENTENCE_ENDS)):
        return True
    if not (first := _FIRST_WORD.match(line)):
        return False
    word, rest = first.groups()
    has_arguments = bool(_BARE_ARGUMENTS.fullmatch(_COMMENT.split(rest, maxsplit=1)[0]))
    if word.isupper() and has_arguments:
        return True
    if not (word.isupper() or has_arguments or _QUOTE.search(rest)):
        return False
    spend(100)
    return bool(nearest_keyword(word))
