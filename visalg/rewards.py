"""A reward for reinforcement learning, and its adapters for TRL and verl."""

import logging
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from ..dsl.limits import MAX_PROBLEM_CHARACTERS
from ..grading.assessment import Assessment, assess
from ..verifier.problem import read_problem
from .fields import USUAL_NAMES, Fields
from .messages import prompt_text, reply_text

_FLAWED = 0.5
_PER_MINOR_FAULT = 0.05
_SOUND_BUT_WRONG = 0.2
_OTHERS = {"looks_right": 0.4, "unparsable": 0.0}
_PARSES = 0.1


def reward(completion: object, problem: str | None = None, answer: object = None) -> float:
    """From 0 to 1, for a draft, a whole reply or chat messages. It never raises, and is safe in threads."""
    try:
        if (text := prompt_text(problem)) is None and problem is not None:
            _warn_once("twd.reward ignored a problem that is not text; pass a gold answer as answer=")
        return _worth(assess(reply_text(completion) or "", text, answer))
    except Exception as error:
        # One sample must not end a training run.
        _warn_once(f"twd.reward gave 0 to a completion that raised {type(error).__name__}")
        return 0.0


def trl_reward(completions: Sequence[object], prompts: Sequence[object] = (), **columns: Any) -> list[float]:
    """For `reward_funcs`. It reads the columns `problem` and `answer`, and without the first, the prompt."""
    lists = {name: values for name, values in columns.items() if isinstance(values, list)}
    rewards = []
    for at, completion in enumerate(completions):
        row = {name: values[at] for name, values in lists.items() if len(values) == len(completions)}
        problem = _problem_in(row) or _with_numbers(prompt_text(prompts[at]) if prompts else None)
        rewards.append(reward(completion, problem, _gold_in(row)))
    return rewards


def verl_reward(
    data_source: object, solution_str: str, ground_truth: object, extra_info: Mapping[str, Any] | None = None, **_: Any
) -> float:
    """For `custom_reward_function`. The problem is `problem` or `question` in `extra_info`."""
    return reward(solution_str, _problem_in(extra_info or {}), ground_truth)


def _worth(assessment: Assessment) -> float:
    verdict = assessment.attempt.verdict
    if assessment.outcome == "right":
        if not verdict.ok or assessment.objections:
            # Failed and undecided are worth the same, so that garbling a faulty label gains nothing.
            return _FLAWED
        return round(1 - _PER_MINOR_FAULT * sum(not holds for holds in verdict.criteria.values()), 2)
    if assessment.outcome == "unchecked":
        _warn_once("twd.reward found no number in a gold answer, so no completion for that problem counts as right")
    if assessment.outcome in ("wrong", "unchecked") and verdict.ok:
        return _SOUND_BUT_WRONG
    return _OTHERS.get(assessment.outcome, _PARSES)


def _problem_in(row: Mapping[str, Any]) -> str | None:
    return next(filter(None, (prompt_text(row.get(name)) for name in USUAL_NAMES["problem"])), None)


def _gold_in(row: Mapping[str, Any]) -> object:
    # TRL's own data sets keep the answer in `solution`.
    return row.get("solution") if (answer := Fields().answer_of(row)) is None else answer


def _with_numbers(prompt: str | None) -> str | None:
    """A prompt with no number, such as "Solve the problem in the image", is not the problem."""
    return prompt if prompt and len(prompt) <= MAX_PROBLEM_CHARACTERS and read_problem(prompt).stated else None


@cache
def _warn_once(message: str) -> None:
    logging.getLogger("twd").warning(message)
