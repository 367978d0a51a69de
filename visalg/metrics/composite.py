"""The paper's two averages."""

from collections.abc import Iterable
from statistics import fmean


def judge_average(dimensions: Iterable[float]) -> float:
    """From five scores between 0 and 1 to one between 0 and 100."""
    return 100 * fmean(dimensions)


def score(chrf: float, ssim: float, judge: float) -> float:
    return fmean((chrf, ssim, judge))


def signature() -> str:
    return "(chrF + SSIM + Avg.) / 3"
