"""The paper's Table 1: a set's schemas, difficulty levels and operation lengths."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ..api.loader import drawn_if_possible
from ..dsl import TwdError
from ..grading.attempt import examine
from ..verifier.schemas import SCHEMAS
from .columns import Record, value_in
from .fields import Fields, stated_schema
from .text_tables import SCHEMA_NAMES, format_table

_LEVELS = ("easy", "medium", "hard")
_LENGTHS = ("<=3", "4", "5", "6", "7", ">=8")
_SECTIONS = {"schemas": "Problem schemas", "difficulty": "Difficulty levels", "operations": "Operation length"}


class Profile(NamedTuple):
    schema: str
    difficulty: str
    operations: int
    estimated: bool


def profile(record: Record, fields: Fields) -> Profile | None:
    """None for a record with no figure. Its own `schema` and `difficulty` come before ours."""
    try:
        attempt = examine(fields.repaired_reply_of(record))
    except TwdError:
        return None
    verdict, figure = attempt.verdict, drawn_if_possible(attempt.loaded)
    if not figure or not verdict.schema:
        return None
    # The paper counts the statements that are drawn.
    operations = len(figure.statements)
    stated = str(value_in(record, "difficulty")).lower()
    # The paper does not define its levels. These cuts are the nearest to its shares of them.
    level = stated if stated in _LEVELS else _LEVELS[(operations > 3) + (operations > 6)]
    return Profile(stated_schema(record) or verdict.schema, level, operations, level != stated)


def statistics(profiles: Iterable[Profile | None]) -> dict[str, Any]:
    counts: Counter[str] = Counter()
    for found in profiles:
        if found:
            length = _LENGTHS[min(max(found.operations, 3), 8) - 3]
            counts.update([found.schema, found.difficulty, length, "total", *["estimated"] * found.estimated])
        else:
            counts["unreadable"] += 1
    sections = zip(_SECTIONS, (SCHEMAS, _LEVELS, _LENGTHS), strict=True)
    return {section: {key: counts[key] for key in keys} for section, keys in sections} | {
        "total": counts["total"],
        "unreadable": counts["unreadable"],
        "difficulty_estimated": counts["estimated"],
    }


def statistics_table(names: Sequence[str], sets: Sequence[dict[str, Any]]) -> str:
    rows = [["", *names]]
    for section, heading in _SECTIONS.items():
        rows.append([heading])
        for key in sets[0][section]:
            name = f"{key} operations" if key in _LENGTHS else SCHEMA_NAMES.get(key, key.title())
            rows.append([f"  {name}", *(f"{counts[section][key]:,}" for counts in sets)])
    rows.append(["Total instances", *(f"{counts['total']:,}" for counts in sets)])
    if any(counts["unreadable"] for counts in sets):
        rows.append(["Left out, with no figure", *(f"{counts['unreadable']:,}" for counts in sets)])
    note = ""
    if estimated := sum(counts["difficulty_estimated"] for counts in sets):
        note = (
            f"\n\n{estimated:,} records state no difficulty: up to 3 operations count as easy, and 7 or more as hard."
        )
    return format_table(rows) + note
