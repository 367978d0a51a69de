"""Says the model back in plain words: "Mei loses 2/3 of what Mei had at first"."""

import re
from collections.abc import Sequence

from ..language import Message, joined_by
from .amount_texts import amount_text
from .diagram import joined
from .equations import Size
from .formula_texts import formula_text, with_school_signs
from .givens import UNITY, Given, Operation, Term
from .graph import Model
from .names import name_of
from .quantities import ONE, Quantity
from .questions import Question
from .relations import Amount, Change, Compare, Convention, Groups, Rate, Ratio, Regions, Relation, Same, Scale, Total

_QUOTIENTS = {"share": "fraction", "discount": "percent"}


class Sentences:
    """Each method returns a clause, which has no full stop."""

    def __init__(self, model: Model) -> None:
        self._model = model

    def relation(self, r: Relation) -> Message:
        size = self._size
        match r:
            case Amount(subject=Quantity(stage=0, last_stage=changes)) if changes:
                return Message("sentence.start", subject=r.subject.name, amount=size(r.amount, r.subject))
            case Amount():
                return Message("sentence.amount", subject=size(r.subject), amount=size(r.amount, r.subject))
            case Same():
                key = {"link": "level", "level": "level", "copy": "copy"}.get(r.source, "same")
                return Message(f"sentence.{key}", subject=size(r.subject), base=size(r.base))
            case Compare():
                step = size(r.step, None if r.is_share else r.subject)
                return self._compared(r.subject, r.sign, step, size(r.base, r.subject))
            case Scale():
                key = "sentence.multiple" if r.form == "multiple" else "sentence.share"
                product = Message(key, factor=size(r.factor), base=size(r.base, r.subject))
                if r.offset:
                    return self._compared(r.subject, r.sign, size(r.offset, r.subject), product)
                return Message("sentence.amount", subject=size(r.subject), amount=product)
            case Change():
                return self._change(r)
            case Ratio():
                return Message("sentence.ratio", names=self._listed(r.members), terms=" : ".join(map(_number, r.terms)))
            case Regions(selector=selector) if selector != "member":
                sets = joined_by("name.both", r.listed) if r.listed else ""
                return Message(f"sentence.{selector}", whole=size(r.whole, r.parts[0]), sets=sets, count=r.count)
            case Total():
                return Message("sentence.total", parts=self._listed(r.parts), whole=size(r.whole, r.parts[0]))
            case Groups():
                measured = next((s for s in (r.total, r.each) if isinstance(s, Quantity)), ONE)
                return Message(
                    "sentence.groups", total=size(r.total, measured), count=size(r.count), each=size(r.each, measured)
                )
            case Rate():
                return Message(
                    "sentence.rate", count=size(r.count), item=r.item.name, amount=self._times(r.amount, r.paid)
                )
        raise NotImplementedError(type(r).__name__)

    def convention(self, convention: Convention) -> Message:
        if convention[0].source == "run":
            units = joined({span for relation in convention for q in relation.quantities for span in q.spans})
            return Message("sentence.run", subject=self._size(self._model.diagram.quantity(units)))
        if len(convention) > 1:
            return Message("sentence.repeats", copies=tuple(map(self.relation, convention)))
        return self.relation(convention[0])

    def question(self, question: Question) -> Message:
        subject = self._listed(question.parts)
        if question.kind != "amount":
            base = joined_by("sentence.plus", [self._times(term, quantity) for _, term, quantity in question.base])
            if question.less:
                subject = Message("sentence.without", first=subject, second=self._size(question.less))
            asked = Message(f"ask.{_QUOTIENTS.get(question.kind, question.kind)}", subject=subject, base=base)
        elif question.less:
            asked = Message("ask.difference", subject=subject, other=self._size(question.less))
        elif len(question.parts) > 1:
            asked = Message("ask.total", subject=subject)
        elif (only := question.parts[0]).last_stage and only.stage in (0, only.last_stage):
            asked = Message("ask.end" if only.stage else "ask.start", subject=only.name)
        else:
            asked = Message("ask.amount", subject=subject)
        return (
            asked if question.scale is UNITY else Message("ask.scaled", question=asked, scale=_number(question.scale))
        )

    def _change(self, r: Change) -> Message:
        step = self._size(r.step, None if r.is_share else r.before)
        if r.is_share:
            step = Message("sentence.of-then" if r.base.stage else "sentence.of-first", share=step, subject=r.base.name)
        key = ("get" if r.sign > 0 else "give") if r.partner else ("gain" if r.sign > 0 else "lose")
        return Message(f"sentence.{key}", subject=r.before.name, step=step, partner=r.partner)

    def _compared(self, subject: Quantity, sign: int, step: Message | str, base: Message | str) -> Message:
        return Message(
            "sentence.more" if sign > 0 else "sentence.less", subject=self._size(subject), step=step, base=base
        )

    def _size(self, size: Size, measured: Quantity | None = None) -> Message | str:
        """Returns a quantity's name, or a number in the unit of the quantity that it has `measured`."""
        if isinstance(size, Quantity):
            return name_of(size, self._model.diagram)
        unit = self._model.unit if measured is ONE else measured.unit if measured else None
        return amount_text(_number(size), unit)

    def _times(self, factor: Term, quantity: Quantity) -> Message | str:
        if quantity is ONE:
            return self._size(factor, ONE)
        name = self._size(quantity)
        return name if factor is UNITY else Message("sentence.multiple", factor=_number(factor), base=name)

    def _listed(self, quantities: Sequence[Quantity]) -> Message:
        return joined_by("name.both", list(map(self._size, quantities)))


def _number(term: Term) -> str:
    """Returns a given as it is written if that is in digits, and a calculation in brackets."""
    if isinstance(term, Given) and re.fullmatch(r"[\d.,/]+%?", term.text):
        return term.text
    text = formula_text(term)
    return f"({with_school_signs(text)})" if isinstance(term, Operation) else text
