"""Writes a proof that any z3 can check again, with none of twd's code."""

from ..dsl import format_statement
from ..dsl.diagnostics import printable
from .analysis import Analysis
from .smtlib import Encoding, conjunction, given_name, number
from .wording import answer_text, describe_assumption, describe_fact

_HEADER = """\
Check this with `z3 FILE`. Each result is declared beforehand, so z3 reports an error if it finds another.
It proves what the diagram implies, as its labels were read. It does not prove that the diagram matches a problem.
Each x is the position of a boundary, or the length of one item. No drawn length is used."""


def write_proof(analysis: Analysis) -> str:
    board, diagram = analysis.board, analysis.board.diagram
    encoding = Encoding(board, named_givens=True)
    statements = {statement.line: statement for statement in analysis.draft.statements}
    lines = [_comment(line) for line in _HEADER.splitlines()]

    givens = {given for fact in analysis.premises for given in fact.givens()}
    givens.update(*(finding.ask.givens() for finding in analysis.findings))
    lines += ["", _comment("The givens")]
    for given in sorted(givens, key=lambda given: (given.line, given.place)):
        source = _comment(f"line {given.line}: {format_statement(statements[given.line])}")
        lines.append(f"(define-fun {given_name(given)} () Real {number(given.value)}) {source}")

    lines += ["", _comment("The boundaries, in order")]
    for row in diagram.rows.values():
        lines += [_comment(f"line {row.bar.line}: {diagram.describe(row.whole)}"), encoding.points(row)]
        lines.append(f"(assert (! {encoding.order(row)} :named line_{row.bar.line}_order))")
    lines += [f"{encoding.measure(measure)} {_comment(f'one {measure.name}')}" for measure in board.measures]

    lines += ["", _comment("The facts")]
    for place, fact in enumerate(board.facts, start=1):
        lines.append(_comment(f"line {fact.line}: {describe_fact(fact, diagram)}"))
        lines.append(f"(assert (! {encoding.equation(fact)} :named line_{fact.line}_{fact.kind}_{place}))")
    for place, assumption in enumerate(analysis.assumptions, start=1):
        lines.append(_comment(f"assumed: {describe_assumption(assumption, diagram)}"))
        lines.append(f"(assert (! {conjunction(map(encoding.equation, assumption))} :named assumption_{place}))")

    verdict = "contradict each other" if analysis.conflict else "are consistent"
    lines += ["", _comment(f"The facts {verdict}"), _check("unsat" if analysis.conflict else "sat")]
    for finding in analysis.findings:
        ask = finding.ask
        lines += ["", _comment(f'"{ask.label}" on line {ask.line} can only be {answer_text(ask, finding.value)}')]
        lines += ["(push)", f"(assert (not {encoding.answer_is(ask, finding.value)}))", _check("unsat"), "(pop)"]
    return "\n".join(lines) + "\n"


def _comment(text: str) -> str:
    return f"; {printable(text)}"


def _check(expected: str) -> str:
    return f"(set-info :status {expected})\n(check-sat)"
