"""The drafting language: its grammar, statements, parser and formatter."""

from .diagnostics import Diagnostic, DraftError, TwdError, error_at, in_language, require_choice
from .formatter import format_draft, format_number, format_numeral, format_statement
from .languages import language_of
from .parser import parse
from .statements import Bar, Brace, Draft, Group, Link, Macro, Name, Numeral, Problem, Statement
from .tolerance import settle, unround

__all__ = [
    "Bar",
    "Brace",
    "Diagnostic",
    "Draft",
    "DraftError",
    "Group",
    "Link",
    "Macro",
    "Name",
    "Numeral",
    "Problem",
    "Statement",
    "TwdError",
    "error_at",
    "format_draft",
    "format_number",
    "format_numeral",
    "format_statement",
    "in_language",
    "language_of",
    "parse",
    "require_choice",
    "settle",
    "unround",
]
