from collections.abc import Iterator

from ...dsl import Diagnostic, error_at
from ..rule import Case, CodedRule


def check(case: Case) -> Iterator[Diagnostic]:
    drawing, diagram = case.drawing, case.diagram
    if not drawing.transfers:
        return
    said = any("equal" in c.says for c in drawing.captions.values()) or (case.problem and case.problem.says_equal)
    for line, other, pairing in drawing.transfers if said else ():
        rows = (drawing.captions[line].rows[0], other)
        after = {diagram.drawn(*row.solid) for row in rows}
        linked = (link.x in after and set(rows) <= set(diagram.rows_under(link)) for link in diagram.draft.links)
        if pairing and len(after) == 1 and not any(linked):
            yield error_at(case.model.statement_on(line), "unmarked-equality", other.bar.line)


RULE = CodedRule(
    "unmarked-equality",
    "transfer",
    check,
    what="A label or the problem says that two bars are equal after a transfer, and no `VL` joins their ends.",
    why="The equality is a given, and the line is how a figure states it.",
    example="""
        HL "Ann" 0 20 -4
        HL "Ben" 1 16 4
        HB "gives Ben 4" N 0 20 24
        HB "16" S 1 0 16
        HB "gets 4, then equal" S 1 16 20
        HB "at first?" S 0 0 24
    """,
    instead="""
        HL "Ann" 0 20 -4
        HL "Ben" 1 16 4
        VL 20 0 1
        HB "gives Ben 4" N 0 20 24
        HB "16" S 1 0 16
        HB "gets 4" S 1 16 20
        HB "at first?" S 0 0 24
    """,
)
