"""Work for the worker processes that is more than one call of the library."""

from typing import Any

from ..api.variations import vary
from ..api.worksheets import worksheet
from .preview import preview

_SAMPLE = 'AMOUNT "女生" 12\nTIMES "Boys" 2 "女生"\nASK "Boys"'


def warm_up() -> None:
    """Builds the grammar, the vocabularies, the z3 context and the font tables before a user waits for them."""
    preview(_SAMPLE, answers=True)


def varied_worksheet(draft: str, problems: int, seed: int, **options: Any) -> bytes:
    variants = vary(draft, problems - 1, seed=seed) if problems > 1 else ()
    return worksheet([draft, *(variant.draft for variant in variants)], **options)
