from collections.abc import Iterator

from ...dsl import Diagnostic, error_at
from ..rule import Case, CodedRule

_MOST_UNITS = 12


def check(case: Case) -> Iterator[Diagnostic]:
    diagram = case.diagram
    for caption, times, form, direction, base in case.drawing.multiples:
        if form != "multiple" or direction or times not in range(2, _MOST_UNITS + 1) or not base:
            continue
        if caption.is_group or (caption.has_amount and caption.direction):
            continue
        row, start, unit = caption.rows[0], diagram.x[caption.extent[0].start], diagram.drawn(*base)
        cuts = [start + n * unit for n in range(1, int(times))]
        # What is taken away may hide the last cuts.
        solid_end = diagram.x[row.solid[-1].end] if row.solid else 0
        hidden = [cut for cut in cuts if row.dashed and start < solid_end <= cut]
        fits = diagram.drawn(*caption.extent) == times * unit
        if not fits or any(cut not in row.bar.boundary_at and cut not in hidden for cut in cuts):
            yield error_at(caption.statement, "semantic-erasure", row.bar.line, times=times)


RULE = CodedRule(
    "semantic-erasure",
    "multiplicative",
    check,
    what=(
        "A whole multiple, up to 12 times, is not drawn as that many copies of its base. Larger and fractional "
        "factors are exempt."
    ),
    why="The multiple can no longer be seen, only believed. This is the paper's semantic erasure (Appendix D.1).",
    example="""
        HL "Red" 0 5
        HL "Yellow" 1 5 10
        HB "5" N 0 0 5
        HB "3 times red" N 1 0 15
        HB "?" S 1 0 15
    """,
    instead="""
        HL "Red" 0 5
        HL "Yellow" 1 5 5 5
        HB "5" N 0 0 5
        HB "3 times red" N 1 0 15
        HB "?" S 1 0 15
    """,
)
