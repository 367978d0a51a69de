"""The drafting language: its grammar, statements, parser and formatter."""

from .diagnostics import Diagnostic, DraftError, TwdError
from .formatter import format_draft, format_number, format_statement
from .parser import parse
from .rounding import is_rounding_of, settle
from .statements import Bar, Brace, Draft, Group, Link, Statement

__all__ = [
    "Bar",
    "Brace",
    "Diagnostic",
    "Draft",
    "DraftError",
    "Group",
    "Link",
    "Statement",
    "TwdError",
    "format_draft",
    "format_number",
    "format_statement",
    "is_rounding_of",
    "parse",
    "settle",
]
