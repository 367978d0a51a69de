"""Loads a set's chats as prompts and completions, so that the loss covers the reply alone."""

from pathlib import Path
from typing import Any

from datasets import Dataset, load_dataset
from datasets.exceptions import DatasetGenerationError

from ...dsl import TwdError


def load_chats(data: Path, images: bool) -> Dataset:
    """`data` is a set's folder, or a `.jsonl` file of `messages`."""
    if images and not data.is_dir():
        raise TwdError(f"training on images needs a set's folder, and {data} is not one")
    file = data / ("images/train/metadata.jsonl" if images else "sft/train.jsonl") if data.is_dir() else data
    if not file.is_file() or not file.stat().st_size:
        raise TwdError(f"there is no training data in {file}; `twd dataset` makes some")
    try:
        if images:
            chats = load_dataset("imagefolder", data_dir=str(file.parent), split="train")
        else:
            chats = Dataset.from_json(str(file))
    except (DatasetGenerationError, OSError, ValueError) as error:
        raise TwdError(f"cannot load {file}: {error.__cause__ or error}") from None
    if "messages" not in chats.column_names or not all(map(_is_chat, chats["messages"])):
        raise TwdError(f'each record of {file} needs "messages" that end with a reply from the assistant')
    unused = [name for name in chats.column_names if not (images and name == "image")]
    return chats.map(_split, input_columns="messages", remove_columns=unused)


def _is_chat(messages: object) -> bool:
    if not isinstance(messages, list) or len(messages) < 2:
        return False
    return all(isinstance(m, dict) and m.get("content") for m in messages) and messages[-1].get("role") == "assistant"


def _split(messages: list[Any]) -> dict[str, list[Any]]:
    return {"prompt": messages[:-1], "completion": messages[-1:]}
