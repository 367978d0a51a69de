"""One reply, analysed once for both its verdict and its answers."""

from dataclasses import dataclass

from ..api.checking import verdict_without_figure
from ..api.loading import Loaded, Source, load
from ..api.solving import solve
from ..dsl import DraftError
from ..dsl.budget import QUICK, budgeted
from ..solver.analysis import Analysis
from ..solver.wording import answer_text
from ..verifier.results import Verdict
from .amounts import Amount, read_amounts


@dataclass(frozen=True)
class Attempt:
    """`loaded` is None where there is no figure. `answers` and their `texts` are empty unless all are proved."""

    verdict: Verdict
    loaded: Loaded | None = None
    answers: tuple[Amount, ...] = ()
    texts: tuple[str, ...] = ()

    @property
    def analysis(self) -> Analysis | None:
        return self.loaded.analysis if self.loaded else None


@budgeted(QUICK)
def examine(reply: Source, problem: str | None = None) -> Attempt:
    """Diagnostics are on the lines of the analysed draft, which for macros is their expansion."""
    try:
        loaded = load(reply)
        analysis = loaded.analysis
        verdict = loaded.verdict(problem)
    except DraftError as error:
        return _without_figure(reply, verdict_without_figure(error))
    findings = analysis.findings if analysis.status == "solved" else []
    answers = tuple(Amount(f.value, f.ask.kind, f.ask.unit) for f in findings)
    return Attempt(verdict, loaded, answers, tuple(answer_text(f.ask, f.value) for f in findings))


def _without_figure(reply: Source, verdict: Verdict) -> Attempt:
    # Macros may prove answers that no figure can show.
    texts = tuple(answer.text for answer in solve(reply).answers) if verdict.status == "undecided" else ()
    return Attempt(verdict, None, tuple(amount for text in texts for amount in read_amounts(text)), texts)
