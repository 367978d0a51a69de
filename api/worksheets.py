"""`worksheet`: problems on printable pages, and their answer key."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..dsl import Diagnostic, Draft, DraftError, TwdError, error_at, language_of, require_choice
from ..dsl.budget import THOROUGH, budgeted, current_budget
from ..language import phrasebook
from ..model.formula_texts import with_school_signs
from ..render import Options, Style, Theme
from ..render.sheets import PAPERS, Block, Piece, Sheets
from ..solver.solution import Answer
from .images import scene_of
from .loader import Loaded, load
from .solutions import solve
from .verdicts import check

FIGURES = ("labelled", "blank", "none")
MAX_PROBLEMS = 500
_LEAST_ROOM_TO_DRAW, _MOST_ROOM_TO_DRAW = 170, 420
# Figures are printed below their size on screen, so that a page holds several.
_TASK_SCALE, _KEY_SCALE = 0.85, 0.7


class ProblemError(DraftError):
    """One of a worksheet's drafts cannot be used. `number` is its place among them, from 1."""

    def __init__(self, diagnostics: Iterable[Diagnostic], source: str = "", number: int = 1) -> None:
        super().__init__(diagnostics, source)
        self.number = number

    def __str__(self) -> str:
        return "\n".join(d.show(self.source, f"<problem {self.number}>") for d in self.diagnostics)


@dataclass(frozen=True)
class _Exercise:
    loaded: Loaded
    answers: tuple[Answer, ...]
    language: str


@budgeted(THOROUGH)
def worksheet(
    drafts: str | Draft | Iterable[str | Draft],
    figure: str = "labelled",
    *,
    key: bool = True,
    title: str | None = None,
    language: str | None = None,
    paper: str = "a4",
    style: Style = "boxes",
    theme: Theme = "mono",
) -> bytes:
    """A PDF. `figure` is `labelled`, `blank` for labels to fill in, or `none` for pupils to draw it.

    The key starts on a page of its own. Raises `TwdError` unless every draft is proved and sound.
    """
    require_choice("figure", figure, FIGURES)
    require_choice("paper", paper, tuple(PAPERS))
    shown, solved = Options(style, theme, blank_labels=figure == "blank"), Options(style, theme)
    drafts = [drafts] if isinstance(drafts, str | Draft) else list(drafts)
    if not 1 <= len(drafts) <= MAX_PROBLEMS:
        raise TwdError(f"a worksheet takes from 1 to {MAX_PROBLEMS} problems")
    current_budget().steps *= len(drafts)
    exercises = [_exercise(draft, number, figure, language) for number, draft in enumerate(drafts, start=1)]
    words, sheets = phrasebook(exercises[0].language, "labels"), Sheets(paper)
    title = title or words("worksheet")
    numbered = [(f"{number}.", exercise) for number, exercise in enumerate(exercises, start=1)]
    sheets.add_section(title, words("pupil"), [_task(sheets, *entry, figure, shown) for entry in numbered])
    if key:
        sheets.add_section(title, words("key"), [_solution(sheets, *entry, solved) for entry in numbered])
    return sheets.to_pdf(title)


@budgeted(THOROUGH)
def _exercise(source: str | Draft, number: int, figure: str, language: str | None) -> _Exercise:
    try:
        loaded = load(source)
        draft = loaded.draft
        if not (verdict := check(loaded)).ok:
            raise DraftError(verdict.diagnostics, draft.source)
        if figure != "labelled" and not draft.problem:
            raise DraftError([error_at(None, "no-problem")], draft.source)
        # Laid out here, so that a draft with no figure is reported by its number.
        loaded.figure(language)
        return _Exercise(loaded, solve(loaded).answers, language_of(draft, language))
    except DraftError as error:
        raise ProblemError(error.diagnostics, error.source, number) from None


def _task(sheets: Sheets, number: str, exercise: _Exercise, figure: str, options: Options) -> Block:
    words, drawn = (
        phrasebook(exercise.language, "labels"),
        sheets.figure(scene_of(exercise.loaded, options, language=exercise.language), _TASK_SCALE),
    )
    if figure == "none":
        drawn = Piece(None, min(max(drawn.height, _LEAST_ROOM_TO_DRAW), _MOST_ROOM_TO_DRAW))
    blanks = words("answer", answers="; ".join(["_" * 18] * len(exercise.answers)))
    return [*sheets.text(exercise.loaded.draft.problem or words("read_figure"), number), drawn, *sheets.text(blanks)]


def _solution(sheets: Sheets, number: str, exercise: _Exercise, options: Options) -> Block:
    sums = [f"{with_school_signs(answer.formula)} = {answer.text}" for answer in exercise.answers]
    return [
        *sheets.text("\n".join(sums), number),
        sheets.figure(scene_of(exercise.loaded, options, answers=True, language=exercise.language), _KEY_SCALE),
    ]
