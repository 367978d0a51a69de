import argparse
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..dsl import TwdError
from ..visalg.columns import columns_of
from ..visalg.fields import Fields
from ..visalg.statistics import profile, statistics, statistics_table
from .batch import add_jobs_argument, mapped
from .field_options import add_field_arguments
from .records import print_json, read_lines, read_records


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help=".jsonl files of drafts or replies, a column for each")
    add_field_arguments(parser, "reply")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each file")
    add_jobs_argument(parser)


def run(args: argparse.Namespace) -> int:
    sets = [_counted(name, Fields(args.reply_field), args.jobs) for name in args.files]
    if args.json:
        for name, counts in zip(args.files, sets, strict=True):
            print_json({"file": name} | counts)
    else:
        stems = [Path(name).stem for name in args.files]
        print(statistics_table(stems if len(set(stems)) == len(stems) else args.files, sets))
    return 0


def _counted(name: str, fields: Fields, jobs: int | None) -> dict[str, Any]:
    with mapped(lambda line: profile(line.record(), fields), read_lines(name), lambda *_: None, jobs) as profiles:
        counts = statistics(profiles)
    if not counts["total"]:
        advice = f"give JSONL, and its field with --reply-field{_seen(name)}"
        raise TwdError(f"no record of {name} has a draft with a figure; {advice}")
    return counts


def _seen(name: str) -> str:
    """The columns of the first record."""
    with suppress(TwdError, StopIteration):
        return f"; in the first, {columns_of(next(read_records(name)))}" if name != "-" else ""
    return ""
