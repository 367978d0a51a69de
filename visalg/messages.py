"""Finds the text of a reply or a prompt, in the forms that trainers and chat data sets use."""

from collections.abc import Mapping, Sequence

from ..dsl.source import without_reasoning

_MODEL_ROLES = ("assistant", "gpt", "model")
_USER_ROLES = ("user", "human")


def reply_text(reply: object) -> str | None:
    """What the model said last, less its reasoning block. None if `reply` is neither text nor messages."""
    text = _last_said(reply, _MODEL_ROLES)
    return text and without_reasoning(text)


def prompt_text(prompt: object) -> str | None:
    """What the user said last."""
    return _last_said(prompt, _USER_ROLES)


def _last_said(value: object, roles: tuple[str, ...]) -> str | None:
    if isinstance(value, str):
        return value
    messages = [value] if isinstance(value, Mapping) else value
    if not isinstance(messages, Sequence):
        return None
    for message in reversed(messages):
        if isinstance(message, Mapping) and message.get("role", message.get("from")) in roles:
            return _content(message.get("content", message.get("value")))
    return None


def _content(content: object) -> str:
    parts = content if isinstance(content, list) else [content]
    texts = (part.get("text") if isinstance(part, Mapping) else part for part in parts)
    return "\n".join(text for text in texts if isinstance(text, str))
