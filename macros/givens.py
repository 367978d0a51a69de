"""Finds the questions that ask for what a relation already states."""

from collections.abc import Iterator

from ..dsl import Diagnostic, Numeral
from ..dsl.macro_errors import error_at
from .relations import Amount, Change, Compare, Quantity, Question, Ratio, Relation, Scale, Story, Total, is_share


def idle_questions(story: Story) -> Iterator[Diagnostic]:
    asked: dict[object, Question] = {}
    for question in story.questions:
        operands = frozenset(question.operands) if question.kind in ("total", "diff") else question.operands
        if (first := asked.setdefault((question.kind, operands), question)) is not question:
            message = f"line {first.line} already asks this"
            yield error_at(question.macro, "repeated-question", message, related=(first.line,))
        elif given := next((r for r in story.relations if _states(story, r, question)), None):
            message = f"this asks for what line {given.line} gives"
            help = "to ask what it holds after a change, write ASK AFTER" if _may_mean_after(story, question) else ""
            yield error_at(question.macro, "question-for-given", message, help, (given.line,))


def _may_mean_after(story: Story, question: Question) -> bool:
    return question.kind == "amount" and question.operands[0].stage < story.last_stage(question.operands[0].name)


def _states(story: Story, r: Relation, question: Question) -> bool:
    asked = set(question.operands)
    match r, question.kind:
        case Amount(subject=subject), "amount" | "total":
            return any(parts in _sums(story, {subject}) for parts in _sums(story, asked))
        case Total(whole=Numeral(), parts=parts), "amount" | "total":
            return set(parts) in _sums(story, asked)
        case ((Compare(subject=one, base=other, step=step) | Change(before=one, after=other, step=step)), "diff"):
            return asked == {one, other} and isinstance(step, Numeral) and not is_share(step)
        case Scale(subject=subject, base=base, offset=None), "times" | "fraction" | "percent":
            return question.operands == (subject, base)
        case Ratio(members=members), "ratio":
            return asked <= set(members)
    return False


def _sums(story: Story, quantities: set[Quantity]) -> list[set[Quantity]]:
    """The quantities, and if they are one whole, each list of its parts."""
    totals = (r for r in story.relations if isinstance(r, Total) and {r.whole} == quantities)
    return [quantities, *(set(total.parts) for total in totals)]
