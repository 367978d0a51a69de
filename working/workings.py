"""The lines of each proved answer."""

from contextlib import suppress
from fractions import Fraction

from ..solver.analysis import Analysis
from ..solver.labels import plain_text
from ..solver.results import Answer
from .found import Found, NoWorking, in_order
from .method import Method
from .results import Line, Working
from .words import Words


def workings(analysis: Analysis, answers: tuple[Answer, ...], words: Words) -> tuple[Working, ...]:
    """`answers` are those of the analysis's findings, in their order."""
    lines: dict[int, tuple[Line, ...]] = {}
    with suppress(NoWorking):
        method, written = Method(analysis, words), set[Found]()
        for finding in analysis.findings:
            with suppress(NoWorking):
                last = method.answer(finding)
                needed = [found for found in in_order([last], written) if found.has_line] or [last]
                lines[finding.ask.line] = _without_repeats([_line(found, words) for found in needed])
    return tuple(
        Working(
            plain_text(answer.label),
            lines.get(answer.line, ()),
            answer.value,
            answer.text,
            None if answer.line in lines else answer.formula,
            tuple(dict.fromkeys(assumption[0].kind for assumption in finding.assumptions)),
            _common_unit(analysis),
        )
        for finding, answer in zip(analysis.findings, answers, strict=True)
    )


def _common_unit(analysis: Analysis) -> str | None:
    own = analysis.interpretation.units.unit
    readings = [label.reading for label in analysis.board.labels]
    units = (figure.unit for r in readings for figure in (*r.quantities, r.question) if figure)
    mixed = any(unit and unit.dimension == own.dimension != "things" and unit.size != own.size for unit in units)
    return own.text if mixed and own.text else None


def _line(found: Found, words: Words) -> Line:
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
