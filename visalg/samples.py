"""Scores one prediction against its reference."""

from dataclasses import dataclass, replace
from typing import Any

from PIL.Image import Image

from ..api.loader import drawn_draft, drawn_if_possible, load
from ..dsl import Draft, DraftError, TwdError
from ..dsl.formatter import format_without_problem
from ..grading.amounts import read_gold
from ..grading.assessment import assess_against
from ..grading.attempt import examine
from ..verifier.verdict import DIMENSIONS
from . import canvas
from .metrics import bleu, chrf, lpips, psnr, rouge, ssim
from .pairs import Pair

TEXT_METRICS = {"bleu": bleu, "rouge_l": rouge, "chrf": chrf}
IMAGE_METRICS = {"ssim": ssim, "psnr": psnr}


@dataclass(frozen=True)
class Sample:
    """`status` is the verdict's, or `missing`, `unparsable` or `no_figure`. A score is None where it is left open.

    `blank` is what an empty image scores. `pictures` are the prediction's and the reference's, for `with_lpips`.
    """

    name: str
    schema: str
    status: str
    scores: dict[str, float | None]
    blank: dict[str, float | None]
    pictures: tuple[Image | None, Image] | None = None

    def to_dict(self) -> dict[str, Any]:
        return {"id": self.name, "schema": self.schema, "status": self.status, **self.scores}


def score_pair(pair: Pair, keep_pictures: bool = False) -> Sample:
    """Raises `TwdError` if the reference has no figure."""
    try:
        reference = load(pair.reference)
        reference_figure = drawn_draft(reference)
    except DraftError as error:
        raise TwdError(f"its reference has no figure: {error.diagnostics[0].message}") from None
    problem = pair.problem or reference.draft.problem
    known = examine(reference)
    gold = read_gold(pair.answer) or known.answers
    assessment = assess_against(pair.prediction or "", problem, gold or None)
    verdict, loaded = assessment.attempt.verdict, assessment.attempt.loaded
    status = "missing" if pair.prediction is None else "unparsable" if verdict.status == "invalid" else "no_figure"
    scores: dict[str, float | None] = dict.fromkeys([*TEXT_METRICS, *IMAGE_METRICS, *DIMENSIONS], 0.0)
    wanted, drawn = canvas.picture(reference_figure), None
    if figure := drawn_if_possible(loaded):
        status, drawn = verdict.status, canvas.picture(figure)
        texts = _code(figure), _code(reference_figure)
        scores |= {name: metric.score(*texts) for name, metric in TEXT_METRICS.items()}
        scores |= _image_scores(drawn, wanted) | verdict.dimensions
    scores["accuracy"] = 100.0 * (assessment.outcome == "right") if gold else None
    schema = pair.schema or known.verdict.schema or "unknown"
    blank = _image_scores(canvas.blank(), wanted)
    return Sample(pair.name, schema, status, scores, blank, (drawn, wanted) if keep_pictures else None)


def with_lpips(sample: Sample) -> Sample:
    """Apart from the rest, so that one process holds the network however many workers there are."""
    assert sample.pictures
    drawn, wanted = sample.pictures
    scores = sample.scores | {"lpips": lpips.score(drawn, wanted) if drawn else lpips.WORST}
    return replace(
        sample, scores=scores, blank=sample.blank | {"lpips": lpips.score(canvas.blank(), wanted)}, pictures=None
    )


def _code(draft: Draft) -> str:
    """Comments, spacing and a copied problem text are no part of the figure."""
    return format_without_problem(draft).rstrip()


def _image_scores(drawn: Image, wanted: Image) -> dict[str, float | None]:
    return {name: metric.score(drawn, wanted) for name, metric in IMAGE_METRICS.items()}
