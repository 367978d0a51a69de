"""Tells Chinese text from other text."""

IDEOGRAPHS = "\u3400-\u9fff"
_FIRST_IDEOGRAPH, _LAST_IDEOGRAPH = IDEOGRAPHS.split("-")


def is_ideographic(text: str) -> bool:
    """Returns whether the text starts with a Chinese character."""
    return _FIRST_IDEOGRAPH <= text[:1] <= _LAST_IDEOGRAPH


def language_in(*texts: str) -> str:
    """Returns `zh` if any of the texts has a Chinese character, and otherwise `en`."""
    joined = "".join(texts)
    return "zh" if not joined.isascii() and any(map(is_ideographic, joined)) else "en"
