"""Messages that point at a place in a draft, and the exceptions that carry them."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal

from ..language import LANGUAGES, Message
from .lines import split_lines
from .statements import Located

Severity = Literal["error", "warning", "note"]
_SHOWN_WIDTH = 160
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")
_LONE_RETURN = re.compile(r"\r(?!\n)")


@dataclass(frozen=True)
class Diagnostic:
    """A code with its particulars, which are in `text`. `related` lists the other lines that are evidence.

    `message`, and the `help` that says what to write instead, are worded in `language`.
    """

    code: str
    text: Message
    line: int = 1
    column: int = 1
    severity: Severity = "error"
    related: tuple[int, ...] = ()
    advice: Message | None = None
    language: str = "en"

    @classmethod
    def of(
        cls, text: Message, place: Located | None = None, related: Iterable[int] = (), advice: Message | None = None
    ) -> "Diagnostic":
        """Returns an error whose code is the first part of the message's key."""
        line, column = (place.line, place.column) if place else (1, 1)
        others = tuple(sorted(set(related) - {line}))
        return cls(text.key.partition(".")[0], text, line, column, "error", others, advice)

    @property
    def message(self) -> str:
        return self.text.text(self.language)

    @property
    def help(self) -> str:
        return advice.text(self.language) if (advice := self.advice or self.text.help()) else ""

    def as_warning(self) -> "Diagnostic":
        return replace(self, severity="warning")

    def to_dict(self) -> dict[str, Any]:
        return {
            "code": self.code,
            "message": self.message,
            "line": self.line,
            "column": self.column,
            "severity": self.severity,
            "related": list(self.related),
            "help": self.help,
            "particulars": {name: str(value) for name, value in self.text.worded_particulars(self.language).items()},
        }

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


def error_at(place: Located | None, key: str, /, *related: int, **particulars: object) -> Diagnostic:
    """Returns the error that `messages.toml` has under the key, as in `error_at(brace, "unknown-row", row=3)`."""
    return Diagnostic.of(Message(key, **particulars), place, related)


def in_language(diagnostics: Iterable[Diagnostic], language: str | None) -> tuple[Diagnostic, ...]:
    """Returns the diagnostics worded in the language, or as they are if none is chosen."""
    if language is None:
        return tuple(diagnostics)
    require_choice("language", language, LANGUAGES)
    return tuple(replace(diagnostic, language=language) for diagnostic in diagnostics)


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
