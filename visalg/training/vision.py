"""Caps the tokens that one image becomes. Each family of processors has its own dial for that."""

from math import isqrt
from typing import Any


def cap_image_tokens(processor: Any, tokens: int) -> None:
    """Processors of other families keep their own limit."""
    images = processor.image_processor
    if merged := getattr(images, "merge_size", None):
        # Qwen-VL: a token is a square of patches, and the "edges" are areas in pixels.
        pixels = tokens * (images.patch_size * merged) ** 2
        images.size["shortest_edge"] = min(images.size["shortest_edge"], pixels)
        images.size["longest_edge"] = pixels
    elif tile := getattr(images, "max_image_size", None):
        # SmolVLM and Idefics: a square of tiles, and one more for the whole image.
        side = max(1, isqrt(max(0, tokens // processor.image_seq_len - 1)))
        images.size["longest_edge"] = min(images.size["longest_edge"], side * tile["longest_edge"])
