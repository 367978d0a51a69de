"""One reply, analysed once for both its verdict and its answers."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..api.loader import Loaded, Source, load
from ..dsl import DraftError
from ..dsl.budget import QUICK, budgeted
from ..model.amount_texts import answer_text
from ..solver.analysis import Analysis
from ..solver.search import Finding
from ..verifier.verdict import Verdict
from .amounts import Magnitude


@dataclass(frozen=True)
class Attempt:
    """`loaded` is None for a reply with no valid draft. `findings` is empty unless every answer is proved."""

    verdict: Verdict
    loaded: Loaded | None = None
    findings: Sequence[Finding] = ()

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
        verdict = loaded.verdict(problem)
    except DraftError as error:
        return Attempt(Verdict.invalid(error.diagnostics))
    return Attempt(verdict, loaded, loaded.analysis.findings if loaded.analysis.status == "solved" else ())
