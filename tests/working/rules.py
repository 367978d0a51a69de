"""Judges printed lines by the rules of a working. It shares no code with what writes them."""

import operator
import re
from fractions import Fraction
from functools import reduce

NUMBER = r"\(?\d+(?:\.\d+)?(?:/\d+)?%?\)?"
UNIT = r"(?:unit|part|block|份|段|格)s?′*"
OPERATORS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.truediv}


def value_of(text):
    text = text.strip("()")
    return Fraction(text[:-1]) / 100 if text.endswith("%") else Fraction(text)


def faults(working, answer):
    if not working["lines"]:
        return ["no working"]
    found, sizes, result = [], {}, None
    for line in working["lines"]:
        text = line["text"]
        stroke = rf"{NUMBER}(?: \+ {NUMBER})+|{NUMBER} [−×÷] {NUMBER}"
        if not (match := re.fullmatch(rf"(.*?) = (?:({stroke}) = )?({NUMBER}) ?({UNIT})?", text)):
            found.append(f"not one stroke on positive numbers: {text}")
            continue
        name, expression, result = match[1], match[2], value_of(match[3])
        if not re.search(r"[^\W\d]", name) or re.search(rf"= {NUMBER} [+−×÷]|[?？]", name):
            found.append(f"no name: {text}")
        if expression:
            parts = expression.split(" ")
            operands = [value_of(part) for part in parts[::2]]
            if reduce(OPERATORS[parts[1]], operands) != result:
                found.append(f"false: {text}")
        if units := re.fullmatch(rf"({NUMBER}) ?({UNIT})", name):
            size = result / value_of(units[1])
            if sizes.setdefault(units[2].replace("s", ""), size) != size:
                found.append(f"a unit of two sizes: {text}")
    if result != answer:
        found.append(f"ends in {result}, and not in {answer}")
    return found
