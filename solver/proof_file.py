"""Writes a proof that any z3 can check again, with none of twd's code."""

from itertools import chain

from ..dsl import Macro, Statement, format_statement
from ..dsl.diagnostics import printable
from ..model.amount_texts import answer_text
from ..model.names import name_of, question_label
from ..model.sentences import Sentences
from .analysis import Analysis
from .search import equations_of
from .smtlib import Encoding, conjunction, given_name, smt_number

_HEADER = """\
Check this with `z3 FILE`. Each result is declared beforehand, so z3 reports an error if it finds another.
It proves what the draft implies, as it was read. It does not prove that the draft matches a problem.
Each x is a quantity, or the position of a boundary. No drawn length is used."""


def write_proof(analysis: Analysis) -> str:
    model, diagram = analysis.model, analysis.model.diagram
    encoding, sentences = Encoding(model, named_givens=True), Sentences(model)
    statements = {s.line: s for s in chain[Statement | Macro](model.draft.statements, model.draft.macros)}
    lines = [_comment(line) for line in _HEADER.splitlines()]

    givens = {given for relation in model.relations for given in relation.givens()}
    givens.update(*(finding.question.givens() for finding in analysis.findings))
    lines += ["", _comment("The givens")]
    for given in sorted(givens, key=lambda given: (given.line, given.place)):
        source = _comment(f"line {given.line}: {format_statement(statements[given.line])}")
        lines.append(f"(define-fun {given_name(given)} () Real {smt_number(given.value)}) {source}")

    lines += ["", _comment("The unknowns")]
    for row in diagram.rows.values():
        lines.append(
            _comment(f"line {row.bar.line}: the boundaries of {name_of(diagram.quantity((row.whole,)), diagram)}")
        )
        lines.append(encoding.declarations(row.point_at.values()))
        lines.append(f"(assert (! {encoding.order(row)} :named line_{row.bar.line}_order))")
    for variable in model.variables:
        declared = f"{encoding.declarations([variable.unknown])}(assert {encoding.positive(variable)})"
        lines.append(f"{declared} {_comment(str(name_of(variable, diagram)))}")

    lines += ["", _comment("The relations")]
    stated = [equation for equation in analysis.search.equations if equation.relation.source != "forced"]
    for place, equation in enumerate(stated, start=1):
        line = equation.relation.line
        lines.append(_comment(f"line {line}: {sentences.relation(equation.relation)}"))
        lines.append(f"(assert (! {encoding.product(equation, '=>')} :named line_{line}_relation_{place}))")
    for place, convention in enumerate(analysis.conventions, start=1):
        assumed = conjunction(map(encoding.equation, equations_of(convention)))
        lines += [
            _comment(f"assumed: {sentences.convention(convention)}"),
            f"(assert (! {assumed} :named assumption_{place}))",
        ]

    verdict = "contradict each other" if analysis.conflict else "are consistent"
    lines += ["", _comment(f"The relations {verdict}")]
    if not analysis.conflict and (known := [equation.known for equation in stated if equation.known]):
        # Each product above is stated for one value of one of its sides, which is enough only if the side has it.
        sides = conjunction(encoding.answer_is(side.question, side.value) for side in known)
        lines += ["(push)", f"(assert {sides})", _check("sat"), "(pop)"]
    else:
        lines.append(_check("unsat" if analysis.conflict else "sat"))
    for finding in analysis.findings:
        question, label = finding.question, question_label(finding.question, diagram, "en")
        lines += ["", _comment(f'"{label}" on line {question.line} can only be {answer_text(question, finding.value)}')]
        lines += ["(push)", f"(assert (not {encoding.answer_is(question, finding.value)}))", _check("unsat"), "(pop)"]
    return "\n".join(lines) + "\n"


def _comment(text: str) -> str:
    return f"; {printable(text)}"


def _check(expected: str) -> str:
    return f"(set-info :status {expected})\n(check-sat)"
