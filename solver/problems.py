"""The solver's findings against a draft, as diagnostics. `solve` and the verifier's rules both report these."""

from bisect import bisect_left
from collections.abc import Iterator
from fractions import Fraction

from ..dsl import Brace, Diagnostic, Link, Statement, format_number
from ..dsl.diagnostics import Severity
from ..dsl.numbers import magnitude
from .analysis import Analysis
from .facts import Ask
from .results import Witness
from .witnesses import answer_in, two_solutions
from .wording import answer_text


def at(statement: Statement, code: str, message: str, severity: Severity = "error", *related: int) -> Diagnostic:
    return Diagnostic(
        code, message, statement.line, statement.column, severity, tuple(sorted(set(related) - {statement.line}))
    )


def statement_on(analysis: Analysis, line: int) -> Statement:
    return next(statement for statement in analysis.draft.statements if statement.line == line)


def conflicts(analysis: Analysis) -> Iterator[Diagnostic]:
    if lines := analysis.conflict:
        listed = ", ".join(map(str, lines))
        message = f"lines {listed} cannot all hold" if len(lines) > 1 else "this label contradicts itself"
        yield at(statement_on(analysis, lines[-1]), "conflicting-labels", message, "error", *lines)


def missing_question(analysis: Analysis) -> Iterator[Diagnostic]:
    if not any(label.reading.question for label in analysis.board.labels):
        yield at(analysis.draft.statements[0], "no-question", "no label asks a question")


def witnesses(analysis: Analysis, ask: Ask) -> tuple[Witness, ...]:
    rows = analysis.board.diagram.rows
    return tuple(
        Witness(
            Fraction(answer_in(analysis.search, ask, solution)),
            tuple(
                (number, tuple(Fraction(solution.get(s.end, 0) - solution.get(s.start, 0)) for s in row.segments))
                for number, row in rows.items()
            ),
        )
        for solution in two_solutions(analysis, ask)
    )


def open_questions(analysis: Analysis, shown: tuple[Witness, ...] = ()) -> Iterator[Diagnostic]:
    """`shown` are two solutions for the first open question."""
    for ask in analysis.open_asks if not analysis.blocking else ():
        message = "the labels do not determine this"
        if shown and ask is analysis.open_asks[0]:
            message += ": it could be " + " or ".join(answer_text(ask, witness.answer) for witness in shown)
        yield at(statement_on(analysis, ask.line), "underdetermined", message)


def unread_labels(analysis: Analysis) -> Iterator[Diagnostic]:
    blocking = set(analysis.blocking)
    for doubt in dict.fromkeys([*analysis.blocking, *analysis.board.doubts]):
        severity: Severity = "error" if doubt in blocking else "warning"
        yield at(doubt.label.statement, "unread-label", f'cannot read "{doubt.label.text}": {doubt.reason}', severity)


def floating(analysis: Analysis, mark: Brace | Link, severity: Severity = "error") -> Iterator[Diagnostic]:
    for bar, x in analysis.draft.off_boundary(mark):
        after = bisect_left(bar.boundaries, x)
        beside = bar.boundaries[max(after - 1, 0) : after + 1]
        nearest = format_number(min(beside, key=lambda boundary: magnitude(boundary - x)))
        code = "floating-brace" if isinstance(mark, Brace) else "floating-line"
        message = f'"{bar.name}" has no boundary at {format_number(x)}; the nearest is at {nearest}'
        yield at(mark, code, message, severity, bar.line)


def drawing_notes(analysis: Analysis) -> Iterator[Diagnostic]:
    """Where `solve` has followed the labels against the drawing."""
    for mark in analysis.board.diagram.floating:
        yield from floating(analysis, mark, "warning")
    misfits = analysis.board.misfits
    if analysis.findings and not analysis.interpretation.is_drawn_true:
        statement = statement_on(analysis, misfits[0].line) if misfits else analysis.draft.statements[0]
        yield at(
            statement, "out-of-scale", "the drawing does not match the labels; the answer follows the labels", "warning"
        )
