import argparse
import sys
from collections import Counter
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import NoReturn

from ..drafting.chat import UnavailableError
from ..drafting.journal import Journal
from ..drafting.loop import Drafter
from ..dsl import TwdError
from ..visalg.columns import Record, value_in
from ..visalg.dataset.builder import Built, Pipeline
from ..visalg.dataset.folder import SetEntry, entry
from ..visalg.fields import Fields, is_blank
from ..visalg.piles import MODEL_ERROR, Filter
from ..visalg.tally import Tally
from .batch import add_jobs_argument, mapped
from .field_options import add_field_arguments, add_keeping_arguments
from .models import add_client_arguments, add_loop_arguments, client_of, concurrently
from .records import print_json, read_csv_records, read_records
from .sets import claimed, write_set


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a .jsonl or .csv file of problems")
    parser.add_argument("-o", "--output", metavar="DIR", type=Path, required=True, help="the set's folder")
    add_loop_arguments(parser)
    add_field_arguments(parser, "problem", "answer")
    parser.add_argument("--image-field", metavar="NAME", default="image", help="the field with an image's path (image)")
    parser.add_argument(
        "--test-share",
        metavar="S",
        type=float,
        default=Pipeline.test_share,
        help="the share kept for tests (%(default)s)",
    )
    add_keeping_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print the counts as JSON")
    add_client_arguments(parser, concurrent=True)
    add_jobs_argument(parser)


def run(args: argparse.Namespace) -> int:
    client, records = client_of(args, args.model, not args.text_only), _problems(args.file)
    sieve, fields = Filter(Fields(), args.min_score, args.fix), Fields(None, args.problem_field, args.answer_field)
    with claimed(args.output, args.file) as own:
        journal = Journal(client, own / "replies.sqlite", f"{client.name} {args.temperature}")
        drafter = Drafter(journal, args.dialect, args.rounds, args.ocr, mend=False)
        folder = Path(args.file).parent
        pipeline = Pipeline(drafter, sieve, fields, folder, client.name, args.image_field, args.test_share)
        # At temperature 0, the copies of a problem would all get one reply.
        copies = [0] * len(records) if args.temperature == 0 else pipeline.copy_numbers(records)

        def build(at: int) -> Built:
            return replace(pipeline, drafter=replace(drafter, model=journal.for_copy(copies[at]))).build(records[at])

        try:
            results = concurrently(build, range(len(records)), args.concurrency, journal.stopped)
        except UnavailableError as error:
            raise TwdError(f"{error}\nFinished calls are saved: the same command goes on from here.") from None
        tally = Tally()
        for built in results:
            tally.add(built.decision)
        tally.require_records(args.file)
        kept = [built for built in results if built.example]
        others = (SetEntry({f"{b.decision.pile}.jsonl": b.row | b.decision.columns()}, {}) for b in results if b.row)
        with mapped(lambda built: entry(built.with_photo()), kept, _stop, args.jobs, chunk=4) as entries:
            write_set(args.output, chain(entries, others))
    print_json(tally.to_dict()) if args.json else print(f"{tally.to_text()}\nWrote {args.output}")
    for warning in tally.skipped_checks():
        print(f"twd: {warning}", file=sys.stderr)
    if failures := [reason for built in results if (reason := built.decision.reasons.get(MODEL_ERROR))]:
        print(f"twd: {len(failures):,} failed, and the same command tries them again: {failures[0]}", file=sys.stderr)
    return 1 if failures else 0


def _problems(name: str) -> list[Record]:
    """All are read first, so that a broken file costs no call."""
    read = read_csv_records(name) if name.lower().endswith(".csv") else read_records(name)
    records: list[Record] = [r | {"id": n if is_blank(id := value_in(r, "id")) else id} for n, r in enumerate(read, 1)]
    if not records:
        raise TwdError(f"{name} holds no problems")
    ((commonest, uses),) = Counter(str(record["id"]) for record in records).most_common(1)
    if uses > 1:
        raise TwdError(f"{uses} problems in {name} have the id {commonest}")
    return records


def _stop(built: Built, reason: str) -> NoReturn:
    raise TwdError(f"cannot draw problem {built.example and built.example.id}: {reason}")
