from functools import cache
from typing import Any

from ...api.extras import needs_extra
from .sacrebleu_scores import sentence_score, sentence_signature


def score(prediction: str, reference: str) -> float:
    return sentence_score(_metric(), prediction, reference)


def signature() -> str:
    return sentence_signature(_metric())


@cache
def _metric() -> Any:
    with needs_extra("eval", "chrF"):
        from sacrebleu.metrics import CHRF
    # Without white space, the lengths "1 212" and "12 12" would be the same.
    return CHRF(whitespace=True)
