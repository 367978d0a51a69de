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
    with needs_extra("eval", "BLEU"):
        from sacrebleu.metrics import BLEU
    # The default tokenizer takes a whole Chinese label for one word.
    return BLEU(tokenize="zh", effective_order=True)
