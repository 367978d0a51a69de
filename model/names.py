"""Names a quantity. Sentences, labels, workings and proofs all come here."""

from ..language import Message, joined_by, worded
from .diagram import Diagram
from .quantities import Quantity, Span
from .questions import Question

_QUESTION_SIGNS = {"amount": " + ", "ratio": " : "}


def name_of(quantity: Quantity, diagram: Diagram, called: str = "") -> Message | str:
    """Returns "Mei at first", "just art", "one box" or `"Mom" (parts 1 to 3)`.

    `called` stands in for the quantity's own name, or for that of its bar.
    """
    if quantity.spans:
        return joined_by("name.both", [_span_name(span, diagram, called) for span in quantity.spans])
    if quantity.is_item:
        return Message("name.item", name=called or quantity.name)
    if quantity.sets:
        return _region_name(quantity.inside, quantity.sets)
    if not quantity.last_stage:
        return called or quantity.name
    moment = {0: "name.first", quantity.last_stage: "name.last"}.get(quantity.stage, "name.middle")
    return Message(moment, name=called or quantity.name, stage=quantity.stage)


def question_label(question: Question, diagram: Diagram, language: str) -> str:
    """Returns the question's own label, or for a macro one such as "Pear − Peach?"."""
    if question.label:
        return question.label
    sign = " − " if question.less else _QUESTION_SIGNS.get(question.kind, " ÷ ")
    names = sign.join(worded(name_of(quantity, diagram), language) for quantity in question.quantities)
    return Message("question.amount", names=names).text(language)


def _span_name(span: Span, diagram: Diagram, called: str) -> Message | str:
    row = diagram.rows[span.row]
    bar = called or (
        Message("name.bar", name=row.bar.name) if row.bar.name.strip() else Message("name.row", row=span.row)
    )
    if span == row.whole:
        return bar
    if not (numbers := diagram.segment_numbers(span)):
        return Message("name.stretch", bar=bar, start=diagram.x[span.start], end=diagram.x[span.end])
    first, last = numbers
    return Message("name.part" if first == last else "name.parts", bar=bar, first=first, last=last)


def _region_name(inside: tuple[str, ...], sets: tuple[str, ...]) -> Message | str:
    if not inside:
        return Message("name.in-neither" if len(sets) == 2 else "name.in-none")
    # Eight regions leave little room, so three sets go by their initials where those differ.
    initials = {name: name[0].upper() for name in sets if name[0].isalpha()}
    if len(set(initials.values())) == 3:
        short = "∩".join(map(initials.__getitem__, inside))
        return short if len(inside) == 3 else Message("name.just", sets=short)
    if inside == sets:
        return Message("name.in-both" if len(sets) == 2 else "name.in-all-three")
    return Message("name.just", sets=" ∩ ".join(inside))
