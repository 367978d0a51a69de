"""GeoGebra's expression language. Users' words enter an expression through `quote` and in no other way."""

import re
from itertools import groupby

# These end a string or start an escape, or a paste or a line reader would change them.
_UNSAFE = re.compile(r'["\\“”„\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe-\U0010ffff]')
_LITERAL = re.compile('"([^"]*)"')


def drawable(text: str) -> str:
    """GeoGebra draws what follows `_` as a subscript, and has no escape for it."""
    return text.replace("_", "＿")


def quote(text: str) -> str:
    """An expression whose value is the text. A string has no escapes, so some characters go in as their codes."""
    runs = groupby(drawable(text), lambda character: bool(_UNSAFE.match(character)))
    return "+".join(_coded("".join(run)) if unsafe else f'"{"".join(run)}"' for unsafe, run in runs) or '""'


def without_quotes(command: str) -> str:
    """The same command with no string literal, so that it can itself stand inside one."""
    return _LITERAL.sub(lambda literal: _coded(literal[1]), command)


def _coded(text: str) -> str:
    data = text.encode("utf-16-be", "replace")
    return f"UnicodeToText({{{','.join(str(int.from_bytes(data[i : i + 2])) for i in range(0, len(data), 2))}}})"


def decimal(value: float) -> str:
    """Never with an exponent: `e` is Euler's number."""
    return f"{value:z.4f}".rstrip("0").rstrip(".")


def plus(expression: str, value: float) -> str:
    addend = decimal(value)
    if not expression or addend == "0":
        return expression or addend
    return expression + ("" if addend.startswith("-") else "+") + addend


def extreme(command: str, expressions: list[str]) -> str:
    """`Min` or `Max` of any number of values."""
    distinct = list(dict.fromkeys(expressions))
    return distinct[0] if len(distinct) == 1 else f"{command}({{{','.join(distinct)}}})"
