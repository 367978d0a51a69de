"""Words an amount. Answers, labels, workings and sentences all come here."""

from functools import cache

from ..dsl import format_number
from ..dsl.numbers import Number
from ..language import Message, is_ideographic, language_in, load_table
from .questions import Question
from .units import Unit


def amount_text(value: Number | str, unit: Unit | None = None, form: str = "decimal", language: str = "en") -> str:
    """Returns the amount as a person writes it: `1.34米`, `$12.50`, `25%`, `3/8`, `3:2`.

    A text in place of the value, such as `22.50` or `?`, is kept as it is, and only gets its unit.
    """
    number = value if isinstance(value, str) else _number_text(value, form, language)
    if not unit or not unit.text:
        return number
    if unit.text.lower() in _currencies():
        lacks_a_cent = not isinstance(value, str) and number[-2:-1] == "."
        return unit.text + number + "0" * lacks_a_cent
    return number + unit.text if is_ideographic(unit.text) else f"{number} {unit.text}"


def answer_text(question: Question, value: Number) -> str:
    """Returns a value of the question in its own form and unit."""
    words = question.label or "".join(quantity.name for quantity in question.quantities)
    return amount_text(value, question.unit, question.kind, language_in(words))


def _number_text(value: Number, form: str, language: str) -> str:
    match form:
        case "ratio":
            return f"{value.numerator}:{value.denominator}"
        case "percent":
            return f"{format_number(100 * value)}%"
        case "discount":
            return Message("amount.discount", number=format_number(10 * value)).text(language)
        case "multiple":
            return Message("amount.multiple", number=format_number(value)).text(language)
        case "fraction" | "share":
            return str(value)
    return format_number(value)


@cache
def _currencies() -> list[str]:
    """Returns the signs that go before their number."""
    signs: str = load_table("symbols", "vocabulary")["words"]["currency"]
    return signs.split(", ")
