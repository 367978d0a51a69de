"""Applies every rule, and sums up the verdict."""

from dataclasses import replace

from ..dsl import Diagnostic
from ..solver.analysis import Analysis
from ..solver.problems import at
from ..solver.standings import standings
from .dimensions import dimensions, rating
from .results import CRITICAL, MINOR, Status, Verdict
from .rule import Case, Fault, Rule
from .rules import RULES
from .schemas import schema_of


def judge(analysis: Analysis, problem: str | None = None) -> Verdict:
    case = Case(analysis, problem)
    criteria: dict[str, bool | None] = dict.fromkeys(CRITICAL + MINOR, True)
    criteria.update(dict.fromkeys(_left_open(case)))
    diagnostics = []
    for rule in RULES.values():
        for fault in rule.check(case):
            diagnostics.append(_diagnostic(rule, fault))
            if rule.effect == "fails":
                criteria[rule.criterion] = False
    # A label that another rule shows to be wrong is not also unread.
    wrong = {doubt.label.line for doubt in case.board.doubts if doubt.misfit}
    wrong |= {d.line for d in diagnostics if d.code == "leaked-answer"}
    diagnostics = [d for d in diagnostics if d.code != "unread-label" or d.line not in wrong]
    diagnostics.sort(key=lambda d: (d.severity != "error", d.line))

    critical = [criteria[name] for name in CRITICAL]
    status: Status = "failed" if False in critical else "undecided" if None in critical else "ok"
    score = {"failed": 0.0, "undecided": None, "ok": (10 - sum(not criteria[name] for name in MINOR)) / 10}[status]
    measured = dimensions(case, criteria, diagnostics)
    return Verdict(
        status,
        score,
        criteria,
        measured,
        None if status == "undecided" else rating(case, criteria, measured),
        tuple(diagnostics),
        standings(analysis),
        schema_of(analysis.board),
        len(analysis.draft.statements),
    )


def _left_open(case: Case) -> list[str]:
    analysis = case.analysis
    unanswered = analysis.blocking or analysis.conflict or (analysis.open_asks and case.floats)
    unread = any(doubt.kind != "gap" for doubt in case.board.doubts)
    return ["completeness", "leakage"] * bool(unanswered) + ["numeric"] * unread


def _diagnostic(rule: Rule, fault: Fault | Diagnostic) -> Diagnostic:
    if isinstance(fault, Fault):
        fault = at(fault.statement, rule.code, fault.message, "error", *fault.related)
    fatal = rule.effect == "fails" and rule.criterion in CRITICAL
    return replace(fault, severity="error" if fatal else "warning", help=rule.help)
