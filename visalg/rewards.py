"""A reward for reinforcement learning, and its adapters for TRL and verl."""

import logging
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from ..dsl import TwdError
from ..dsl.diagnostics import printable
from ..grading.amounts import read_gold
from ..grading.assessment import Assessment, assess
from ..readers.problems import read_problem
from .chat_texts import prompt_text, reply_text
from .columns import Record, columns_of
from .fields import Fields, is_blank

_FLAWED = 0.5
_PER_MINOR_FAULT = 0.05
_SOUND_BUT_WRONG = 0.2
_OTHERS = {"looks_right": 0.4, "unparsable": 0.0}
_PARSES = 0.1


class Unscored(float):
    """What `reward` returns where twd failed, through no fault of the completion. As a number it is 0."""


def reward(completion: object, problem: str | None = None, answer: object = None) -> float:
    """From 0 to 1, for a draft, a whole reply or chat messages. It never raises, and is safe in threads.

    If twd itself fails, the result is an `Unscored`, and the `twd` logger gets a warning.
    """
    if (text := prompt_text(problem)) is None and problem is not None:
        _warn_once("twd.reward ignored a problem that is not text; pass a gold answer as answer=")
    assessment = _assessed(completion, text, answer)
    return _worth(assessment) if assessment else Unscored()


def trl_reward(
    completions: Sequence[object],
    prompts: Sequence[object] = (),
    *,
    problem_field: str | None = None,
    answer_field: str | None = None,
    require_problem: bool = True,
    require_answer: bool = True,
    **columns: Any,
) -> list[float | None]:
    """For `reward_funcs`. A completion on which twd fails gets None, which TRL leaves out.

    Raises `TwdError` for a row that lacks a problem or a gold answer that is required.
    """
    columns |= {"prompt": prompts}
    lists = {name: cells for name, cells in columns.items() if isinstance(cells, list | tuple)}
    fields, rewards = Fields(None, problem_field, answer_field), list[float | None]()
    for at, completion in enumerate(completions):
        row = {name: cells[at] for name, cells in lists.items() if len(cells) == len(completions)}
        assessment = _assessed(completion, *_task_in(row, fields, require_problem, require_answer))
        rewards.append(_worth(assessment) if assessment else None)
    return rewards


def verl_reward(
    data_source: object,
    solution_str: str,
    ground_truth: object,
    extra_info: Mapping[str, Any] | None = None,
    *,
    problem_field: str | None = None,
    answer_field: str | None = None,
    require_problem: bool = True,
    require_answer: bool = True,
    **_: Any,
) -> dict[str, float]:
    """For `custom_reward_function`: the `score`, `acc` for a right answer, and `twd_error` where twd failed.

    The problem is in `extra_info`. Raises `TwdError` if a problem or a gold answer that is required is missing.
    """
    row = {**(extra_info or {}), "ground_truth": ground_truth}
    fields = Fields(None, problem_field, answer_field or (None if is_blank(ground_truth) else "ground_truth"))
    if not (assessment := _assessed(solution_str, *_task_in(row, fields, require_problem, require_answer))):
        return {"score": 0.0, "acc": 0.0, "twd_error": 1.0}
    return {"score": _worth(assessment), "acc": float(assessment.outcome == "right"), "twd_error": 0.0}


def _task_in(row: Record, fields: Fields, require_problem: bool, require_answer: bool) -> tuple[str | None, object]:
    """The row's problem and gold answer. Without either, wrong drafts could earn full marks."""
    try:
        problem, answer = fields.problem_of(row), fields.answer_of(row)
    except TwdError as error:
        raise TwdError(f"twd cannot grade a row: {error}") from None
    for kind, is_missing in (
        ("problem", require_problem and is_blank(problem)),
        ("answer", require_answer and read_gold(answer) is None),
    ):
        if is_missing:
            raise TwdError(
                f"twd found no {kind} to grade against in a row; {columns_of(row)}. "
                f"Name it with {kind}_field=, or pass require_{kind}=False if there is none"
            )
    return problem, answer


def _assessed(completion: object, problem: str | None, answer: object) -> Assessment | None:
    """None if twd fails, since one sample must not end a training run."""
    try:
        if problem:
            # A problem that is too long raises here, and so is not held against the draft.
            read_problem(problem)
        return assess(reply_text(completion) or "", problem, answer)
    except Exception as error:
        reason = printable(str(error))[:200]
        logging.getLogger("twd").warning("twd could not score a completion: %s: %s", type(error).__name__, reason)
        return None


def _worth(assessment: Assessment) -> float:
    ruling = assessment.attempt.ruling
    if assessment.outcome == "right":
        if ruling.status != "ok" or assessment.objections:
            # Failed and undecided are worth the same, so that garbling a faulty label gains nothing.
            return _FLAWED
        return round(1 - _PER_MINOR_FAULT * sum(not holds for holds in ruling.criteria.values()), 2)
    if assessment.outcome == "unchecked":
        _warn_once("twd.reward found no number in a gold answer, so no completion for that problem counts as right")
    if assessment.outcome in ("wrong", "unchecked") and ruling.status == "ok":
        return _SOUND_BUT_WRONG
    return _OTHERS.get(assessment.outcome, _PARSES)


@cache
def _warn_once(message: str) -> None:
    logging.getLogger("twd").warning(message)
