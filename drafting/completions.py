"""Reads the body of a chat completion, in which some servers report a failure under the status 200."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..dsl.replies import content_text, without_reasoning

# What a failure counts as where its body gives no HTTP status.
_UNKNOWN_STATUS = 500


class Failure(NamedTuple):
    status: int
    reason: str


class Completion(NamedTuple):
    """`ending` is the finish reason, and `refusal` the model's own words for not answering."""

    text: str
    ending: object
    refusal: str


def read_completion(body: Any) -> Completion | Failure:
    """Raises `AttributeError`, `LookupError` or `TypeError` for a body that is neither."""
    if error := body.get("error"):
        return _failure(error)
    choice = body["choices"][0]
    if choice.get("error") or choice.get("finish_reason") == "error":
        return _failure(choice.get("error") or "the reply broke off with an error")
    content = choice["message"].get("content")
    parts = [choice["message"], *(content if isinstance(content, list) else ())]
    refusal = " ".join(str(part["refusal"]) for part in parts if isinstance(part, Mapping) and part.get("refusal"))
    return Completion(without_reasoning(content_text(content)).strip(), choice.get("finish_reason"), refusal)


def reason_in(error: object) -> str:
    """The message of an error body, which is a text or an object."""
    return str((error.get("message", error) if isinstance(error, Mapping) else error) or "no reason given")


def _failure(error: object) -> Failure:
    code = str(error.get("code")) if isinstance(error, Mapping) else ""
    return Failure(int(code) if code.isdecimal() and 400 <= int(code) < 600 else _UNKNOWN_STATUS, reason_in(error))
