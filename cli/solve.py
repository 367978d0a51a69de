import argparse

from ..api.solutions import solve
from ..dsl import language_of, parse
from ..solver.solution import Solution
from .batch import add_jobs_argument, run_batch
from .files import add_file_argument, add_language_argument, is_batch, read_text
from .records import print_json
from .reports import exit_status, show_diagnostics, show_explanations, show_solution, solution_summary


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser, batch=True)
    add_jobs_argument(parser)
    add_language_argument(parser, "diagnostics (default: en) and of --explain (default: the draft's own)")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.add_argument("--explain", action="store_true", help="say each label or macro back in plain sentences")


def run(args: argparse.Namespace) -> int:
    if is_batch(args.file):
        return run_batch(
            args.file,
            lambda record: solve(record["draft"], explain=args.explain, language=args.language),
            lambda diagnostics: Solution("invalid", diagnostics=diagnostics),
            None if args.json else solution_summary,
            args.jobs,
        )
    text = read_text(args.file)
    solution = solve(text, explain=args.explain, language=args.language)
    if args.json:
        print_json(solution.to_dict())
    else:
        show_diagnostics(solution.diagnostics, text, args.file)
        if solution.labels:
            show_explanations(solution.labels, language_of(parse(text), args.language))
        show_solution(solution)
    return exit_status(solution.status)
