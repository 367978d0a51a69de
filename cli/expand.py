import argparse
from pathlib import Path

from ..api.expansions import expand
from ..dsl.diagnostics import without_controls
from .files import add_file_argument, add_language_argument, read_text, write_files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser)
    add_language_argument(parser)
    parser.add_argument("-o", "--output", type=Path, metavar="OUT.twd", help="write the draft here")


def run(args: argparse.Namespace) -> int:
    text = expand(read_text(args.file), args.language)
    if args.output:
        write_files({args.output: text.encode()}, args.file)
    else:
        print(without_controls(text), end="")
    return 0
