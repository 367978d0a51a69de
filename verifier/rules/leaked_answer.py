from collections.abc import Iterator

from ..rule import Case, Fault, Rule


def check(case: Case) -> Iterator[Fault]:
    for leak in case.analysis.leaks:
        # Beside other words, and with nothing else to prove it, the number is likelier a given that was misread.
        if leak not in case.analysis.restated or leak.is_bare:
            message = f'{leak.given.text} is the answer to "{leak.ask.label}"'
            yield Fault(leak.label.statement, message, (leak.ask.line,))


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
