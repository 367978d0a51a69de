from collections.abc import Iterator

from ...dsl import Diagnostic, error_at, format_number
from ...dsl.statements import Located
from ...model.questions import Question
from ..rule import Case, CodedRule


def check(case: Case) -> Iterator[Diagnostic]:
    analysis, draft = case.analysis, case.model.draft
    for leak in analysis.leaks:
        # With nothing else to prove it, and words that point elsewhere, the number is likelier a misread given.
        if leak not in analysis.restated or not leak.may_be_elsewhere:
            yield _leak(case.model.statement_on(leak.given.line), leak.given.text, leak.question)
    for finding in analysis.findings if any("‹" in text for text in draft.texts) else ():
        # The reader takes ‹42› for a name, but a pupil reads the number.
        quoted = f"‹{format_number(finding.value)}›"
        if not any(quoted in bar.name for bar in draft.bars.values()):
            labels = (caption.statement for caption in case.drawing.captions.values())
            yield from (_leak(label, quoted, finding.question) for label in labels if quoted in label.text)


def _leak(label: Located, number: str, question: Question) -> Diagnostic:
    return error_at(label, "leaked-answer", question.line, number=number, question=question.label)


RULE = CodedRule(
    "leaked-answer",
    "leakage",
    check,
    what=(
        "A number in a question's label, or on its span, is its answer. The draft is solved without that number "
        "to find out. A given elsewhere that happens to equal the answer is no leak."
    ),
    why="A figure is meant to lead to the answer. One that states it proves nothing, and is useless to a pupil.",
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
