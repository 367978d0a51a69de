import argparse
import sys
from contextlib import suppress
from pathlib import Path

from ..dsl import TwdError
from ..visalg.fields import Fields
from ..visalg.piles import PILES, Decision, Filter, Pile
from ..visalg.tally import Tally
from .batch import add_jobs_argument, mapped
from .field_options import add_field_arguments, add_keeping_arguments
from .files import folder_for
from .records import RecordLine, json_line, print_json, read_lines
from .spool import spooled

Outcome = tuple[Decision, bytes]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a .jsonl file of replies (- for standard input)")
    folder = "the folder for kept.jsonl, rejected.jsonl and undecided.jsonl (default: FILE's name with -filtered)"
    parser.add_argument("-o", "--output", metavar="DIR", type=Path, help=folder)
    add_field_arguments(parser, "reply", "problem", "answer")
    add_keeping_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print the counts as JSON")
    add_jobs_argument(parser)


def run(args: argparse.Namespace) -> int:
    sieve = Filter(Fields(args.reply_field, args.problem_field, args.answer_field), args.min_score, args.fix)
    folder = folder_for(args.output or Path("filtered" if args.file == "-" else f"{Path(args.file).stem}-filtered"))
    paths = {pile: folder / f"{pile}.jsonl" for pile in PILES}

    def refused(line: RecordLine, reason: object, pile: Pile = "undecided", code: str = "internal-error") -> Outcome:
        record = {"twd_line": line.data.decode(errors="backslashreplace").rstrip("\r\n")}
        with suppress(TwdError):
            record = line.record()
        decision = Decision(pile, {code: line.fault(args.file, reason)})
        return decision, json_line(record | decision.columns())

    def job(line: RecordLine) -> Outcome:
        try:
            decision = sieve.decide(record := line.record())
        except TwdError as error:
            return refused(line, error, "rejected", "bad-record")
        return decision, json_line(record | decision.columns())

    tally = Tally()
    with (
        mapped(job, read_lines(args.file), refused, args.jobs) as outcomes,
        spooled(paths.values(), args.file) as append,
    ):
        for decision, data in outcomes:
            tally.add(decision)
            append(paths[decision.pile], data)
        tally.require_records(args.file)
    if args.json:
        print_json(tally.to_dict())
    else:
        print(f"{tally.to_text()}\nWrote {', '.join(map(str, paths.values()))}")
    for warning in tally.skipped_checks():
        print(f"twd: {warning}", file=sys.stderr)
    return 0
