from collections.abc import Iterator

from ..rule import Case, Fault, Rule


def check(case: Case) -> Iterator[Fault]:
    first: dict[object, int] = {}
    for label in case.board.labels:
        if not label.is_name and (line := first.setdefault((label.text, label.extent), label.line)) != label.line:
            yield Fault(label.statement, f"line {line} already says this", (line,))


RULE = Rule(
    "repeated-label",
    "conciseness",
    check,
    what="The same label stands twice on one span.",
    why="It adds nothing.",
    help="remove one of them",
    example="""
        HL "Books" 0 42 18
        HB "60" N 0 0 60
        HB "18 left" S 0 42 60
        HB "read?" S 0 0 42
        HB "60" S 0 0 60
    """,
    instead="""
        HL "Books" 0 42 18
        HB "60" N 0 0 60
        HB "18 left" S 0 42 60
        HB "read?" S 0 0 42
    """,
)
