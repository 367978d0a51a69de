import argparse
from pathlib import Path

from ..api.exports import construction_of
from ..api.images import draw
from ..api.loader import load
from ..api.solutions import solve
from ..api.verdicts import check
from ..geogebra_export import to_bytes
from .export import note_if_static
from .files import add_file_argument, folder_for, read_text, write_files
from .records import json_line
from .render import add_figure_arguments
from .reports import exit_status, show_diagnostics, show_solution, show_verdict


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser)
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="DIR", help="the folder for the results")
    add_figure_arguments(parser)


def run(args: argparse.Namespace) -> int:
    text = read_text(args.file)
    draft = load(text)
    verdict, solution, construction = check(draft), solve(draft), construction_of(draft)
    contents = {
        "verdict.json": json_line(verdict.to_dict(), indent=2),
        "answer.json": json_line(solution.to_dict(), indent=2),
        **{f"figure.{format}": draw(draft, format, style=args.style, theme=args.theme) for format in ("png", "svg")},
        "model.ggb": to_bytes(construction, "ggb"),
        "script.txt": to_bytes(construction, "script"),
        "paste.txt": to_bytes(construction, "line"),
    }
    write_files({folder_for(args.output) / name: content for name, content in contents.items()}, args.file)
    reported = {(d.code, d.line) for d in verdict.diagnostics}
    unreported = [d for d in solution.diagnostics if (d.code, d.line) not in reported]
    show_diagnostics([*verdict.diagnostics, *unreported], text, args.file)
    show_verdict(verdict)
    show_solution(solution)
    print(f"wrote {', '.join(contents)} in {args.output}", flush=True)
    note_if_static(construction)
    return max(exit_status(verdict.status), exit_status(solution.status))
