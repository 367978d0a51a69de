import argparse
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ..api.worksheets import FIGURES, ProblemError, worksheet
from ..dsl import Draft, DraftError, Problem, TwdError, parse
from ..render.sheets import PAPERS
from .batch import with_draft
from .files import add_language_argument, is_batch, read_text, write_files
from .records import read_lines
from .render import add_figure_arguments
from .reports import show_diagnostics


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="drafts, or .jsonl files such as `twd vary` writes")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.pdf", help="the PDF to write")
    parser.add_argument("--figure", choices=FIGURES, default="labelled", help="with labels, blank ones, or no figure")
    parser.add_argument("--no-key", dest="key", action="store_false", help="leave out the answer key")
    parser.add_argument("--title", help="the heading of each page")
    parser.add_argument("--paper", choices=tuple(PAPERS), default="a4", help="the size of the pages (default: a4)")
    add_language_argument(parser)
    add_figure_arguments(parser)
    parser.set_defaults(theme="mono")


def run(args: argparse.Namespace) -> int:
    if args.output.suffix.lower() != ".pdf":
        raise TwdError(f"a worksheet is a PDF, so end {args.output} in .pdf")
    named = [entry for name in args.files for entry in _drafts(name)]
    options = {name: getattr(args, name) for name in ("key", "title", "paper", "style", "theme")}
    try:
        pdf = worksheet([draft for _, draft in named], args.figure, language=args.language, **options)
    except ProblemError as error:
        show_diagnostics(error.diagnostics, error.source, named[error.number - 1][0], sys.stderr)
        return 2
    write_files({args.output: pdf}, *args.files)
    return 0


def _drafts(name: str) -> Iterator[tuple[str, str | Draft]]:
    if not is_batch(name):
        yield name, read_text(name)
        return
    for line in read_lines(name):
        try:
            record = with_draft(line.record())
        except TwdError as error:
            raise TwdError(line.fault(name, error)) from None
        yield f"{name}[{record.get('id', line.number)}]", _with_problem(record["draft"], record.get("problem"))


def _with_problem(text: str, problem: str | None) -> str | Draft:
    try:
        return replace(parse(text), problems=tuple(map(Problem, problem.splitlines()))) if problem else text
    except DraftError:
        # `worksheet` reports it, with its place among the others.
        return text
