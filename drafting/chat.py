"""What the loop needs of a model, and the messages that it sends."""

from base64 import b64decode, b64encode
from collections.abc import Sequence
from typing import Any, Protocol

from ..dsl import TwdError
from .photos import compact, image_format

ChatMessage = dict[str, Any]


class ModelError(TwdError):
    """One call gave no usable reply."""


class RefusedError(ModelError):
    """The server would not take this request, though it may take another."""


class UnavailableError(ModelError):
    """No call will work until something changes: the key, the model's name, the server or the quota."""


class ChatModel(Protocol):
    def reply(self, messages: Sequence[ChatMessage], figure: bytes | None = None) -> str:
        """`figure` goes with the last message, if the model takes images. Raises `ModelError`."""


def asked(text: str, image: bytes | None = None) -> ChatMessage:
    if image is None:
        return {"role": "user", "content": text}
    return {"role": "user", "content": [_image_part(image), {"type": "text", "text": text}]}


def compacted(message: ChatMessage) -> ChatMessage:
    """The message as it is sent, with each image made small. The journal knows a message as it was before this."""
    if isinstance(message["content"], str):
        return message
    parts = (
        _image_part(compact(b64decode(part["image_url"]["url"].partition(",")[2]))) if "image_url" in part else part
        for part in message["content"]
    )
    return message | {"content": list(parts)}


def _image_part(image: bytes) -> dict[str, Any]:
    url = f"data:image/{image_format(image)};base64,{b64encode(image).decode()}"
    return {"type": "image_url", "image_url": {"url": url}}


def said(text: str) -> ChatMessage:
    return {"role": "assistant", "content": text}
