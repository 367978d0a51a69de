"""Finds the text of a reply or a prompt, in the forms that trainers and chat data sets use."""

from collections.abc import Iterator, Mapping, Sequence

from ..dsl.replies import content_text, without_reasoning

_MODEL_ROLES = ("assistant", "gpt", "model")
_USER_ROLES = ("user", "human")


def reply_text(reply: object) -> str | None:
    """What the model said last, less its reasoning block. None if `reply` is neither text nor messages."""
    text = next(_turns(reply, _MODEL_ROLES), None)
    return text and without_reasoning(text)


def prompt_text(prompt: object) -> str | None:
    """What the user said last."""
    return next(user_turns(prompt), None)


def user_turns(prompt: object) -> Iterator[str]:
    """Each thing that the user said, the last first."""
    return _turns(prompt, _USER_ROLES)


def _turns(value: object, roles: tuple[str, ...]) -> Iterator[str]:
    messages = [value] if isinstance(value, Mapping) else value
    if isinstance(messages, str):
        yield messages
    elif isinstance(messages, Sequence):
        for message in reversed(messages):
            if isinstance(message, Mapping) and str(message.get("role", message.get("from"))).lower() in roles:
                yield content_text(message.get("content", message.get("value")))
