"""The steps as one HTML page, with no script and no outside file."""

import re
from html import escape
from pathlib import Path
from typing import cast

from ..dsl import Draft
from ..dsl.diagnostics import printable
from ..render import Options, Style, Theme, lay_out, to_bytes
from .outline import OutlineBlock
from .stages_and_lines import Stage, Working
from .words import WorkingWords

_ELEMENTS = {"title": "h1", "heading": "h2", "question": "h3", "note": "p", "answer": "p"}
_FRACTION = re.compile(r"\((\d+)/(\d+)\)|(\d+)/(\d+)")


def as_html(outlined: list[OutlineBlock], draft: Draft | None, language: str, style: str, theme: str) -> str:
    options = Options(cast(Style, style), cast(Theme, theme))
    body = []
    for block in outlined:
        if block[0] == "stages":
            assert draft
            body.append(_figures(draft, block[1], options))
        elif block[0] == "lines":
            body.append(_table(block[1]))
        else:
            element = _ELEMENTS[block[0]]
            body.append(f'<{element} class="{block[0]}">{_text(block[1])}</{element}>')
    head = [
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{WorkingWords(language)('title')}</title>",
        f"<style>\n{Path(__file__).with_suffix('.css').read_text('utf-8')}</style>",
    ]
    start = ["<!doctype html>", f'<html lang="{language}">', "<head>", *head, "</head>", "<body>"]
    return "\n".join([*start, *body, "</body>", "</html>\n"])


def _figures(draft: Draft, stages: tuple[Stage, ...], options: Options) -> str:
    scene, items = lay_out(draft, options), []
    drawn: list[int] = []
    for stage in stages:
        drawn += stage.lines
        items.append(f"<li><p>{_text(stage.text)}</p>\n{to_bytes(scene.only(drawn), 'svg').decode()}</li>")
    return "\n".join(["<ol>", *items, "</ol>"])


def _table(working: Working) -> str:
    rows = []
    for line in working.lines:
        sums = "".join(f"= {_stacked(part)} " for part in (line.expression, line.result) if part)
        rows.append(f'<tr><th scope="row">{_text(line.name)}</th><td>{sums.strip()}</td></tr>')
    return "\n".join(["<table>", *rows, "</table>"])


def _text(text: str) -> str:
    return escape(printable(text))


def _stacked(text: str) -> str:
    """The slash stays in the text, for screen readers and for copying."""
    fraction = r'<span class="fraction"><span>\1\3</span><span class="slash">/</span><span>\2\4</span></span>'
    return _FRACTION.sub(fraction, _text(text))
