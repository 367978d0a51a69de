"""One problem of a set, and its rows in each of the set's formats."""

from dataclasses import dataclass
from typing import Any

from ...api.verdicts import check
from ...drafting.chat import asked, said
from ...drafting.instructions import PICTURED, Dialect, brief_prompt

Row = dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Example:
    """`draft` is plain. `reply` is what a model should learn to write, and `rejected` a reply that the filter refuses.

    `photo` is the problem's own image, if it came as one.
    """

    id: str = ""
    split: str = "train"
    problem: str
    answers: tuple[str, ...]
    draft: str
    macros: str = ""
    dialect: Dialect
    reply: str
    rejected: str | None = None
    language: str
    schema: str | None = None
    source: str
    wordings: tuple[str, ...] = ()
    photo: bytes | None = None

    def record(self) -> Row:
        verdict = check(self.draft)
        names = ("id", "source", "language", "problem", "answers", "draft", "macros", "wordings")
        row = {name: getattr(self, name) for name in names}
        return row | {"schema": self.schema or verdict.schema, "operations": verdict.operations}

    def chat(self, pictured: bool = False) -> Row:
        return {"id": self.id, "messages": [self._question(pictured), said(self.reply)]}

    def preference(self) -> Row | None:
        if not self.rejected:
            return None
        replies = {"chosen": [said(self.reply)], "rejected": [said(self.rejected)]}
        return {"id": self.id, "prompt": [self._question(False)], **replies}

    def _question(self, pictured: bool) -> Row:
        return asked(brief_prompt(PICTURED if pictured else self.problem, self.dialect))
