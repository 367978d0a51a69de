"""Turns an analysis into a `Solution`."""

from fractions import Fraction

from ..dsl import Diagnostic, in_language, language_of
from ..model.amount_texts import answer_text
from ..model.formula_texts import formula_text
from ..model.names import question_label
from ..model.sentences import Sentences
from .analysis import Analysis
from .explanations import explanations
from .faults import conflicts, drawing_warnings, macro_warnings, missing_question, open_questions, unread_labels
from .search import Finding
from .solution import Answer, Solution, Witness
from .witnesses import witnesses_of


def solution_of(analysis: Analysis, explain: bool = False, language: str | None = None) -> Solution:
    """Returns the answers with their formulas, and with `explain`, each line said back in the language."""
    labels = explanations(analysis, language_of(analysis.draft, language)) if explain else ()
    diagnostics, witnesses = diagnose(analysis)
    answers = tuple(answer_of(analysis, finding, language) for finding in analysis.findings)
    return Solution(analysis.status, answers, in_language(diagnostics, language), analysis.conflict, witnesses, labels)


def diagnose(analysis: Analysis) -> tuple[list[Diagnostic], tuple[Witness, ...]]:
    """Returns the diagnostics of `solve`, and two solutions if a drawing leaves a question open."""
    is_open = analysis.status == "underdetermined" and analysis.model.drawing
    witnesses = witnesses_of(analysis, analysis.open_questions[0]) if is_open else ()
    diagnostics = [
        *conflicts(analysis),
        *missing_question(analysis),
        *unread_labels(analysis),
        *open_questions(analysis, witnesses),
        *drawing_warnings(analysis),
        *macro_warnings(analysis),
    ]
    return diagnostics, witnesses


def answer_of(analysis: Analysis, finding: Finding, language: str | None = None) -> Answer:
    question, sentences = finding.question, Sentences(analysis.model)
    return Answer(
        question.label or question_label(question, analysis.model.diagram, language_of(analysis.draft, language)),
        question.line,
        Fraction(finding.value),
        answer_text(question, finding.value),
        formula_text(analysis.formulas.of(finding)),
        tuple(sentences.convention(convention).text(language or "en") for convention in finding.conventions),
    )
