"""The options of the commands that call a model."""

import argparse


def add_dialect_argument(parser: argparse.ArgumentParser) -> None:
    help = "drafts in the paper's four statements, not in macros"
    parser.add_argument("--plain", dest="dialect", action="store_const", const="plain", default="macros", help=help)
