"""Cuts a text into the lines that diagnostics count."""

import re

_LINE_BREAK = re.compile(r"\r\n|\r|\n")


def split_lines(text: str) -> list[str]:
    # str.splitlines would also break at characters that may stand in a label.
    return _LINE_BREAK.split(text.removeprefix("\ufeff"))
