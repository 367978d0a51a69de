"""The drafting language: its grammar, statements, parser and formatter."""

from .diagnostics import Diagnostic, DraftError, TwdError, require_choice
from .formatter import format_draft, format_number, format_numeral, format_statement
from .parser import parse
from .rounding import settle, unround
from .statements import Bar, Brace, Draft, Group, Link, Macro, Name, Numeral, Problem, Statement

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
    "format_draft",
    "format_number",
    "format_numeral",
    "format_statement",
    "parse",
    "require_choice",
    "settle",
    "unround",
]
