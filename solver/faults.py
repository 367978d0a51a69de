"""The solver's findings against a draft, as diagnostics. `solve` and the verifier's rules both report these."""

from bisect import bisect_left
from collections.abc import Iterator

from ..dsl import Brace, Diagnostic, Draft, Link, error_at, format_number
from ..dsl.numbers import magnitude
from ..language import Message
from ..model.amount_texts import amount_text, answer_text
from ..model.names import name_of
from ..readers.macros.misspelled_names import suspect_names
from .analysis import Analysis
from .solution import Witness


def conflicts(analysis: Analysis) -> Iterator[Diagnostic]:
    if not (lines := analysis.conflict):
        return
    place, count = analysis.model.statement_on(lines[-1]), "lines" if len(lines) > 1 else "line"
    if analysis.model.drawing:
        yield error_at(place, f"conflicting-labels.{count}", *lines, lines=lines)
    elif not analysis.search.consistent:
        yield error_at(place, f"conflicting-relations.{count}", *lines, lines=lines)
    else:
        yield Diagnostic.of(_negative_amount(analysis, Message(f"negative-amount.{count}", lines=lines)), place, lines)


def _negative_amount(analysis: Analysis, lines: Message) -> Message:
    model = analysis.model
    for quantity in (q for r in model.relations if r.line in analysis.conflict for q in r.quantities):
        value = analysis.search.value(quantity)
        if value is not None and (value < 0 or (not value and not quantity.may_be_empty)):
            name = Message("name.bar", name=name_of(quantity, model.diagram))
            return Message("negative-amount", lines=lines, name=name, value=amount_text(value))
    return Message("negative-amount.some", lines=lines)


def missing_question(analysis: Analysis) -> Iterator[Diagnostic]:
    if not analysis.model.asks:
        draft = analysis.draft
        yield (
            error_at(draft.macros[-1], "no-question.macros")
            if draft.macros
            else error_at(draft.statements[0], "no-question")
        )


def open_questions(analysis: Analysis, shown: tuple[Witness, ...] = ()) -> Iterator[Diagnostic]:
    """`shown` are two solutions for the first open question."""
    model = analysis.model
    for groups in analysis.search.unsettled if not analysis.conflict else ():
        yield error_at(model.statement_on(groups.line), "underdetermined.groups")
    advice = Message("underdetermined.sets") if any(quantity.sets for quantity in model.variables) else None
    for question in analysis.open_questions if not analysis.blocking else ():
        text = Message("underdetermined" if model.drawing else "underdetermined.relations")
        if shown and question is analysis.open_questions[0]:
            first, second = (answer_text(question, witness.answer) for witness in shown)
            text = Message("underdetermined.either", first=first, second=second)
        yield Diagnostic.of(text, model.statement_on(question.line), advice=advice)


def unread_labels(analysis: Analysis) -> Iterator[Diagnostic]:
    blocking = set(analysis.blocking)
    for doubt in {(d.line, d.reason): d for d in [*analysis.blocking, *analysis.doubts]}.values():
        assert analysis.model.drawing
        statement = analysis.model.drawing.captions[doubt.line].statement
        error = error_at(statement, "unread-label", label=statement.text, reason=doubt.reason)
        yield error if doubt in blocking else error.as_warning()


def floating_ends(draft: Draft, mark: Brace | Link) -> Iterator[Diagnostic]:
    for bar, x in draft.off_boundary(mark):
        after = bisect_left(bar.boundaries, x)
        nearest = min(bar.boundaries[max(after - 1, 0) : after + 1], key=lambda boundary: magnitude(boundary - x))
        code = "floating-brace" if isinstance(mark, Brace) else "floating-line"
        yield error_at(mark, code, bar.line, bar=bar.name, x=format_number(x), nearest=format_number(nearest))


def macro_warnings(analysis: Analysis) -> Iterator[Diagnostic]:
    """Yields what is doubtful about macros that can all hold."""
    if analysis.draft.macros and not analysis.conflict:
        yield from suspect_names(analysis.draft, solved=analysis.status != "underdetermined")
        yield from analysis.model.warnings


def drawing_warnings(analysis: Analysis) -> Iterator[Diagnostic]:
    """Yields where `solve` has followed the labels against the drawing."""
    model = analysis.model
    for mark in model.diagram.floating:
        yield from map(Diagnostic.as_warning, floating_ends(model.draft, mark))
    if analysis.findings and (drawing := model.drawing) and not drawing.is_true:
        place = model.statement_on(drawing.misfits[0].line) if drawing.misfits else model.draft.statements[0]
        yield error_at(place, "out-of-scale.followed").as_warning()
