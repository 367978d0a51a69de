"""Text to statements, with a diagnostic for every bad line."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from textx import TextXError, metamodel_from_file

from .. import first_use
from .budget import QUICK, budgeted, spend
from .diagnostics import Diagnostic, DraftError
from .limits import MAX_BYTES, MAX_SEGMENTS, MAX_STATEMENTS
from .macro_errors import macro_errors
from .source import SPACES, Lines, draft_block
from .statements import Bar, Brace, Draft, Group, Link, Macro, Name, Numeral, Problem, Statement
from .syntax_errors import describe
from .tokens import FIELD, PROCESSORS, STATEMENT, exact_value

Written = Statement | Macro | Problem
# Roughly a token, for the price of parsing alone.
_TOKEN = re.compile(r'"[^"\n]*"|#.*|[^\s":：“”＂]+')
_STEPS_PER_PARSE, _STEPS_PER_TOKEN = 150, 12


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
                errors.append(describe(error, *line))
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
    def refuse(code: str, message: str, line: int = 1) -> DraftError:
        return DraftError([Diagnostic(code, message, line)], text if code != "too-large" else "")

    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise refuse("too-large", f"the text is larger than {MAX_BYTES:,} bytes")
    block = draft_block(text)
    if not block.closed:
        raise refuse("unclosed-block", "this code block is never closed, so the draft may be cut off", block.opened_at)
    if not (lines := block.statements):
        raise refuse("empty", "the draft is empty")
    if len(lines) > MAX_STATEMENTS:
        raise refuse("too-large", f"a draft may have at most {MAX_STATEMENTS} statements", lines[MAX_STATEMENTS][0])
    for number, line in lines:
        # Counted before parsing, so that a huge bar is refused at once.
        if len(line) > 2 * MAX_SEGMENTS and len(line.split()) > 2 * MAX_SEGMENTS:
            raise refuse("too-large", f"a draft may have at most {MAX_SEGMENTS:,} segments", number)
    return lines


@cache
def _metamodel() -> Any:
    with first_use:
        metamodel = metamodel_from_file(str(Path(__file__).with_name("draft.tx")), ws=SPACES, ignore_case=True)
    metamodel.register_obj_processors(PROCESSORS)
    return metamodel


def _read(lines: Lines) -> list[Written]:
    source = "\n".join([text for _, text in lines])
    spend(_STEPS_PER_PARSE + _STEPS_PER_TOKEN * len(_TOKEN.findall(source)) + len(source) / 10)
    model = _metamodel().model_from_str(source)
    statements: list[Written] = []
    # Between plain statements stand their comments.
    nodes = model.split(STATEMENT)[1::2] if isinstance(model, str) else model.statements
    for node, (line, text) in zip(nodes, lines, strict=True):
        column = len(text) - len(text.lstrip(SPACES)) + 1
        statements.append(_plain(node, line, column) if isinstance(node, str) else _other(node, line, column))
    return statements


def _plain(joined: str, line: int, column: int) -> Statement:
    match joined.strip(STATEMENT).split(FIELD):
        case "HB", label, ("N" | "S") as side, row, start, end:
            return Brace(label, side, int(row), exact_value(start), exact_value(end), line=line, column=column)
        case "HL", name, row, *lengths:
            return Bar(name, int(row), tuple(map(exact_value, lengths)), line=line, column=column)
        case "VB", label, place, first, last:
            return Group(label, exact_value(place), int(first), int(last), line=line, column=column)
        case fields:
            _, x, *rows = fields
            return Link(exact_value(x), *sorted(map(int, rows)), line=line, column=column)


def _other(node: Any, line: int, column: int) -> Macro | Problem:
    if type(node).__name__ == "Problem":
        return Problem(node.text, line=line, column=column)
    # textX makes a list only of an attribute that its rule assigns more than once.
    found = node.arguments if isinstance(node.arguments, list) else [node.arguments]
    arguments = tuple(_argument(a, line, column + a._tx_position - node._tx_position) for a in found)
    return Macro(" ".join(node.keyword.upper().split()), arguments, line=line, column=column)


def _argument(node: Any, line: int, column: int) -> Name | Numeral:
    argument: Name | Numeral = Name(node.text, node.after) if type(node).__name__ == "Name" else node.numeral
    return replace(argument, line=line, column=column)


def _structural_errors(draft: Draft, all_bars_known: bool) -> Iterator[Diagnostic]:
    defined: dict[int, int] = {}
    segments = 0
    for s in draft.statements:
        if isinstance(s, Bar):
            if defined.setdefault(s.row, s.line) != s.line:
                message = f"row {s.row} already has a bar, on line {defined[s.row]}"
                yield Diagnostic("duplicate-row", message, s.line, s.column, related=(defined[s.row],))
            if segments <= MAX_SEGMENTS < (segments := segments + len(s.lengths)):
                yield Diagnostic("too-large", f"a draft may have at most {MAX_SEGMENTS:,} segments", s.line, s.column)
            continue
        first, last = (s.start, s.end) if isinstance(s, Brace) else (s.first_row, s.last_row)
        if first > last:
            yield Diagnostic("reversed-brace", "this brace ends before it starts; swap its ends", s.line, s.column)
        elif first == last and isinstance(s, Brace):
            yield Diagnostic("zero-length", "this brace starts and ends at the same place", s.line, s.column)
        top, bottom = (s.row, s.row) if isinstance(s, Brace) else (s.first_row, s.last_row)
        if all_bars_known and (top not in draft.bars or bottom not in draft.bars):
            missing = min({top, bottom} - draft.bars.keys())
            yield Diagnostic("unknown-row", f"there is no bar on row {missing}", s.line, s.column)
    if all_bars_known and not draft.statements:
        yield Diagnostic("empty", "the draft has only its problem")
