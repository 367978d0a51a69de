"""The options that name a record's fields, and that say which records are kept."""

import argparse

from ..visalg.fields import USUAL_NAMES

_HOLDS = {"reply": "the draft, whole reply or chat messages", "problem": "the problem", "answer": "the gold answer"}


def add_field_arguments(parser: argparse.ArgumentParser, *kinds: str) -> None:
    for kind in kinds:
        usual = ", ".join(USUAL_NAMES[kind]) + (", or else the prompt" if kind == "problem" else "")
        help = f"the field with {_HOLDS[kind]}; a.b is b within a (default: {usual})"
        parser.add_argument(f"--{kind}-field", metavar="NAME", help=help)


def add_keeping_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--min-score", metavar="S", type=float, default=1.0, help="the least score kept (default: 1)")
    parser.add_argument("--fix", action="store_true", help="also keep drafts whose repair leaves the answer unchanged")
