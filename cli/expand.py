import argparse
from pathlib import Path

from ..api.expanding import expand
from ..dsl.diagnostics import without_controls
from ..solver.labels.language import LANGUAGES
from .files import add_file_argument, read_text, write_files


def add_language_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--language", choices=LANGUAGES, help="of the words that twd adds (default: the draft's own)")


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
