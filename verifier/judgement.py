"""Applies every rule, and sums up the verdict."""

from dataclasses import dataclass, field, replace

from ..dsl import Diagnostic
from ..solver.analysis import Analysis
from ..solver.faults import macro_warnings
from ..solver.standings import standings
from .dimensions import dimensions, rating
from .rule import Case
from .rules import RULES
from .schemas import schema_of
from .verdict import CRITICAL, MINOR, Verdict, VerdictStatus

_MACRO_RULES = [rule for rule in RULES.values() if rule.judge_macros]


@dataclass(frozen=True)
class Ruling:
    """What the rules find, which is all that a reward needs. `faulty` has the lines that fail each criterion."""

    status: VerdictStatus
    criteria: dict[str, bool | None]
    diagnostics: tuple[Diagnostic, ...]
    faulty: dict[str, set[int]] = field(default_factory=dict)


def apply_rules(analysis: Analysis, problem: str | None = None) -> Ruling:
    case, draft = Case(analysis, problem), analysis.draft
    criteria: dict[str, bool | None] = dict.fromkeys(CRITICAL + MINOR, True)
    criteria.update(dict.fromkeys(_left_open(analysis)))
    diagnostics = []
    faulty: dict[str, set[int]] = {}
    for rule in _MACRO_RULES if draft.macros else RULES.values():
        for fault in rule.check(case):
            is_fatal = rule.effect == "fails" and rule.criterion in CRITICAL
            diagnostics.append(replace(fault, severity="error" if is_fatal else "warning"))
            if rule.effect == "fails":
                criteria[rule.criterion] = False
                faulty.setdefault(rule.criterion, set()).add(fault.line)
    # A label that another rule shows to be wrong is not also unread.
    wrong = {doubt.line for doubt in analysis.doubts if doubt.misfit}
    wrong |= {d.line for d in diagnostics if d.code == "leaked-answer"}
    diagnostics = [d for d in diagnostics if d.code != "unread-label" or d.line not in wrong]
    diagnostics.sort(key=lambda d: (d.severity != "error", d.line))

    critical = [criteria[name] for name in CRITICAL]
    status: VerdictStatus = "failed" if False in critical else "undecided" if None in critical else "ok"
    return Ruling(status, criteria, tuple(diagnostics), faulty)


def judge(analysis: Analysis, problem: str | None = None) -> Verdict:
    return verdict_from(analysis, apply_rules(analysis, problem))


def verdict_from(analysis: Analysis, ruling: Ruling) -> Verdict:
    """Returns the ruling with its score, and with what else a verdict says of the draft."""
    status, criteria, draft = ruling.status, ruling.criteria, analysis.draft
    score = {"failed": 0.0, "undecided": None, "ok": (10 - sum(not criteria[name] for name in MINOR)) / 10}[status]
    measured = dimensions(analysis.model, criteria, ruling.faulty, {d.code for d in ruling.diagnostics})
    return Verdict(
        status,
        score,
        criteria,
        measured,
        None if status == "undecided" else rating(analysis, criteria, measured),
        (*ruling.diagnostics, *macro_warnings(analysis)),
        standings(analysis),
        schema_of(analysis.model),
        len(draft.statements) + len(draft.macros),
    )


def _left_open(analysis: Analysis) -> list[str]:
    unanswered = analysis.blocking or analysis.conflict or (analysis.open_questions and analysis.model.diagram.floating)
    unread = any(doubt.kind != "gap" for doubt in analysis.doubts)
    return ["completeness", "leakage"] * bool(unanswered) + ["numeric"] * unread
