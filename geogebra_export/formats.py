"""The ways out of a construction."""

from typing import Literal, get_args

from ..dsl import require_choice
from .construction import Construction
from .ggb import to_ggb
from .script import to_line, to_script

Format = Literal["ggb", "script", "line"]
FORMATS: tuple[Format, ...] = get_args(Format)


def to_bytes(construction: Construction, format: str) -> bytes:
    """The file's content. The same construction always gives the same bytes."""
    require_choice("format", format, FORMATS)
    if format == "ggb":
        return to_ggb(construction)
    return (to_script if format == "script" else to_line)(construction).encode()
