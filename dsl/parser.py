"""Text to statements, with a diagnostic for every bad line."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from textx import TextXError, metamodel_from_file

from .. import first_use
from .budget import QUICK, budgeted, spend
from .diagnostics import Diagnostic, DraftError, error_at
from .limits import MAX_BYTES, MAX_SEGMENTS, MAX_STATEMENTS
from .macro_errors import macro_errors
from .source import SPACES, Lines, draft_block
from .statements import Bar, Brace, Draft, Group, Link, Located, Macro, Name, Numeral, Problem, Statement
from .syntax_errors import syntax_diagnostic
from .tokens import PROCESSORS

_GRAMMAR = Path(__file__).with_name("draft.tx")
Written = Statement | Macro | Problem
# Roughly a token, for the price of parsing alone.
_TOKEN = re.compile(r'"[^"\n]*"|#.*|[^\s":：“”＂]+')
_STEPS_PER_PARSE, _STEPS_PER_TOKEN = 150, 16


@budgeted(QUICK)
def parse(text: str) -> Draft:
    """Read a draft, or the last `dsl` block of a reply. Raises `DraftError`."""
    lines = _statement_lines(text)
    errors: list[Diagnostic] = []
    try:
        statements = _read(lines)
    except TextXError:
        statements = []
        for line in lines:
            try:
                statements += _read([line])
            except TextXError as error:
                errors.append(syntax_diagnostic(error, *line))
    draft = Draft(
        tuple(s for s in statements if not isinstance(s, (Macro, Problem))),
        text,
        tuple(s for s in statements if isinstance(s, Macro)),
        tuple(s for s in statements if isinstance(s, Problem)),
    )
    # A bad line may be the bar that another line refers to.
    errors += _structural_errors(draft, all_bars_known=not errors and not draft.macros)
    errors += macro_errors(draft)
    if errors:
        raise DraftError(errors, text)
    return draft


def _statement_lines(text: str) -> Lines:
    def refuse(key: str, line: int = 1, **particulars: object) -> DraftError:
        error = error_at(Located(line=line), key, **particulars)
        return DraftError([error], text if error.code != "too-large" else "")

    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise refuse("too-large.bytes", most=MAX_BYTES)
    block = draft_block(text)
    if not block.closed:
        raise refuse("unclosed-block", block.opened_at)
    if not (lines := block.statements):
        raise refuse("empty")
    if len(lines) > MAX_STATEMENTS:
        raise refuse("too-large.statements", lines[MAX_STATEMENTS][0], most=MAX_STATEMENTS)
    for number, line in lines:
        # Counted before parsing, so that a huge bar is refused at once.
        if len(line) > 2 * MAX_SEGMENTS and len(line.split()) > 2 * MAX_SEGMENTS:
            raise refuse("too-large.segments", number, most=MAX_SEGMENTS)
    return lines


@cache
def _metamodel() -> Any:
    with first_use:
        metamodel = metamodel_from_file(str(_GRAMMAR), ws=SPACES, ignore_case=True, auto_init_attributes=False)
    metamodel.register_obj_processors(PROCESSORS)
    return metamodel


def _read(lines: Lines) -> list[Written]:
    source = "\n".join([text for _, text in lines])
    spend(_STEPS_PER_PARSE + _STEPS_PER_TOKEN * len(_TOKEN.findall(source)) + len(source) / 10)
    nodes = _metamodel().model_from_str(source).statements
    return [_statement(node, line, text) for node, (line, text) in zip(nodes, lines, strict=True)]


def _statement(node: Any, line: int, text: str) -> Written:
    """Returns an immutable copy of an object of the textX model, with its place in the user's text."""
    at = {"line": line, "column": len(text) - len(text.lstrip(SPACES)) + 1}
    match type(node).__name__:
        case "Brace":
            return Brace(node.label, node.side, node.row, node.start, node.end, **at)
        case "Bar":
            return Bar(node.label, node.row, tuple(node.lengths), **at)
        case "Link":
            return Link(node.x, *sorted((node.first_row, node.last_row)), **at)
        case "Group":
            return Group(node.label, node.place, node.first_row, node.last_row, **at)
        case "Problem":
            return Problem(node.text, **at)
    return Macro(" ".join(node.keyword.upper().split()), tuple(_arguments(node, line, text)), **at)


def _arguments(node: Any, line: int, text: str) -> Iterator[Name | Numeral]:
    end = 0
    # textX makes a list only of an attribute that its rule assigns more than once.
    for token, kind, fields in node.arguments if isinstance(node.arguments, list) else [node.arguments]:
        start = text.index(token, end)
        end = start + len(token)
        yield kind(*fields, line=line, column=start + 1)


def _structural_errors(draft: Draft, all_bars_known: bool) -> Iterator[Diagnostic]:
    defined: dict[int, int] = {}
    segments = 0
    for s in draft.statements:
        if isinstance(s, Bar):
            if defined.setdefault(s.row, s.line) != s.line:
                yield error_at(s, "duplicate-row", defined[s.row], row=s.row, line=defined[s.row])
            if segments <= MAX_SEGMENTS < (segments := segments + len(s.lengths)):
                yield error_at(s, "too-large.segments", most=MAX_SEGMENTS)
            continue
        first, last = (s.start, s.end) if isinstance(s, Brace) else (s.first_row, s.last_row)
        if first > last:
            yield error_at(s, "reversed-brace")
        elif first == last and isinstance(s, Brace):
            yield error_at(s, "zero-length.brace")
        top, bottom = (s.row, s.row) if isinstance(s, Brace) else (s.first_row, s.last_row)
        if all_bars_known and (top not in draft.bars or bottom not in draft.bars):
            missing = min({top, bottom} - draft.bars.keys())
            yield error_at(s, "unknown-row", row=missing)
    if all_bars_known and not draft.statements:
        yield error_at(None, "empty.problem")
