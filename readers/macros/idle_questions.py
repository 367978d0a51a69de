"""Finds the questions that ask for what a relation already states."""

from collections.abc import Iterator

from ...dsl import Diagnostic, error_at
from ...language import Message
from ...model.givens import Term
from ...model.graph import Model
from ...model.quantities import Quantity
from ...model.questions import Question
from ...model.relations import Amount, Change, Compare, Ratio, Relation, Scale, Total


def idle_questions(model: Model) -> Iterator[Diagnostic]:
    asked: dict[object, Question] = {}
    for question in model.questions:
        macro, operands = model.statement_on(question.line), question.quantities
        key = question.kind, question.either_way, frozenset(operands) if question.kind == "amount" else tuple(operands)
        if (first := asked.setdefault(key, question)) is not question:
            yield error_at(macro, "repeated-question", first.line, line=first.line)
        elif given := next((r for r in model.relations if _states(model, r, question)), None):
            may_mean_after = len(operands) == 1 and operands[0].stage < operands[0].last_stage
            advice = Message("question-for-given.after") if may_mean_after else None
            yield Diagnostic.of(Message("question-for-given", line=given.line), macro, [given.line], advice)


def _states(model: Model, r: Relation, question: Question) -> bool:
    match r, "difference" if question.less else question.kind:
        case Amount(subject=subject), "amount":
            return any(parts in _sums(model, {subject}) for parts in _sums(model, set(question.parts)))
        case Total(whole=Term(), parts=parts), "amount":
            return set(parts) in _sums(model, set(question.parts))
        case ((Compare(subject=one, base=other) | Change(before=one, after=other)), "difference"):
            return set(question.quantities) == {one, other} and isinstance(r.step, Term) and not r.is_share
        case Scale(subject=subject, base=base, offset=None), "multiple" | "fraction" | "percent":
            return question.quantities == [subject, base]
        case Ratio(members=members), "ratio":
            return set(question.quantities) <= set(members)
    return False


def _sums(model: Model, quantities: set[Quantity]) -> list[set[Quantity]]:
    """Returns the quantities, and if they are one whole, each list of its parts."""
    relations = model.relations_of(*quantities) if len(quantities) == 1 else []
    return [quantities, *(set(r.parts) for r in relations if isinstance(r, Total) and r.whole in quantities)]
