"""Gives each reference its prediction."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from ..dsl import TwdError
from .columns import Record, columns_of, value_in
from .fields import Fields, stated_schema

# A reference set may also hold what some model replied.
_REFERENCE_NAMES = ("reference", "twd_fixed", "draft")


@dataclass(frozen=True)
class Pair:
    """`prediction` is None where there is none."""

    name: str
    prediction: str | None
    reference: str
    problem: str | None = None
    answer: object = None
    schema: str | None = None


def pair_up(
    predictions: Sequence[Record], references: Sequence[Record], predicted: Fields, wanted: Fields
) -> list[Pair]:
    """By `id`, or in order where a file has none. Raises `TwdError` rather than guess which go together."""
    if not references:
        raise TwdError("there are no references")
    if all(any(value_in(record, "id") is not None for record in records) for records in (predictions, references)):
        replies, drafts = _by_id(predictions, "prediction"), _by_id(references, "reference")
        if strays := [name for name in replies if name not in drafts]:
            raise TwdError(f"prediction {strays[0]} has no reference ({len(strays):,} in all)")
    elif len(predictions) == len(references):
        replies, drafts = ({str(n): r for n, r in enumerate(records, 1)} for records in (predictions, references))
    else:
        counts = f"{len(predictions):,} predictions and {len(references):,} references"
        raise TwdError(f'{counts} cannot be paired in order; give both an "id"')
    pairs = [_pair(name, replies.get(name), record, predicted, wanted) for name, record in drafts.items()]
    if all(pair.prediction is None for pair in pairs):
        seen = f"; in the first, {columns_of(predictions[0])}" if predictions else ""
        raise TwdError(f"no prediction has a reply; name its field with --reply-field{seen}")
    return pairs


def _by_id(records: Sequence[Record], kind: str) -> dict[str, Record]:
    found: dict[str, Record] = {}
    for number, record in enumerate(records, start=1):
        if (name := value_in(record, "id")) is None:
            raise TwdError(f'{kind} number {number} has no "id", though others have')
        key = name if isinstance(name, str) else json.dumps(name)
        if found.setdefault(key, record) is not record:
            raise TwdError(f"two {kind}s have the id {key}")
    return found


def _pair(name: str, prediction: Record | None, reference: Record, predicted: Fields, wanted: Fields) -> Pair:
    try:
        reply = predicted.reply_of(prediction or {})
    except TwdError:
        reply = None
    field = wanted.reply or next((usual for usual in _REFERENCE_NAMES if value_in(reference, usual)), None)
    try:
        draft = Fields(field).reply_of(reference)
        problem, answer = wanted.problem_of(reference), wanted.answer_of(reference)
    except TwdError as error:
        raise TwdError(f"reference {name}: {error}") from None
    return Pair(name, reply, draft, problem, answer, stated_schema(reference))
