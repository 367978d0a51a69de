"""Sets a model judge's opinions beside the verifier's verdicts."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from statistics import StatisticsError, correlation, fmean
from typing import Any

from ..api.loader import drawn_draft
from ..api.verdicts import check
from ..drafting.chat import ChatModel, ModelError, UnavailableError
from ..drafting.judge import Opinion, judge
from ..dsl import DraftError, parse
from ..dsl.formatter import format_without_problem
from ..verifier.verdict import CRITICAL, DIMENSIONS, MINOR, Verdict
from .pairs import Pair
from .report import COLUMNS, summarise
from .samples import Sample
from .text_tables import format_table


@dataclass(frozen=True)
class Hearing:
    """A prediction with no figure has no `verdict`, and is not sent. `failure` says why there is no `opinion`."""

    verdict: Verdict | None = None
    opinion: Opinion | None = None
    failure: str | None = None

    def to_dict(self) -> dict[str, Any]:
        return {"model_judge": asdict(self.opinion) if self.opinion else None, "model_judge_failure": self.failure}


def hear(model: ChatModel, pair: Pair) -> Hearing:
    """The judge sees the plain draft alone, so that neither macros nor a reply's prose sway it."""
    try:
        draft = format_without_problem(drawn_draft(pair.prediction or ""))
    except DraftError:
        return Hearing()
    problem = pair.problem or parse(pair.reference).problem
    verdict = check(draft, problem)
    try:
        return Hearing(verdict, judge(model, draft, problem))
    except UnavailableError:
        raise
    except ModelError as error:
        return Hearing(verdict, failure=str(error))


def agreement(name: str, hearings: Sequence[Hearing], samples: Sequence[Sample]) -> dict[str, Any]:
    """A draft that the verifier leaves undecided is no disagreement, and is counted apart."""
    heard = [(h.verdict, h.opinion) for h in hearings if h.verdict and h.opinion]
    scores = [(verdict.score, opinion.score) for verdict, opinion in heard if verdict.score is not None]
    passes = Counter((ours > 0, its > 0) for ours, its in scores)
    marks = {key: [(v.criteria[key], o.criteria.get(key)) for v, o in heard] for key in CRITICAL + MINOR}
    return {
        "model": name,
        "compared": len(scores),
        "undecided": len(heard) - len(scores),
        "not_sent": sum(hearing.verdict is None for hearing in hearings),
        "failures": dict(Counter(hearing.failure for hearing in hearings if hearing.failure)),
        "pass_agreement": _agreeing(list(passes.elements())),
        "full_score_agreement": _agreeing([(ours == 1, its == 1) for ours, its in scores]),
        "kappa": _kappa(passes),
        "pearson": _pearson(scores),
        "only_judge_passes": passes[False, True],
        "only_verifier_passes": passes[True, False],
        "by_criterion": {key: _agreeing(pairs) for key, pairs in marks.items()},
        "scores": _table_scores(hearings, samples),
    }


def agreement_text(report: Mapping[str, Any]) -> str:
    def row(name: str, value: float | None, form: str = ".1%") -> list[str]:
        return [f"  {name}", "-" if value is None else format(value, form)]

    rows = [
        [f"{report['model']} as the judge"],
        *(row(COLUMNS[key], value, ".2f") for key, value in report["scores"].items()),
        [f"Its agreement with the verifier, on {report['compared']:,} drafts"],
        row("Pass or fail", report["pass_agreement"]),
        row("Full score or not", report["full_score_agreement"]),
        row("Cohen's kappa, of pass or fail", report["kappa"], ".2f"),
        row("Pearson's r, of scores", report["pearson"], ".2f"),
        row("Passed by the judge alone", report["only_judge_passes"], ","),
        row("Passed by the verifier alone", report["only_verifier_passes"], ","),
        *(row(key, value) for key, value in report["by_criterion"].items()),
    ]
    left_out = [f"{report['undecided']:,} that the verifier leaves undecided", f"{report['not_sent']:,} with no figure"]
    left_out += [f"{count:,} because {reason}" for reason, count in report["failures"].items()]
    return f"{format_table(rows)}\nNot compared: {'; '.join(left_out)}."


def _table_scores(hearings: Sequence[Hearing], samples: Sequence[Sample]) -> dict[str, float | None]:
    """The table's judged columns, with the model's ratings for ours. What has no figure still scores 0."""
    rated = []
    for hearing, sample in zip(hearings, samples, strict=True):
        ratings = hearing.opinion.dimensions if hearing.opinion else {}
        rated.append(
            replace(sample, scores=sample.scores | dict.fromkeys(DIMENSIONS) | ratings) if hearing.verdict else sample
        )
    scores, keys = summarise(rated, {})["all"]["scores"], (*DIMENSIONS, "judge", "overall")
    has_ratings = any(hearing.opinion and hearing.opinion.dimensions for hearing in hearings)
    return {key: scores[key] if has_ratings else None for key in keys}


def _agreeing(pairs: Sequence[tuple[bool | None, bool | None]]) -> float | None:
    same = [ours == its for ours, its in pairs if ours is not None and its is not None]
    return fmean(same) if same else None


def _kappa(passes: Counter[tuple[bool, bool]]) -> float | None:
    both, ours, its, neither = (passes[a, b] for a in (True, False) for b in (True, False))
    spread = (both + ours) * (ours + neither) + (both + its) * (its + neither)
    return 2 * (both * neither - ours * its) / spread if spread else None


def _pearson(scores: Sequence[tuple[float, float]]) -> float | None:
    with suppress(StatisticsError):
        return correlation([ours for ours, _ in scores], [its for _, its in scores])
    return None
