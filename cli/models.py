"""What the commands that call a model share: their options, and running calls side by side."""

import argparse
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from threading import Event
from typing import TypeVar

from ..drafting.client import TIMEOUT, Client
from ..drafting.loop import ROUNDS
from ..dsl import TwdError
from .progress import progress_bar

T = TypeVar("T")
R = TypeVar("R")


def add_dialect_argument(parser: argparse.ArgumentParser) -> None:
    help = "drafts in the paper's four statements, not in macros"
    parser.add_argument("--plain", dest="dialect", action="store_const", const="plain", default="macros", help=help)


def add_client_arguments(parser: argparse.ArgumentParser, concurrent: bool = False) -> None:
    parser.add_argument("--timeout", metavar="S", type=float, default=TIMEOUT, help="seconds for a call (%(default)g)")
    parser.add_argument("--max-tokens", metavar="N", type=int, help="the longest reply (default: the server's)")
    parser.add_argument("--temperature", metavar="T", type=float, help="for sampling (default: the server's)")
    if concurrent:
        parser.add_argument("--concurrency", metavar="N", type=int, default=8, help="calls at one time (%(default)s)")


def add_loop_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", metavar="NAME", help="the model, as its server names it (default: $TWD_MODEL)")
    add_dialect_argument(parser)
    parser.add_argument("--rounds", metavar="N", type=int, default=ROUNDS, help="the most drafts (%(default)s)")
    parser.add_argument("--ocr", action="store_true", help="read images on this machine, and send only their text")
    parser.add_argument("--text-only", action="store_true", help="do not show the model its figure")


def client_of(args: argparse.Namespace, name: str | None, figures: bool = False) -> Client:
    return Client(name, timeout=args.timeout, max_tokens=args.max_tokens, temperature=args.temperature, figures=figures)


def concurrently(job: Callable[[T], R], items: Sequence[T], threads: int, stop: Event | None = None) -> list[R]:
    """In order. On an error or Ctrl-C it sets `stop`, starts no more jobs, and waits for those under way."""
    if threads < 1:
        raise TwdError("--concurrency must be at least 1")
    pool = ThreadPoolExecutor(threads)
    try:
        futures = [pool.submit(job, item) for item in items]
        for future in progress_bar(as_completed(futures), len(futures), "problems"):
            future.result()
        return [future.result() for future in futures]
    finally:
        if stop:
            stop.set()
        pool.shutdown(cancel_futures=True)
