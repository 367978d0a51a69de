import argparse
import os
import re
import sys
from pathlib import Path

from ..api.images import picture_of
from ..drafting.loop import Drafter
from ..drafting.photos import read_image
from ..drafting.rounds import Result
from ..dsl.diagnostics import printable
from ..solver.solution import Solution
from .files import read_text, write_files
from .models import add_client_arguments, add_loop_arguments, client_of
from .records import print_json
from .render import figure_format
from .reports import show_diagnostics, show_solution

_MOST_DIAGNOSTICS = 5
_IMAGE_NAME = re.compile(r".*\.(?:png|jpe?g|webp|gif|bmp|tiff?|heic|pdf)", re.IGNORECASE)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    help = "the problem's text, an image or a .txt file of it, or - for standard input"
    parser.add_argument("problem", metavar="PROBLEM", help=help)
    add_loop_arguments(parser)
    parser.add_argument("--brief", action="store_true", help="send the short prompt that `twd train` teaches")
    parser.add_argument("-o", "--output", metavar="OUT.twd", type=Path, help="save the problem and its draft")
    parser.add_argument("--figure", metavar="OUT.png", type=Path, help="save its figure, as PNG, SVG or PDF")
    parser.add_argument("--json", action="store_true", help="print the result, with every round, as JSON")
    add_client_arguments(parser)


def run(args: argparse.Namespace) -> int:
    if args.figure:
        figure_format(args.figure)
    drafter = Drafter(client_of(args, args.model, not args.text_only), args.dialect, args.rounds, args.ocr, args.brief)
    text, photo = _problem(args.problem)
    result = drafter.run(text, photo, None if args.json else _show_transcription)
    print_json(result.to_dict()) if args.json else _show(result)
    outputs = {args.output: result.draft_with_problem.encode()} if args.output else {}
    if args.figure and (picture := picture_of(result.draft, figure_format(args.figure))):
        outputs[args.figure] = picture
    elif args.figure:
        print(f"twd: the draft has no figure, so {args.figure} was not written", file=sys.stderr)
    write_files(outputs, *[args.problem] * (text != args.problem))
    return 0 if result.answers else 1


def _problem(given: str) -> tuple[str, bytes | None]:
    """A mistyped file name is not sent to a model as a problem."""
    if given == "-" or given.lower().endswith(".txt"):
        return read_text(given), None
    # Unlike `Path.exists`, this takes a text that is too long for a file's name.
    if os.path.exists(given) or _IMAGE_NAME.fullmatch(given):  # noqa: PTH110
        return "", read_image(Path(given))
    return given, None


def _show_transcription(problem: str) -> None:
    print(f"The image was read as:\n    {printable(problem)}\n", flush=True)


def _show(result: Result) -> None:
    best = result.best
    number = next(number for number, found in enumerate(result.rounds, start=1) if found is best)
    print(f"{'No draft came in' if best.is_prose else 'The draft of'} round {number} of {len(result.rounds)}:")
    print(*(f"    {printable(line)}" for line in best.draft.splitlines()), "", sep="\n")
    for change in best.repairs:
        print(f"mended line {change.line}: {change.reason}")
    if best.answer_changed:
        print("The model drew another answer than its labels give. The labels were followed.")
    if not best.is_prose:
        show_diagnostics(best.verdict.diagnostics[:_MOST_DIAGNOSTICS], best.draft, "draft")
    for note in filter(None, [*best.objections, result.interruption]):
        print(printable(note))
    if best.answers:
        show_solution(Solution("solved", best.answers))
    else:
        print("Nothing was proved.")
    if best.differs:
        print(f"The model's own answer, {best.model_answer}, differs from the proved one.")
    elif best.model_answer and not best.answers:
        print(f"The model's own answer, {best.model_answer}, is unchecked.")
