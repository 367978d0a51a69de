import argparse
import sys
from difflib import unified_diff
from pathlib import Path

from ..api.fixes import fix
from ..dsl import TwdError
from ..dsl.diagnostics import printable, without_controls
from ..verifier.verdict import Repair
from .batch import add_jobs_argument, run_batch
from .files import add_file_argument, add_language_argument, is_batch, read_text, write_files
from .records import print_json
from .reports import exit_status, show_diagnostics


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser, batch=True)
    add_jobs_argument(parser)
    add_language_argument(parser, "diagnostics (default: en)")
    shown = parser.add_mutually_exclusive_group()
    shown.add_argument("--json", action="store_true", help="print the result as JSON")
    shown.add_argument("--diff", action="store_true", help="print the changes as a unified diff")
    parser.add_argument("--write", action="store_true", help="replace FILE with the repaired draft")


def run(args: argparse.Namespace) -> int:
    if args.write and args.file == "-":
        raise TwdError("--write needs a file, not standard input")
    if is_batch(args.file):
        if args.write or args.diff:
            raise TwdError("--write and --diff take one draft; for a .jsonl file, use --json")
        return run_batch(
            args.file,
            lambda record: fix(record["draft"], record.get("problem"), language=args.language),
            lambda diagnostics: Repair("", "invalid", diagnostics=diagnostics),
            None if args.json else lambda repair: f"{len(repair.changes)} changes, then {repair.status}",
            args.jobs,
        )
    text = read_text(args.file)
    repair = fix(text, language=args.language)
    if args.write and repair.changes:
        write_files({Path(args.file): repair.draft.encode()})
    if args.json:
        print_json(repair.to_dict())
    else:
        _report(repair, text, args)
    return exit_status(repair.status)


def _report(repair: Repair, original: str, args: argparse.Namespace) -> None:
    """The draft goes to standard output, and all else to standard error."""
    if args.diff:
        lines = unified_diff(original.splitlines(True), repair.draft.splitlines(True), args.file, args.file)
        sys.stdout.writelines(
            without_controls(line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n")
            for line in lines
        )
    elif not args.write and repair.status != "invalid":
        sys.stdout.write(without_controls(repair.draft))
    for change in repair.changes:
        print(printable(f"line {change.line}: {change.reason}: {change.after or change.before}"), file=sys.stderr)
    if repair.answer_changed:
        print("A question's drawn length has moved. Check the labels against the problem.", file=sys.stderr)
    show_diagnostics(repair.diagnostics, repair.draft, args.file, sys.stderr)
