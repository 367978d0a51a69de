"""Looks up a record's columns as people name them: `Answer`, `answer` and ` ANSWER ` are one."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from ..dsl.diagnostics import printable

Record = Mapping[str, Any]
_MOST_LISTED = 20


def key_for(record: Record, name: str) -> str | None:
    """The record's own spelling of the name, or None if it has no such column. An exact match comes first."""
    if name in record:
        return name
    wanted = folded(name)
    return next((key for key in record if isinstance(key, str) and folded(key) == wanted), None)


def value_in(record: Record, name: str) -> Any:
    """The column's value, or None if there is no such column."""
    return None if (key := key_for(record, name)) is None else record[key]


@lru_cache(1024)
def folded(name: str) -> str:
    """The name in lower case, with `_` between its words."""
    return "_".join(name.casefold().replace("-", " ").split())


def columns_of(record: Record) -> str:
    """A clause for a message, such as `its columns are "id", "text"`."""
    names = [f'"{printable(str(key))[:40]}"' for key in record]
    listed = ", ".join(names[:_MOST_LISTED] + ["..."] * (len(names) > _MOST_LISTED))
    return f"its columns are {listed}" if names else "it has no columns"
