import argparse
from pathlib import Path
from typing import get_args

from ..api.images import draw
from ..render import FORMATS, Format, Style, Theme
from .files import add_file_argument, format_of, read_text, write_files


def figure_format(path: Path) -> Format:
    return format_of(path, {f".{format}": format for format in FORMATS})


def add_figure_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--style", choices=get_args(Style), default="boxes", help="filled boxes or ticked lines")
    parser.add_argument("--theme", choices=get_args(Theme), default="colour", help="mono is for print")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FIGURE", help="a .png, .svg or .pdf file")
    add_figure_arguments(parser)
    parser.add_argument("--answers", action="store_true", help="show the proved answers")
    parser.add_argument("--mark-faults", action="store_true", help="highlight the statements at fault")
    parser.add_argument("--show-problem", action="store_true", help="print the draft's word problem above the figure")


def run(args: argparse.Namespace) -> int:
    format = figure_format(args.output)
    options = {name: getattr(args, name) for name in ("style", "theme", "answers", "mark_faults", "show_problem")}
    write_files({args.output: draw(read_text(args.file), format, **options)}, args.file)
    return 0
