"""Scores one draft with a metric of sacreBLEU."""

from typing import Any


def sentence_score(metric: Any, prediction: str, reference: str) -> float:
    return float(metric.sentence_score(prediction, [reference]).score)


def sentence_signature(metric: Any) -> str:
    # It knows its number of references only once it has scored.
    sentence_score(metric, "HL", "HL")
    return f"sacrebleu|level:sentence|{metric.get_signature()}"
