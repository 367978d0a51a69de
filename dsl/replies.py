"""Finds what a model said, among what chat formats put around it."""

import re
from collections.abc import Mapping

_REASONING = re.compile(r"^[ \t]*<think>.*?(?:</think>|\Z)", re.MULTILINE | re.DOTALL)
_UNSPOKEN_PARTS = ("thinking", "reasoning")


def without_reasoning(reply: str) -> str:
    """What a model said outside its `<think>` blocks. One may be cut off, or have been opened by the prompt."""
    return _REASONING.sub("", reply).rpartition("</think>")[2].lstrip("\n")


def content_text(content: object) -> str:
    """The text of a message's `content`, which is a text or a list of parts. Parts that hold reasoning are left out."""
    parts = content if isinstance(content, list) else [content]
    spoken = (part for part in parts if not isinstance(part, Mapping) or part.get("type") not in _UNSPOKEN_PARTS)
    texts = (part.get("text") if isinstance(part, Mapping) else part for part in spoken)
    return "\n".join(text for text in texts if isinstance(text, str))
