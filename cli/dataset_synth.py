import argparse
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NoReturn

from ..dsl import TwdError
from ..language import LANGUAGES
from ..visalg.dataset.folder import SPLITS, SetEntry, entry
from ..visalg.dataset.synthetic.examples import Synthesis
from .batch import add_jobs_argument, mapped
from .models import add_dialect_argument
from .sets import claimed, write_set

Place = tuple[str, int]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", metavar="DIR", type=Path, required=True, help="the set's folder")
    parser.add_argument("--train", metavar="N", type=int, default=1000, help="training problems (default: 1000)")
    parser.add_argument("--test", metavar="N", type=int, default=100, help="test problems (default: 100)")
    parser.add_argument("--seed", metavar="N", type=int, default=0, help="the same seed gives the same set")
    parser.add_argument("--language", choices=LANGUAGES, help="only this language (default: both)")
    add_dialect_argument(parser)
    parser.add_argument("--no-images", action="store_true", help="leave out the problems' images and figures")
    add_jobs_argument(parser)


def run(args: argparse.Namespace) -> int:
    if min(args.train, args.test) < 0 or not args.train + args.test:
        raise TwdError("--train and --test cannot be negative, or both 0")
    synthesis, images = (
        Synthesis(args.seed, [args.language] if args.language else LANGUAGES, args.dialect),
        not args.no_images,
    )
    places = [(split, index) for split in SPLITS for index in range(getattr(args, split))]

    def made(place: Place, retry: int = 0) -> tuple[str, SetEntry]:
        example = synthesis.example(*place, retry)
        return example.problem, entry(example, images)

    def distinct(results: Iterable[tuple[str, SetEntry]]) -> Iterator[SetEntry]:
        seen = set()
        for place, (problem, found) in zip(places, results, strict=True):
            retry = 0
            while problem in seen:
                problem, found = made(place, retry := retry + 1)
            seen.add(problem)
            yield found

    with claimed(args.output), mapped(made, places, _stop, args.jobs, chunk=8) as results:
        write_set(args.output, distinct(results))
    print(f"Wrote {args.train:,} training and {args.test:,} test problems, all synthetic, to {args.output}")
    return 0


def _stop(place: Place, reason: str) -> NoReturn:
    raise TwdError(f"cannot make {place[0]} problem {place[1]}: {reason}")
