"""Rows of text as a table for a terminal."""

from collections.abc import Sequence

SCHEMA_NAMES = {
    "proportional_distribution": "Proportional Distribution",
    "rate_percentage": "Rate & Percentage",
    "change_revert": "Change & Revert",
    "difference_analysis": "Difference Analysis",
    "sum_split": "Sum & Split",
}


def format_table(rows: Sequence[Sequence[str]]) -> str:
    """The first column is set left and the others right. A row of one cell is a heading."""
    widths = [max(map(len, column)) for column in zip(*(row for row in rows if len(row) > 1), strict=True)]
    lines = ("  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip() for row in rows)
    return "\n".join(lines)
