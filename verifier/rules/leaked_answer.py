from collections.abc import Iterator

from ...dsl import format_number
from ..rule import Case, Fault, Rule

_POINTERS = frozenset({"rest", "loss", "more", "less", "each", "per", "average"})


def check(case: Case) -> Iterator[Fault]:
    tags = {label.line: label.reading.tags for label in case.board.labels}
    for leak in case.analysis.leaks:
        # With nothing else to prove it, and words that point elsewhere, the number is likelier a misread given.
        elsewhere = leak.label.line != leak.ask.line and (not leak.is_bare or tags[leak.ask.line] & _POINTERS)
        if leak not in case.analysis.restated or not elsewhere:
            message = f'{leak.given.text} is the answer to "{leak.ask.label}"'
            yield Fault(leak.label.statement, message, (leak.ask.line,))
    names = {bar.name for bar in case.analysis.draft.bars.values()}
    for finding in case.analysis.findings:
        # The reader takes ‹42› for a name, but a pupil reads the number.
        written = f"‹{format_number(finding.value)}›"
        for label in case.board.labels if not any(written in name for name in names) else ():
            if written in label.text:
                yield Fault(label.statement, f'{written} is the answer to "{finding.ask.label}"', (finding.ask.line,))


RULE = Rule(
    "leaked-answer",
    "leakage",
    check,
    what=(
        "A number in a question's label, or on its span, is its answer. The draft is solved without that number "
        "to find out. A given elsewhere that happens to equal the answer is no leak."
    ),
    why="A figure is meant to lead to the answer. One that states it proves nothing, and is useless to a pupil.",
    help="take the number out, or run `twd fix`",
    example="""
        HL "Books" 0 42 18
        HB "60" N 0 0 60
        HB "18 left" S 0 42 60
        HB "read? (42)" S 0 0 42
    """,
    instead="""
        HL "Books" 0 42 18
        HB "60" N 0 0 60
        HB "18 left" S 0 42 60
        HB "read?" S 0 0 42
    """,
)
