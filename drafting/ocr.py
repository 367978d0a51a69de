"""Reads a photo's English or Chinese text on this machine."""

import re
from functools import cache
from threading import Lock
from typing import Any

from ..api.extras import needs_extra
from ..render.fonts import CHINESE

_BREAK_IN_CHINESE = re.compile(f"(?<={CHINESE.pattern})\n|\n(?={CHINESE.pattern})")
# The engine keeps each call's settings on itself.
_reading = Lock()


def read_photo(photo: bytes) -> str:
    """The lines in reading order, as one paragraph. Empty if there is no text."""
    with _reading:
        # The photo is upright already, and the classifier turns some good lines over.
        lines = _engine()(photo, use_cls=False).txts or ()
    return _BREAK_IN_CHINESE.sub("", "\n".join(lines)).replace("\n", " ")


@cache
def _engine() -> Any:
    with needs_extra("ocr", "--ocr"):
        from rapidocr import RapidOCR
    # By default it enlarges an image's short side, which makes a strip of two lines several times slower to read.
    return RapidOCR(params={"Global.log_level": "error", "Det.limit_type": "max"})
