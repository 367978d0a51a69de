"""The options that name a record's fields."""

import argparse

from ..visalg.fields import USUAL_NAMES

_HOLDS = {"reply": "the draft, whole reply or chat messages", "problem": "the problem", "answer": "the gold answer"}


def add_field_arguments(parser: argparse.ArgumentParser, *kinds: str) -> None:
    for kind in kinds:
        help = f"the field with {_HOLDS[kind]}; a.b is b within a (default: {', '.join(USUAL_NAMES[kind])})"
        parser.add_argument(f"--{kind}-field", metavar="NAME", help=help)
