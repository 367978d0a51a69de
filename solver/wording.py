"""Says facts and answers in words. The proof's data knows nothing of this."""

from ..dsl import format_number
from ..dsl.numbers import Number
from .conventions import Assumption
from .diagram import Diagram, Span, joined
from .facts import ONE, Ask, Fact, Measure, Sum
from .labels.lexer import is_ideographic
from .labels.vocabulary import vocabulary


def answer_text(ask: Ask, value: Number) -> str:
    """The answer as a person writes it: `1.34米`, `$12`, `25%`, `3/8`."""
    if ask.is_ratio:
        return f"{value.numerator}:{value.denominator}"
    if ask.kind == "percent":
        return f"{format_number(100 * value)}%"
    if ask.kind == "discount":
        return f"{format_number(10 * value)}折"
    if ask.kind == "multiple":
        return format_number(value) + ("倍" if any(map(is_ideographic, ask.label)) else " times")
    if ask.kind in ("fraction", "share"):
        return str(value)
    number, unit = format_number(value), ask.unit.text if ask.unit else ""
    entry = vocabulary().entries.get((unit.lower(),))
    if entry and "currency" in entry.tags:
        return unit + number + "0" * (number[-2:-1] == ".")
    if not unit or is_ideographic(unit):
        return number + unit
    return f"{number} {unit}"


def describe_fact(fact: Fact, diagram: Diagram) -> str:
    return f"{_describe_sum(fact.left, diagram)} = {_describe_sum(fact.right, diagram)}"


def describe_ask(ask: Ask, diagram: Diagram) -> str:
    numerator = _describe_sum(ask.numerator, diagram)
    if ask.kind == "amount":
        return f"asks for {numerator}"
    return f"asks for ({numerator}) ÷ ({_describe_sum(ask.denominator, diagram)})"


def describe_assumption(assumption: Assumption, diagram: Diagram) -> str:
    fact = assumption[0]
    if fact.kind == "run":
        units = {unit for fact in assumption for _, unit in fact.left + fact.right if isinstance(unit, Span)}
        return f"the units of {diagram.describe(joined(units)[0])} are equal"
    if len(assumption) > 1:
        return f"{'; '.join(describe_fact(fact, diagram) for fact in assumption)}, as the row repeats"
    verb = "ends level with" if fact.kind == "level" else "is a copy of"
    return f"{_describe_sum(fact.left, diagram)} {verb} {_describe_sum(fact.right, diagram)}"


def _describe_sum(total: Sum, diagram: Diagram) -> str:
    text = ""
    for coefficient, operand in total:
        size = format_number(coefficient.value).removeprefix("-")
        if operand is not ONE:
            name = f"one {operand.name}" if isinstance(operand, Measure) else diagram.describe(operand)
            size = name if size == "1" else f"{size} × {name}"
        text += f" {'-' if coefficient.value < 0 else '+'} {size}"
    return text.removeprefix(" +").strip() or "0"
