"""One reply, analysed once for both its verdict and its answers."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ..api.loader import Loaded, Source, load, problem_for
from ..dsl import DraftError
from ..dsl.budget import QUICK, budgeted
from ..model.amount_texts import answer_text
from ..solver.analysis import Analysis
from ..solver.search import Finding
from ..verifier.judgement import Ruling, apply_rules, verdict_from
from ..verifier.verdict import Verdict
from .amounts import Magnitude


@dataclass(frozen=True)
class Attempt:
    """`loaded` is None for a reply with no valid draft. `findings` is empty unless every answer is proved."""

    ruling: Ruling
    loaded: Loaded | None = None
    findings: Sequence[Finding] = ()

    @cached_property
    @budgeted(QUICK)
    def verdict(self) -> Verdict:
        if not self.loaded:
            return Verdict.invalid(self.ruling.diagnostics)
        try:
            return verdict_from(self.loaded.analysis, self.ruling)
        except DraftError as error:
            return Verdict.invalid(error.diagnostics)

    @property
    def analysis(self) -> Analysis | None:
        return self.loaded.analysis if self.loaded else None

    @property
    def answers(self) -> tuple[Magnitude, ...]:
        return tuple(Magnitude(f.value, f.question.kind, f.question.unit) for f in self.findings)

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(answer_text(finding.question, finding.value) for finding in self.findings)


@budgeted(QUICK)
def examine(reply: Source, problem: str | None = None) -> Attempt:
    try:
        loaded = load(reply)
        ruling = apply_rules(loaded.analysis, problem_for(loaded.draft, problem))
    except DraftError as error:
        return Attempt(Ruling("invalid", {}, error.diagnostics))
    return Attempt(ruling, loaded, loaded.analysis.findings if loaded.analysis.status == "solved" else ())
