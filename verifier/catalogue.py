"""The rules' own text, as `twd rules` prints it and as the docs page has it."""

from inspect import cleandoc

from ..dsl import TwdError
from ..language import Message
from .rule import CodedRule
from .rules import RULES
from .verdict import CRITICAL


def rule_named(code: str) -> CodedRule:
    if code not in RULES:
        raise TwdError(f"there is no rule {code}; `twd rules` lists them")
    return RULES[code]


def effect(rule: CodedRule) -> str:
    critical = " (critical)" if rule.effect == "fails" and rule.criterion in CRITICAL else ""
    return f"{rule.effect} {rule.criterion}{critical}"


def rule_page(rule: CodedRule) -> str:
    problem = f' for the problem "{rule.problem}"' if rule.problem else ""
    sections = [
        f"## {rule.code}",
        f"{rule.what} It {effect(rule)}.",
        rule.why,
        f"Example{problem}:",
        f"```dsl\n{cleandoc(rule.example)}\n```",
        f"Instead, {Message(f'{rule.code}.help')}:",
        f"```dsl\n{cleandoc(rule.instead)}\n```",
    ]
    return "\n\n".join(sections) + "\n"


def all_rules_page() -> str:
    table = "".join(f"| [{code}](#{code}) | {effect(rule)} |\n" for code, rule in RULES.items())
    intro = "`twd rules --markdown` writes this page. [The verdict](verdict.md) says how the rules add up to a score."
    return "\n".join([f"# Rules\n\n{intro}\n\n| Rule | Effect |\n|---|---|\n{table}", *map(rule_page, RULES.values())])
