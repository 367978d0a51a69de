from collections.abc import Iterator

from ...dsl import Diagnostic, error_at
from ..rule import Case, CodedRule


def check(case: Case) -> Iterator[Diagnostic]:
    rows, captions = list(case.diagram.rows.values()), case.drawing.captions.values()
    if any(len(row.segments) > 1 for row in rows):
        return
    # Bars that a line shows to be equal have no difference to draw.
    if case.model.draft.links and len({row.bar.lengths for row in rows}) == 1:
        return
    # Bars that are only added up are themselves the parts of their total.
    related = case.drawing.multiples or any(caption.direction for caption in captions)
    if related or not case.model.draft.groups:
        yield error_at(rows[-1].bar, "undivided-bar", *(row.bar.line for row in rows))


RULE = CodedRule(
    "undivided-bar",
    "decomposition",
    check,
    what=(
        "No bar is divided, so no part or difference is drawn. A base that is one unit, and bars that are only "
        "added up or shown to be equal, are fine."
    ),
    why="The parts are what turns a list of numbers into a model.",
    example="""
        HL "Ann" 0 12
        HL "Ben" 1 17
        HB "12" N 0 0 12
        HB "5 more than Ann" N 1 0 17
        HB "?" S 1 0 17
    """,
    instead="""
        HL "Ann" 0 12
        HL "Ben" 1 12 5
        VL 12 0 1
        HB "12" N 0 0 12
        HB "5 more" N 1 12 17
        HB "?" S 1 0 17
    """,
)
