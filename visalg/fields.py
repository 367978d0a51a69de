"""Finds the reply, the problem and the gold answer among a record's fields, by one rule for every command."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import isnan

from ..dsl import TwdError
from ..dsl.limits import MAX_CHECKED_CHARACTERS
from ..grading.amounts import WorkedSolution
from ..readers.problems import read_problem
from ..verifier.schemas import SCHEMAS
from .chat_texts import prompt_text, reply_text, user_turns
from .columns import Record, columns_of, folded, key_for, value_in

USUAL_NAMES = {
    "reply": ("reply", "prediction", "completion", "response", "output", "draft", "messages", "conversations"),
    "problem": ("problem", "question", "extra_info.problem", "extra_info.question"),
    "answer": (
        *("answer", "answers", "gold", "ground_truth", "reward_model.ground_truth", "gts"),
        *("gold_answer", "final_answer", "expected_answer", "solution"),
    ),
}
# Where a prompt may be. Alpaca's is in two columns.
_PROMPT_NAMES = (("prompt",), ("instruction", "input"), ("query",), ("messages",), ("conversations",))
_ABSENT = object()


@dataclass(frozen=True)
class Fields:
    """Each is a field's name, with dots for nested ones, or None for the first usual name that a record has.

    The methods raise `TwdError` for a record that lacks a named field, or has the wrong kind of value in it.
    """

    reply: str | None = None
    problem: str | None = None
    answer: str | None = None

    def reply_of(self, record: Record) -> str:
        values = [_named(record, self.reply)] if self.reply else _values(record, USUAL_NAMES["reply"])
        if (value := next((value for value in values if value is not None), None)) is None:
            raise TwdError(f"it has no reply in {self.reply or ', '.join(USUAL_NAMES['reply'])}; {columns_of(record)}")
        if (text := reply_text(value)) is None:
            raise TwdError("its reply is neither text nor chat messages with one from the assistant")
        return text

    def repaired_reply_of(self, record: Record) -> str:
        """The reply that `twd filter --fix` kept, unless a field is named."""
        fixed = None if self.reply else record.get("twd_fixed")
        return fixed if isinstance(fixed, str) else self.reply_of(record)

    def problem_of(self, record: Record) -> str | None:
        """The problem's own column if that states a number, and else a prompt that sets a problem."""
        if self.problem:
            return _problem_text(_named(record, self.problem))
        text = _problem_text(self._first(record, "problem"))
        # SVAMP and ASDiv keep the story apart from its question.
        if text and isinstance(body := value_in(record, "body"), str) and body.strip() not in text:
            text = f"{body.strip()} {text}"
        if text and (len(text) > MAX_CHECKED_CHARACTERS or read_problem(text).stated):
            return text
        return next(filter(_sets_a_problem, _prompts(record)), text)

    def answer_of(self, record: Record) -> object:
        answer = _named(record, self.answer) if self.answer else self._first(record, "answer")
        is_worked = isinstance(answer, str) and not is_blank(answer) and answer is value_in(record, "solution")
        return WorkedSolution(answer) if is_worked else answer

    def _first(self, record: Record, kind: str) -> object:
        """The first usual field that is not blank. One that is named as the reply holds nothing else."""
        names = tuple(name for name in USUAL_NAMES[kind] if name != folded(self.reply or ""))
        return next((value for value in _values(record, names) if not is_blank(value)), None)


def is_blank(value: object) -> bool:
    """Whether a cell is empty: None, a text of spaces, or the NaN that tables hold for a missing value."""
    return (
        value is None or (isinstance(value, str) and not value.strip()) or (isinstance(value, float) and isnan(value))
    )


def stated_schema(record: Record) -> str | None:
    """The record's own `schema`, known by its first word: "rate" and "Rate & Percentage" are one."""
    stated = str(value_in(record, "schema")).lower()
    return next((schema for schema in SCHEMAS if stated.startswith(schema.partition("_")[0])), None)


def _problem_text(value: object) -> str | None:
    if (text := prompt_text(value)) is None and value is not None:
        raise TwdError("its problem is neither text nor chat messages with one from the user")
    return text


def _prompts(record: Record) -> Iterator[str]:
    """The texts that may hold the problem, likeliest first.

    A chat's is all that the user said, since the last turn may be the problem or only a remark on a draft.
    """
    for names in _PROMPT_NAMES:
        yield "\n".join(turn for value in _values(record, names) for turn in reversed(list(user_turns(value))))


def _sets_a_problem(prompt: str) -> bool:
    """Whether it has two numbers, or one and a question, as "Solve the problem in the image in 3 steps" has not.

    A text that is too long to read counts, so that it is refused and not passed over.
    """
    if not prompt or len(prompt) > MAX_CHECKED_CHARACTERS:
        return bool(prompt)
    problem = read_problem(prompt)
    return len(problem.stated) >= (1 if problem.asks else 2)


def _values(record: Record, names: tuple[str, ...]) -> Iterator[object]:
    return (value for name in names if (value := _at_path(record, name)) is not _ABSENT)


def _named(record: Record, name: str) -> object:
    if (value := _at_path(record, name)) is _ABSENT:
        raise TwdError(f'it has no field "{name}"; {columns_of(record)}')
    return value


def _at_path(record: Record, name: str) -> object:
    if (key := key_for(record, name)) is not None:
        return record[key]
    outer, dot, inner = name.partition(".")
    nested = value_in(record, outer) if dot else None
    return _at_path(nested, inner) if isinstance(nested, Mapping) else _ABSENT
