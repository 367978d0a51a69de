"""The paper's Table 2, from the scores of single predictions."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from importlib.metadata import version
from statistics import fmean
from typing import Any

from ..verifier.verdict import DIMENSIONS
from . import canvas
from .metrics import composite
from .samples import IMAGE_METRICS, TEXT_METRICS, Sample
from .text_tables import SCHEMA_NAMES, format_table

Row = dict[str, float | None]
COLUMNS = {
    "bleu": "BLEU",
    "rouge_l": "ROUGE-L",
    "chrf": "chrF",
    "lpips": "LPIPS",
    "ssim": "SSIM",
    "psnr": "PSNR",
    **dict(zip(DIMENSIONS, ("Align", "Cover", "Num", "Norm", "Leak"), strict=True)),
    "judge": "Avg.",
    "overall": "Overall",
    "accuracy": "Answer",
}
_STATUSES = ("ok", "failed", "undecided", "unparsable", "no_figure", "missing")


def signatures() -> dict[str, str]:
    """The settings of all but LPIPS. Raises `MissingExtraError` before any work is done."""
    return {name: metric.signature() for name, metric in (TEXT_METRICS | IMAGE_METRICS).items()} | {
        "judge": f"twd check, not a model|open scores left out|version:{version('thinking-with-drafting')}",
        "overall": composite.signature(),
        "images": canvas.SIGNATURE,
    }


def summarise(samples: Sequence[Sample], settings: Mapping[str, str]) -> dict[str, Any]:
    groups = {schema: [sample for sample in samples if sample.schema == schema] for schema in SCHEMA_NAMES}
    return {
        "all": _summary(samples),
        "by_schema": {schema: _summary(group) for schema, group in groups.items() if group},
        "settings": dict(settings),
    }


def report_text(report: Mapping[str, Any]) -> str:
    whole = report["all"]
    named = [("All", whole), *((f"  {SCHEMA_NAMES[key]}", group) for key, group in report["by_schema"].items())]
    rows = [["", "N", *COLUMNS.values()]]
    rows += [_cells(name, group["count"], group["scores"]) for name, group in named]
    rows.append(_cells("A blank image", whole["count"], whole["blank"]))
    counts = ", ".join(f"{count:,} {status.replace('_', ' ')}" for status, count in whole["statuses"].items())
    notes = [
        f"Predictions: {counts}. The last three kinds score 0, and 100 in LPIPS, where lower is better.",
        f"Answer is the share proved right, of the {whole['with_gold']:,} that have a gold answer.",
    ]
    settings = [f"{COLUMNS.get(key, key.title())}: {setting}" for key, setting in report["settings"].items()]
    return "\n\n".join([format_table(rows), "\n".join(notes), "\n".join(settings)])


def _summary(samples: Sequence[Sample]) -> dict[str, Any]:
    scores = _means([sample.scores for sample in samples], COLUMNS)
    dimensions = [score for name in DIMENSIONS if (score := scores[name]) is not None]
    if len(dimensions) == len(DIMENSIONS):
        judge = scores["judge"] = composite.judge_average(dimensions)
        scores["overall"] = composite.score(scores["chrf"] or 0, scores["ssim"] or 0, judge)
    statuses = Counter(sample.status for sample in samples)
    return {
        "count": len(samples),
        "with_gold": sum(sample.scores["accuracy"] is not None for sample in samples),
        "statuses": {status: statuses[status] for status in _STATUSES},
        "scores": scores,
        "blank": _means([sample.blank for sample in samples], ("lpips", *IMAGE_METRICS)),
    }


def _means(rows: Sequence[Row], names: Iterable[str]) -> Row:
    columns = {name: [score for row in rows if (score := row.get(name)) is not None] for name in names}
    return {name: fmean(scores) if scores else None for name, scores in columns.items()}


def _cells(name: str, count: int, scores: Row) -> list[str]:
    return [name, f"{count:,}", *("-" if (score := scores.get(key)) is None else f"{score:.2f}" for key in COLUMNS)]
