"""`fix`: mends the drawing, and never a given."""

from ..dsl import Draft, DraftError, format_statement, parse
from ..dsl.budget import TooMuchWorkError
from ..dsl.numbers import Number
from ..solver.analysis import Analysis, analyse
from .judgement import judge
from .repairs.redraw import redraw
from .repairs.rewrite import rewrite
from .repairs.snap import snap_marks
from .repairs.unleak import remove_leaks
from .verdict import Edit, Repair

_STEPS = (
    (snap_marks, "put a mark on a boundary"),
    (remove_leaks, "took out the answer"),
    (redraw, "redrew to scale"),
)
# Redrawing can leave a line across a segment, which a further round splits.
_ROUNDS = 4


def repair(original: Draft, problem: str | None = None) -> Repair:
    first = analysis = analyse(original)
    reasons: dict[int, list[str]] = {}
    for _ in range(_ROUNDS):
        start = analysis
        for step, reason in _STEPS:
            if (mended := step(analysis)) == analysis.draft:
                continue
            after = analyse(mended)
            # New lengths may happen to be equal, and must not settle a question that way. A mark put back may.
            if _answers(analysis) <= _answers(after) if step is snap_marks else _answers(analysis) == _answers(after):
                for line in _changed_lines(analysis.draft, after.draft):
                    reasons.setdefault(line, []).append(reason)
                analysis = after
        if analysis is start:
            break
    if analysis is first:
        return _unchanged(original, first, problem)
    text = rewrite(original, analysis.draft)
    try:
        verdict = judge(analyse(parse(text)), problem)
    except TooMuchWorkError:
        raise
    except DraftError:
        # The true lengths are past the language's limits.
        return _unchanged(original, first, problem)
    before, after_repair = ({s.line: format_statement(s) for s in d.statements} for d in (original, analysis.draft))
    changes = tuple(
        Edit(
            line,
            "; ".join(dict.fromkeys(reasons.get(line, ["made a rounded number exact"]))),
            before[line],
            after_repair.get(line, ""),
        )
        for line in _changed_lines(original, analysis.draft)
    )
    return Repair(text, verdict.status, changes, _asked_lengths(first) != _asked_lengths(analysis), verdict.diagnostics)


def _unchanged(original: Draft, analysis: Analysis, problem: str | None) -> Repair:
    verdict = judge(analysis, problem)
    return Repair(original.source, verdict.status, diagnostics=verdict.diagnostics)


def _answers(analysis: Analysis) -> set[tuple[int, Number]]:
    return {(finding.question.line, finding.value) for finding in analysis.findings}


def _changed_lines(before: Draft, after: Draft) -> list[int]:
    now = {statement.line: statement for statement in after.statements}
    return [statement.line for statement in before.statements if now.get(statement.line) != statement]


def _asked_lengths(analysis: Analysis) -> list[Number]:
    assert analysis.model.drawing
    return [analysis.model.diagram.drawn(*c.extent) for c in analysis.model.drawing.captions.values() if c.asks]
