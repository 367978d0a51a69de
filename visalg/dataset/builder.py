"""The paper's data pipeline for one problem: draft, refine and filter."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from ...api.expansions import expand
from ...api.extras import MissingExtraError
from ...api.solutions import solve
from ...drafting.chat import ModelError, UnavailableError
from ...drafting.instructions import fenced
from ...drafting.loop import Drafter
from ...drafting.photos import read_image
from ...drafting.review import draft_in
from ...drafting.rounds import Result, best_of
from ...dsl import TwdError, parse
from ..columns import Record, columns_of, value_in
from ..fields import Fields, stated_schema
from ..piles import MODEL_ERROR, Decision, Filter
from .example import Example, Row
from .folder import SPLITS
from .spoiled_drafts import is_faulty, spoil

_ANALYSIS = re.compile(r"^[#*\s]*Analysis\b", re.MULTILINE)


@dataclass(frozen=True)
class Built:
    """`example` is set for what is kept, and has no photo yet. `row` is what the other piles hold."""

    decision: Decision
    row: Row
    example: Example | None = None
    image: Path | None = None

    def with_photo(self) -> Example:
        """Read again only now, so that a large set's photos are never all in memory."""
        assert self.example
        return replace(self.example, photo=read_image(self.image) if self.image else None)


@dataclass(frozen=True)
class Pipeline:
    """Images are found from `folder`. `source` names the model. The model never sees a gold answer."""

    drafter: Drafter
    sieve: Filter
    fields: Fields
    folder: Path
    source: str
    image_field: str = "image"
    test_share: float = 0.08

    def __post_init__(self) -> None:
        if not 0 <= self.test_share <= 1:
            raise TwdError("the test share must be from 0 to 1")

    def build(self, record: Record) -> Built:
        """The record has an `id`. Raises only what would fail every other record too."""
        try:
            text, answer = self.fields.problem_of(record), self.fields.answer_of(record)
            image = self._image(record)
            if not image and not (text or "").strip():
                raise TwdError(f"it has no problem and no image; {columns_of(record)}")
            result = self.drafter.run(text or "", read_image(image) if image else None)
            decisions = [
                self.sieve.decide({"reply": found.reply, "problem": result.problem, "answer": answer})
                for found in result.rounds
            ]
            kept = [found for found, judged in zip(result.rounds, decisions, strict=True) if judged.pile == "kept"]
            at = result.rounds.index(best_of(kept)) if kept else len(decisions) - 1
            if decisions[at].pile != "kept" and result.interruption:
                raise ModelError(result.interruption)
        except (UnavailableError, MissingExtraError):
            raise
        except ModelError as error:
            return Built(Decision("undecided", {MODEL_ERROR: str(error)}), dict(record))
        except TwdError as error:
            return Built(Decision("rejected", {"bad-record": str(error)}), dict(record))
        decision = decisions[at]
        if decision.pile != "kept":
            return Built(decision, {**record, "problem": result.problem, "reply": result.rounds[at].reply})
        return Built(decision, {}, self._example(record, result, at, decision), image)

    def copy_numbers(self, records: Sequence[Record]) -> list[int]:
        """For each record, how many earlier ones set the same problem."""
        seen: Counter[object] = Counter()
        numbers = []
        for record in records:
            task = None
            # `build` reports a record that cannot be read.
            with suppress(TwdError):
                task = (self.fields.problem_of(record) or "").strip(), self._image(record)
            numbers.append(seen[task])
            seen[task] += 1
        return numbers

    def _image(self, record: Record) -> Path | None:
        if not isinstance(name := value_in(record, self.image_field) or "", str):
            raise TwdError(f'its "{self.image_field}" is not the path of an image')
        return self.folder / name if name else None

    def _example(self, record: Record, result: Result, at: int, decision: Decision) -> Example:
        written = draft_in(decision.fixed or result.rounds[at].reply)
        reply, problem = _lesson(decision.fixed or result.rounds[at].reply), result.problem
        answers, has_macros = tuple(str(answer.value) for answer in solve(written).answers), bool(parse(written).macros)
        # A slip that the model really made teaches more than one that we make up.
        slips = [_lesson(found.reply) for found in result.rounds if is_faulty(found.draft, problem, answers)]
        if not slips and (spoiled := spoil(written, problem, answers, Random(problem))):
            slips = [reply.replace(written.strip(), spoiled) if written.strip() in reply else fenced(spoiled)]
        # By its text, so that a problem stays in its split as the set grows, and copies share one.
        drawn = "test" if Random(problem).random() < self.test_share else "train"
        stated = str(value_in(record, "split")).strip().lower()
        return Example(
            id=str(record["id"]),
            split=stated if stated in SPLITS else drawn,
            problem=problem,
            answers=answers,
            draft=expand(written),
            macros=written if has_macros else "",
            dialect="macros" if has_macros else "plain",
            reply=reply,
            rejected=slips[0] if slips else None,
            language=decision.language or "",
            schema=stated_schema(record),
            source=self.source,
        )


def _lesson(reply: str) -> str:
    """A reply as a first one would be, without the audit of an earlier draft."""
    starts = [found.start() for found in _ANALYSIS.finditer(reply)]
    lesson = reply[starts[-1] :].strip() if starts else ""
    return lesson if draft_in(lesson) == draft_in(reply) else fenced(draft_in(reply))
