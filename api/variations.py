"""`vary`: the same problem with new numbers, each variant proved and judged afresh."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice
from random import Random
from typing import Any

from ..dsl import Draft, DraftError, TwdError, format_draft
from ..dsl.budget import THOROUGH, TooMuchWorkError, budgeted, current_budget, spend
from ..model.givens import Given
from ..readers.problems import ProblemText
from ..solver.solution import Answer
from ..variants.chooser import Choice, Structure, Variation
from ..variants.digits import numbers_in, renumbered, without
from ..variants.macro_template import MacroTemplate
from ..variants.plain_template import PlainTemplate
from .loader import load, shared
from .solutions import solve
from .verdicts import check

MAX_VARIANTS = 1_000
# How far a given may move, as a factor. The next is taken after so many attempts in a row bring nothing new.
_REACHES = (Fraction(3, 2), Fraction(2), Fraction(4))
_PATIENCE = 60
# Each variant that is found adds this to the budget, so that many can be asked for.
_STEPS_PER_VARIANT = 100_000


@dataclass(frozen=True)
class Variant:
    """`draft` is a whole draft, with its `PROBLEM` if the original has one."""

    draft: str
    problem: str | None
    answers: tuple[Answer, ...]

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"answers": [answer.to_dict() for answer in self.answers]}


@budgeted(THOROUGH)
def vary(draft: str | Draft, n: int = 1, *, seed: int = 0) -> tuple[Variant, ...]:
    """`n` different variants, or fewer where the numbers allow no more. The same seed gives the same variants.

    Raises `TwdError` for a draft that is unsound, or has no number that can safely change.
    """
    if not 1 <= n <= MAX_VARIANTS:
        raise TwdError(f"the number of variants must be from 1 to {MAX_VARIANTS:,}")
    loaded = load(draft)
    draft, verdict = loaded.draft, check(loaded)
    if not verdict.ok:
        raise DraftError(verdict.diagnostics, draft.source)
    template = MacroTemplate(loaded.analysis) if draft.macros else PlainTemplate(loaded.analysis)
    structure = replace(template.structure, varied=_followed_by_text(template.structure, draft.problem))
    if not structure.varied:
        written = "that the problem writes in digits, just where the draft has it" if draft.problem else "but 0 and 1"
        raise TwdError(f"cannot vary this draft: it has no amount {written}")
    found = _variants(template, structure, format_draft(draft), verdict.score or 0, Random(seed))
    variants: list[Variant] = []
    try:
        for variant in islice(found, n):
            variants.append(variant)
            current_budget().steps += _STEPS_PER_VARIANT
    except TooMuchWorkError:
        if not variants:
            raise TwdError("cannot vary this draft: no other numbers were found within the work limit") from None
    if not variants:
        raise TwdError("cannot vary this draft: no other numbers of a similar size keep it whole and positive")
    return tuple(variants)


def _variants(
    template: MacroTemplate | PlainTemplate, structure: Structure, original: str, least_score: float, random: Random
) -> Iterator[Variant]:
    """Different variants, the nearest to the original first."""
    seen = {original}
    for reach in _REACHES:
        variation, failures = Variation(structure, random, reach), 0
        while failures < _PATIENCE:
            choice, failures = variation.choose(), failures + 1
            if choice and (text := _written(template.filled(structure, choice), choice)) not in seen:
                seen.add(text)
                if variant := _proved(text, choice, least_score):
                    yield variant
                    failures = 0


def _followed_by_text(structure: Structure, text: str | None) -> set[Given]:
    """A number stays if the text could not follow it. 0 and 1 stay, as the words around them would have to change."""
    varied = {given for given in structure.varied if given.value not in (0, 1)}
    if not text:
        return varied
    written, used = numbers_in(text), Counter(given.value for given in varied)
    spend(2 * len(text) * len(used))
    # A number may also stand for a word, as 7 does for "a week". A currency sign alone converts to nothing.
    rest = {value: ProblemText(without(text, value).replace("$", "")) for value in used}
    return {g for g in varied if 0 < written[g.value] <= used[g.value] and not rest[g.value].supports(g.value)}


def _written(draft: Draft, choice: Choice) -> str:
    problems = tuple(replace(p, text=renumbered(p.text, choice.givens)) for p in draft.problems)
    return format_draft(replace(draft, problems=problems))


def _proved(text: str, choice: Choice, least_score: float) -> Variant | None:
    draft = shared(text)
    solution = solve(draft)
    if solution.status != "solved" or [answer.value for answer in solution.answers] != choice.answers:
        return None
    return (
        Variant(text, load(draft).draft.problem, solution.answers) if (check(draft).score or 0) >= least_score else None
    )
