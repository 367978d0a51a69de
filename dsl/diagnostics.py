"""Messages that point at a place in a draft, and the exceptions that carry them."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any, Literal

from .lines import split_lines

Severity = Literal["error", "warning", "note"]
_SHOWN_WIDTH = 160
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")
_LONE_RETURN = re.compile(r"\r(?!\n)")


@dataclass(frozen=True)
class Diagnostic:
    """`related` lists the other lines that are evidence, and `help` says what to write instead."""

    code: str
    message: str
    line: int = 1
    column: int = 1
    severity: Severity = "error"
    related: tuple[int, ...] = ()
    help: str = ""

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"related": list(self.related)}

    def show(self, source: str, name: str = "<draft>") -> str:
        """The message as a compiler prints it, with the lines at fault and a caret."""
        lines = split_lines(source)
        shown = [without_controls(f"{name}:{self.line}:{self.column}: {self.severity}[{self.code}]: {self.message}")]
        for number in sorted({self.line, *self.related}):
            if 1 <= number <= len(lines) and lines[number - 1].strip():
                skipped = max(0, self.column - _SHOWN_WIDTH) if number == self.line else 0
                text = printable(lines[number - 1][skipped : skipped + _SHOWN_WIDTH + 40])
                shown.append(f"{number:4} | {text}")
                if number == self.line:
                    shown.append(f"     | {' ' * _display_width(text[: self.column - 1 - skipped])}^")
        if self.help:
            shown.append(f"     = help: {without_controls(self.help)}")
        return "\n".join(shown)


class TwdError(Exception):
    """The root of every error that twd raises."""


class DraftError(TwdError):
    """The text is not a draft. `diagnostics` holds one entry for each bad line."""

    def __init__(self, diagnostics: Iterable[Diagnostic], source: str = "") -> None:
        self.diagnostics = tuple(sorted(diagnostics, key=lambda d: (d.line, d.column)))
        self.source = source
        super().__init__(self.diagnostics, source)

    def __str__(self) -> str:
        return "\n".join(d.show(self.source) for d in self.diagnostics)


def require_choice(name: str, value: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise TwdError(f"unknown {name} {value!r}; choose from {', '.join(choices)}")


def printable(text: str) -> str:
    """One line with no control character, so that a label cannot steer a terminal."""
    return "".join(c if c.isprintable() else " " for c in text)


def without_controls(text: str) -> str:
    """The text with � for each character that could steer a terminal. Its lines, tabs and spaces stay."""
    return _CONTROL.sub("\ufffd", _LONE_RETURN.sub("\n", text))


def _display_width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)
