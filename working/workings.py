"""The lines of each proved answer."""

from contextlib import suppress
from fractions import Fraction

from ..dsl.budget import THOROUGH, TooMuchWorkError, budgeted
from ..model.amount_texts import answer_text
from ..model.formula_texts import formula_text
from ..model.names import question_label
from ..readers.phrases import plain_text
from ..solver.analysis import Analysis
from ..solver.search import Finding
from .found import Found, NoWorking, in_order
from .method import Method
from .stages_and_lines import Line, Working
from .words import WorkingWords


def workings(analysis: Analysis, words: WorkingWords) -> tuple[Working, ...]:
    """Returns one for each of the analysis's findings. A formula is derived only where no lines are found."""
    model, found = analysis.model, worked_numbers(analysis, words)
    mixed_unit = model.unit.text if model.unit and model.drawing and model.drawing.mixes_units else ""
    return tuple(
        Working(
            plain_text(question_label(finding.question, model.diagram, words.language)),
            _without_repeats([_line(number, words) for number in found.get(finding, ())]),
            Fraction(finding.value),
            answer_text(finding.question, finding.value),
            None if finding in found else formula_text(analysis.formulas.of(finding)),
            tuple(dict.fromkeys(convention[0].source for convention in finding.conventions)),
            mixed_unit or None,
        )
        for finding in analysis.findings
    )


# The rest of the call's work is left for the formulas and the figure.
@budgeted(THOROUGH // 2)
def worked_numbers(analysis: Analysis, words: WorkingWords) -> dict[Finding, list[Found]]:
    """Returns the numbers that get a line, in order, for each finding that has a working."""
    found: dict[Finding, list[Found]] = {}
    with suppress(NoWorking, TooMuchWorkError):
        method, written = Method(analysis, words), set[Found]()
        for finding in analysis.findings:
            with suppress(NoWorking):
                last = method.answer(finding)
                found[finding] = [number for number in in_order([last], written) if number.has_line] or [last]
    return found


def _line(found: Found, words: WorkingWords) -> Line:
    operands = [operand.text for operand in found.operands]
    if found.operator == "÷":
        # On one line, 12 ÷ 3/4 would read as (12 ÷ 3) / 4.
        operands = [f"({text})" if "/" in text else text for text in operands]
    result = words.counted(found.text, found.unit) if found.unit else found.text
    name = found.name[:1].upper() + found.name[1:] if found.name[1:2].islower() else found.name
    return Line(name, f" {found.operator} ".join(operands), result, Fraction(found.value))


def _without_repeats(lines: list[Line]) -> tuple[Line, ...]:
    """A line that only says again what the one before found is dropped, and so is "1 unit = 1 unit"."""
    kept: list[Line] = []
    for line in lines:
        repeats = kept and (kept[-1].name, kept[-1].result) == (line.name, line.result)
        if line.expression or not (repeats or line.name == line.result):
            kept.append(line)
    return tuple(kept)
