"""The paper's loop: draft, check and draw, refine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from ..api.images import picture_of
from ..dsl import TwdError, require_choice
from ..dsl.limits import MAX_PROBLEM_CHARACTERS
from .chat import ChatMessage, ChatModel, ModelError, RefusedError, UnavailableError, asked, said
from .client import Client
from .instructions import DIALECTS, PICTURED, Dialect, brief_prompt, drafting_prompt, fenced, prompt
from .ocr import read_photo
from .photos import prepared
from .review import findings, review
from .rounds import Result, Round

ROUNDS = 3


def ask(
    problem: str | bytes,
    model: str | ChatModel | None = None,
    *,
    dialect: Dialect = "macros",
    rounds: int = ROUNDS,
    ocr: bool = False,
    brief: bool = False,
) -> Result:
    """Has a model draft a problem, given as text or as an image file's bytes, and proves the answer.

    `model` is by default the one that `TWD_MODEL` names. Raises `TwdError`.
    """
    if not isinstance(problem, str | bytes):
        raise TwdError(f"expected a problem's text or an image's bytes, not {type(problem).__name__}")
    client = Client(model) if model is None or isinstance(model, str) else model
    drafter = Drafter(client, dialect, rounds, ocr, brief)
    return drafter.run(problem) if isinstance(problem, str) else drafter.run(photo=prepared(problem))


@dataclass(frozen=True)
class Drafter:
    """`brief` sends the short prompt of the training sets. Without `mend`, the model must correct its own geometry."""

    model: ChatModel
    dialect: Dialect = "macros"
    rounds: int = ROUNDS
    ocr: bool = False
    brief: bool = False
    mend: bool = True

    def __post_init__(self) -> None:
        require_choice("dialect", self.dialect, DIALECTS)
        if self.rounds < 1:
            raise TwdError("there must be at least one round")

    def run(self, text: str = "", photo: bytes | None = None, on_read: Callable[[str], None] | None = None) -> Result:
        """`photo` is a prepared one. It is transcribed if there is no `text`, and `on_read` gets that at once."""
        reader: Literal["model", "ocr"] | None = None
        if photo and not text.strip():
            reader, text = ("ocr", read_photo(photo)) if self.ocr else ("model", self._transcribed(photo))
        problem = text.encode(errors="replace").decode().strip()
        if not problem:
            raise TwdError("no text was found in the image" if photo else "the problem is empty")
        if len(problem) > MAX_PROBLEM_CHARACTERS:
            raise TwdError(f"a problem may have at most {MAX_PROBLEM_CHARACTERS:,} characters")
        if reader and on_read:
            on_read(problem)
        opening, rounds = self._opening(problem, None if self.ocr else photo), list[Round]()
        while len(rounds) < self.rounds and not _is_settled(rounds):
            try:
                reply = self._refined(opening, rounds[-1]) if rounds else self.model.reply([opening])
            except ModelError as error:
                if not any(found.answers for found in rounds):
                    raise
                return Result(problem, tuple(rounds), reader, str(error))
            rounds.append(review(reply, problem, self.mend))
        return Result(problem, tuple(rounds), reader)

    def _transcribed(self, photo: bytes) -> str:
        try:
            return self.model.reply([asked(prompt("transcribe"), photo)])
        except UnavailableError:
            raise
        except RefusedError as error:
            raise RefusedError(f"{error}. If the model takes no images, use --ocr") from None

    def _opening(self, problem: str, photo: bytes | None) -> ChatMessage:
        if self.brief:
            return asked(brief_prompt(PICTURED if photo else problem, self.dialect), photo)
        return asked(drafting_prompt(problem, self.dialect), photo)

    def _refined(self, opening: ChatMessage, last: Round) -> str:
        """Only the last round is sent back, so that the context does not grow."""
        request = prompt("refine", draft=fenced(last.draft), findings=findings(last))
        figure = picture_of(last.draft)
        return self.model.reply([opening, said(last.reply), asked(request)], figure)


def _is_settled(rounds: Sequence[Round]) -> bool:
    """A mere doubt earns one second look. A model that repeats its draft has no more to offer."""
    if not rounds:
        return False
    last = rounds[-1]
    if last.repairs or any(last.draft == earlier.draft for earlier in rounds[:-1]):
        return True
    in_doubt = len(rounds) == 1 and (last.differs or last.omitted_numbers > 0)
    return bool(last.answers) and last.verdict.score == 1 and not in_doubt
