"""Judges one reply against the problem, and words what the model should hear about it."""

import re
from collections import Counter
from dataclasses import replace

from ..api.fixes import fix
from ..api.loader import load
from ..api.solutions import solve
from ..api.verdicts import check
from ..dsl.source import draft_block
from ..grading.amounts import Magnitude
from ..grading.assessment import assess
from ..grading.conclusion import concludes_otherwise, stated_answer, stated_claims
from ..model.amount_texts import amount_text
from ..readers.phrases.grammar import values_in
from ..readers.problems import read_problem
from ..verifier.rules.omitted_number import omitted_numbers
from .rounds import Round

_MOST_FINDINGS = 8
_PROBLEM = re.compile(r"\W*PROBLEM\b", re.IGNORECASE)


def draft_in(reply: str) -> str:
    """Without any `PROBLEM`: the model has no say in what its draft is checked against."""
    lines = (line for _, line in draft_block(reply).lines if not _PROBLEM.match(line))
    return "\n".join(lines).strip() + "\n"


def review(reply: str, problem: str, mend: bool = True) -> Round:
    written = _judged(reply, draft_in(reply), problem)
    if written.answers or not mend or not (repair := fix(written.draft)).changes:
        return written
    # `fix` changes no given, so the mended draft passes only if the model's own labels do.
    mended = _judged(reply, repair.draft, problem)
    # A wrong label looks just like a wrong drawing, so the answer may move only if no number has gone missing.
    if not mended.answers or (repair.answer_changed and not _shows_every_number(mended.draft, problem)):
        return written
    return replace(mended, repairs=repair.changes, answer_changed=repair.answer_changed)


def findings(found: Round) -> str:
    if found.is_prose:
        return "The reply has no draft in a ```dsl block."
    gravest = sorted(found.verdict.diagnostics, key=lambda diagnostic: diagnostic.severity != "error")
    notes = [*(diagnostic.show(found.draft, "draft") for diagnostic in gravest[:_MOST_FINDINGS]), *found.objections]
    if found.differs:
        proved = ", ".join(answer.text for answer in found.answers)
        notes.append(f"The draft proves {proved}, but you answered {found.model_answer}. One of them is wrong.")
    return "\n\n".join(notes) or "The draft proves no answer."


def _shows_every_number(draft: str, problem: str) -> bool:
    """As often as the problem has it: a label of "2 less" does not also account for its "twice"."""
    return _numbers(problem) <= _numbers(" ; ".join(load(draft).draft.texts))


def _numbers(text: str) -> Counter[object]:
    return Counter(filter(None, values_in(text)))


def _judged(reply: str, draft: str, problem: str) -> Round:
    assessment, stated = assess(draft, problem), stated_claims(reply)
    loaded = assessment.attempt.loaded or draft
    verdict, analysis = check(loaded, problem), assessment.attempt.analysis
    proved = assessment.outcome == "right" and verdict.status != "failed"
    return Round(
        reply,
        draft,
        verdict,
        solve(loaded).answers if proved else (),
        tuple(assessment.objections.values()),
        model_answer=", ".join(map(_shown, stated_answer(stated))) or None,
        differs=proved and concludes_otherwise(stated, assessment.attempt.answers),
        omitted_numbers=len(omitted_numbers(analysis.model, read_problem(problem))) if analysis else 0,
    )


def _shown(amount: Magnitude) -> str:
    return amount_text(amount.scaled, form="percent" if amount.form == "percent" else "decimal")
