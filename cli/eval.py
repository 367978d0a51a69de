import argparse
import sys
from pathlib import Path
from typing import NoReturn

from ..api.extras import MissingExtraError
from ..dsl import TwdError
from ..visalg.agreement import agreement, agreement_text, hear
from ..visalg.fields import Fields
from ..visalg.metrics import lpips
from ..visalg.pairs import Pair, pair_up
from ..visalg.plot import plot
from ..visalg.report import report_text, signatures, summarise
from ..visalg.samples import score_pair, with_lpips
from .batch import add_jobs_argument, mapped
from .field_options import add_field_arguments
from .files import write_files
from .models import add_client_arguments, client_of, concurrently
from .records import json_line, print_json, read_records
from .render import figure_format

# Pairs take far longer than verdicts, and carry pictures.
_CHUNK = 2


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("predictions", metavar="PREDICTIONS", help="a .jsonl file of a model's replies")
    parser.add_argument("references", metavar="REFERENCES", help="a .jsonl file of drafts, problems and gold answers")
    add_field_arguments(parser, "reply", "problem", "answer")
    parser.add_argument("--reference-field", metavar="NAME", help="the field with the reference (default: draft)")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.add_argument("--plot", metavar="OUT.png", type=Path, help="draw the scores by schema, as PNG, SVG or PDF")
    parser.add_argument("--samples", metavar="OUT.jsonl", type=Path, help="write each prediction's own scores")
    parser.add_argument("--no-lpips", action="store_true", help="leave out LPIPS, by far the slowest metric")
    add_jobs_argument(parser)
    parser.add_argument("--judge", metavar="MODEL", help="also have a model judge, and compare it with the verifier")
    add_client_arguments(parser, concurrent=True)


def run(args: argparse.Namespace) -> int:
    if args.plot:
        figure_format(args.plot)
    judge = None if args.judge is None else client_of(args, args.judge)
    wanted = Fields(args.reference_field, args.problem_field, args.answer_field)
    predictions, references = list(read_records(args.predictions)), list(read_records(args.references))
    pairs = pair_up(predictions, references, Fields(args.reply_field), wanted)
    settings = signatures() | ({} if args.no_lpips else _lpips_settings())
    perceptual = "lpips" in settings
    with mapped(lambda pair: score_pair(pair, perceptual), pairs, _stop, args.jobs, chunk=_CHUNK) as scored:
        samples = list(map(with_lpips, scored) if perceptual else scored)
    report = summarise(samples, settings)
    rows, text = [sample.to_dict() for sample in samples], report_text(report)
    if judge:
        hearings = concurrently(lambda pair: hear(judge, pair), pairs, args.concurrency)
        report["model_judge"] = agreement(judge.name, hearings, samples)
        rows = [row | hearing.to_dict() for row, hearing in zip(rows, hearings, strict=True)]
        text += f"\n\n{agreement_text(report['model_judge'])}"
    if args.json:
        print_json(report)
    else:
        print(text)
    outputs = {}
    if args.plot:
        outputs[args.plot] = plot(report, figure_format(args.plot))
    if args.samples:
        outputs[args.samples] = b"".join(map(json_line, rows))
    write_files(outputs, args.predictions, args.references)
    return 1 if judge and report["model_judge"]["failures"] else 0


def _lpips_settings() -> dict[str, str]:
    """The composite does not need LPIPS, so the table does not wait for a download of torch."""
    try:
        return {"lpips": lpips.signature()}
    except MissingExtraError as error:
        print(f"twd: the LPIPS column stays empty. {error}", file=sys.stderr)
        return {}


def _stop(pair: Pair, reason: str) -> NoReturn:
    """A mean with a made-up score in it would be wrong."""
    raise TwdError(f"cannot score {pair.name}: {reason}")
