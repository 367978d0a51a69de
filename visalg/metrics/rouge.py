import re
from functools import cache
from importlib.metadata import version
from typing import Any

from ...api.extras import needs_extra
from ...language import IDEOGRAPHS

_TOKEN = re.compile(rf"-?\d+(?:[./]\d+)?|[^\W\d{IDEOGRAPHS}]+|[^\s\"]")


class Tokenizer:
    """Signed numbers, words and single other characters. The library's own drops Chinese and minus signs."""

    def tokenize(self, text: str) -> list[str]:
        return _TOKEN.findall(text.lower())


def score(prediction: str, reference: str) -> float:
    return 100 * float(_scorer().score(reference, prediction)["rougeL"].fmeasure)


def signature() -> str:
    _scorer()
    return f"rouge-score|type:rougeL|measure:F1|case:lower|tok:twd|version:{version('rouge-score')}"


@cache
def _scorer() -> Any:
    with needs_extra("eval", "ROUGE-L"):
        from rouge_score.rouge_scorer import RougeScorer
    return RougeScorer(["rougeL"], tokenizer=Tokenizer())
