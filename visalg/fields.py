"""Finds the reply, the problem and the gold answer among a record's fields."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..dsl import TwdError
from ..verifier.schemas import SCHEMAS
from .messages import prompt_text, reply_text

Record = Mapping[str, Any]
USUAL_NAMES = {
    "reply": ("reply", "prediction", "completion", "response", "output", "draft", "messages", "conversations"),
    "problem": ("problem", "question"),
    "answer": ("answer", "answers", "gold", "ground_truth"),
}


@dataclass(frozen=True)
class Fields:
    """Each is a field's name, with dots for nested ones, or None for the first usual name that a record has.

    The methods raise `TwdError` for a record that lacks a named field, or has the wrong kind of value in it.
    """

    reply: str | None = None
    problem: str | None = None
    answer: str | None = None

    def reply_of(self, record: Record) -> str:
        if (value := _find(record, self.reply, "reply")) is None:
            raise TwdError(f"it has no reply in {self.reply or ', '.join(USUAL_NAMES['reply'])}")
        if (text := reply_text(value)) is None:
            raise TwdError("its reply is neither text nor chat messages with one from the assistant")
        return text

    def repaired_reply_of(self, record: Record) -> str:
        """The reply that `twd filter --fix` kept, unless a field is named."""
        fixed = None if self.reply else record.get("twd_fixed")
        return fixed if isinstance(fixed, str) else self.reply_of(record)

    def problem_of(self, record: Record) -> str | None:
        value = _find(record, self.problem, "problem")
        if (text := prompt_text(value)) is None and value is not None:
            raise TwdError("its problem is neither text nor chat messages with one from the user")
        return text

    def answer_of(self, record: Record) -> object:
        return _find(record, self.answer, "answer")


def stated_schema(record: Record) -> str | None:
    """The record's own `schema`, known by its first word: "rate" and "Rate & Percentage" are one."""
    stated = str(record.get("schema")).lower()
    return next((schema for schema in SCHEMAS if stated.startswith(schema.partition("_")[0])), None)


def _find(record: Record, name: str | None, kind: str) -> object:
    if name is None:
        return next((record[usual] for usual in USUAL_NAMES[kind] if record.get(usual) is not None), None)
    value: object = record
    for key in [name] if name in record else name.split("."):
        if not isinstance(value, Mapping) or key not in value:
            raise TwdError(f'it has no field "{name}"')
        value = value[key]
    return value
