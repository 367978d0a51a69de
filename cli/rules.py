import argparse

from ..verifier.catalogue import all_rules_page, effect, rule_named, rule_page
from ..verifier.rules import RULES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("code", metavar="CODE", nargs="?", help="the rule to explain, such as floating-brace")
    parser.add_argument("--markdown", action="store_true", help="explain every rule, as one page")


def run(args: argparse.Namespace) -> int:
    if args.code or args.markdown:
        print(rule_page(rule_named(args.code)) if args.code else all_rules_page(), end="")
    else:
        for code, rule in RULES.items():
            print(f"{code:22}{effect(rule)}")
    return 0
