import argparse
import sys
from pathlib import Path

from ..api.loader import shared
from ..api.verdicts import check, prove
from ..dsl import TwdError
from ..verifier.verdict import Verdict
from .batch import add_jobs_argument, run_batch
from .files import add_file_argument, add_language_argument, is_batch, read_text, write_files
from .records import print_json
from .reports import exit_status, show_diagnostics, show_verdict, verdict_summary


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser, batch=True)
    add_jobs_argument(parser)
    add_language_argument(parser, "diagnostics (default: en)")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    problem = parser.add_mutually_exclusive_group()
    problem.add_argument("--problem", metavar="TEXT", help="also check the labels against this word problem")
    problem.add_argument("--problem-file", metavar="FILE", help="the same, with the problem in a file")
    parser.add_argument("--proof", metavar="OUT.smt2", type=Path, help="write a proof that any z3 can check")


def run(args: argparse.Namespace) -> int:
    if args.problem and args.problem.lower().endswith((".txt", ".md")):
        raise TwdError("--problem takes the problem's text; for a file, use --problem-file")
    problem = read_text(args.problem_file) if args.problem_file else args.problem
    if is_batch(args.file):
        if args.proof:
            raise TwdError("--proof takes one draft, not a .jsonl file")
        return run_batch(
            args.file,
            lambda record: check(record["draft"], record.get("problem") or problem, language=args.language),
            Verdict.invalid,
            None if args.json else verdict_summary,
            args.jobs,
        )
    text = read_text(args.file)
    draft = shared(text) if args.proof else text
    verdict = check(draft, problem, language=args.language)
    if args.proof and verdict.status != "invalid":
        write_files({args.proof: prove(draft).encode()}, args.file, args.problem_file or "-")
    elif args.proof:
        print(f"twd: the draft is invalid, so {args.proof} was not written", file=sys.stderr)
    if args.json:
        print_json(verdict.to_dict())
    else:
        show_diagnostics(verdict.diagnostics, text, args.file)
        show_verdict(verdict)
    return exit_status(verdict.status)
