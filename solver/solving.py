"""Turns an analysis into a `Solution`."""

from fractions import Fraction
from itertools import chain

from . import problems
from .analysis import Analysis
from .derivation import Derivation
from .formula import print_formula
from .results import Answer, Explanation, Solution
from .search import Finding
from .wording import answer_text, describe_ask, describe_assumption, describe_fact


def solution_of(analysis: Analysis, explain: bool = False) -> Solution:
    status = analysis.status
    witnesses = problems.witnesses(analysis, analysis.open_asks[0]) if status == "underdetermined" else ()
    diagnostics = chain(
        problems.conflicts(analysis),
        problems.missing_question(analysis),
        problems.unread_labels(analysis),
        problems.open_questions(analysis, witnesses),
        problems.drawing_notes(analysis),
    )
    answers = tuple(answer_of(analysis, finding) for finding in analysis.findings)
    labels = explanations(analysis) if explain else ()
    return Solution(status, answers, tuple(diagnostics), analysis.conflict, witnesses, labels)


def answer_of(analysis: Analysis, finding: Finding) -> Answer:
    ask, diagram = finding.ask, analysis.board.diagram
    derivation = Derivation(chain(finding.facts, *finding.assumptions), diagram.origins)
    formula = derivation.formula(ask.numerator, ask.denominator)
    assert formula is not None
    return Answer(
        ask.label,
        ask.line,
        Fraction(finding.value),
        answer_text(ask, finding.value),
        print_formula(formula, derivation.symbols),
        tuple(describe_assumption(assumption, diagram) for assumption in finding.assumptions),
    )


def explanations(analysis: Analysis) -> tuple[Explanation, ...]:
    board = analysis.board
    read: dict[int, list[str]] = {label.line: [] for label in board.labels}
    for fact in board.facts:
        if fact.kind != "link":
            text = "its parts are equal" if fact.kind == "parts" else describe_fact(fact, board.diagram)
            read[fact.line].append(text)
    for ask in board.asks:
        read[ask.line].append(describe_ask(ask, board.diagram))
    for leak in analysis.leaks:
        read[leak.label.line].append(f"{leak.given.text} states the answer, and is not used")
    doubts = dict.fromkeys([*board.doubts, *analysis.blocking])
    return tuple(
        Explanation(
            label.line,
            label.text,
            tuple(dict.fromkeys(read[label.line])),
            tuple(doubt.reason for doubt in doubts if doubt.label.line == label.line),
        )
        for label in board.labels
    )
