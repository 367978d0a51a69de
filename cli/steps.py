import argparse
import sys
from pathlib import Path

from ..api.worked_steps import steps
from ..working.steps import Steps
from .files import add_file_argument, add_language_argument, format_of, read_text, write_files
from .records import json_text
from .render import add_figure_arguments
from .reports import exit_status, show_diagnostics

_FORMATS = {".txt": "text", ".md": "markdown", ".html": "html", ".json": "json"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser)
    parser.add_argument("-o", "--output", type=Path, metavar="STEPS", help="a .txt, .md, .html or .json file")
    parser.add_argument("--format", choices=tuple(_FORMATS.values()), help="by default the output's, or else text")
    parser.add_argument("--json", action="store_const", dest="format", const="json", help="short for --format json")
    add_language_argument(parser)
    add_figure_arguments(parser)


def run(args: argparse.Namespace) -> int:
    format = args.format or (format_of(args.output, _FORMATS) if args.output else "text")
    text = read_text(args.file)
    result = steps(text, args.language)
    if format != "json" or args.output:
        show_diagnostics(result.diagnostics, text, args.file, sys.stderr)
    if not args.output and (result.status != "invalid" or format == "json"):
        print(_written(result, format, args), end="")
    elif result.status != "invalid":
        write_files({args.output: _written(result, format, args).encode()}, args.file)
    return exit_status(result.status)


def _written(result: Steps, format: str, args: argparse.Namespace) -> str:
    if format == "json":
        return json_text(result.to_dict()) + "\n"
    if format == "html":
        return result.to_html(args.style, args.theme)
    return result.to_markdown() if format == "markdown" else result.to_text()
