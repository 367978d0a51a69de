"""Finds the subcommand, runs it, and turns errors into messages and exit statuses."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from types import ModuleType

# Each is a module here with `add_arguments(parser)` and `run(args)`. Only the chosen one is imported.
COMMANDS = {
    "run": "prove, solve, draw and export a draft in one go",
    "solve": "prove each answer, and show its formula",
    "check": "judge a draft by the ten criteria",
    "fix": "redraw a draft from its labels",
    "rules": "list the rules that `check` applies, or explain one",
    "render": "draw a draft as PNG, SVG or PDF",
    "export": "export a draft to GeoGebra",
    "steps": "show the figure and the working, step by step",
    "expand": "turn macros into a plain draft",
    "vary": "make the same problem with new numbers",
    "worksheet": "put problems on printable pages",
    "serve": "start the live editor and the HTTP API",
    "filter": "sort model replies into kept, rejected and undecided",
    "stats": "count a set's schemas, difficulty levels and operations",
    "eval": "score predictions against references",
    "ask": "have a model draft a word problem or a photo, and prove the answer",
    "dataset": "make a training set, with a model or from templates",
    "train": "fine-tune a model on a set",
}
UNREADABLE, INTERNAL_ERROR, INTERRUPTED, CLOSED_PIPE = 2, 70, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_streams()
    try:
        try:
            return _run(_parse(sys.argv[1:] if argv is None else list(argv)))
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _discard_unwritable()
        return CLOSED_PIPE
    except OSError as error:
        cause = f"cannot use {error.filename}" if error.filename else "cannot write the output"
        with suppress(OSError):
            print(f"twd: {cause}: {error.strerror or error}", file=sys.stderr)
        _discard_unwritable()
        return UNREADABLE
    except Exception:
        # Python's own status would be 1, which is a verdict on the draft.
        sys.excepthook(*sys.exc_info())
        return INTERNAL_ERROR


def _prepare_streams() -> None:
    """Python has None for a stream that was closed, and `print` would then lose its text in silence."""
    if sys.stdout is None:
        # Open for reading only, so that writing fails as it does on a closed descriptor.
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    if sys.stderr is None:
        sys.stderr = os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _discard_unwritable() -> None:
    """Python would try to flush it again on exit, and complain."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _parse(argv: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser("twd", description="Prove, solve, draw and export bar models.", allow_abbrev=False)
    parser.add_argument("--version", action="version", version=_version() if "--version" in argv else "")
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if argv[:1] == [name]:
            command = _load(name)
            command.add_arguments(subparser)
            subparser.set_defaults(run=command.run)
    if not argv:
        parser.exit(UNREADABLE, parser.format_help())
    return parser.parse_args(argv)


def _version() -> str:
    """Its import would slow every other command."""
    from importlib.metadata import version

    return f"twd {version('thinking-with-drafting')}"


def _load(name: str) -> ModuleType:
    """Imports make many objects and no garbage, so the collector skips them, now and at exit."""
    gc.disable()
    try:
        return import_module(f".{name}", __package__)
    finally:
        gc.freeze()
        gc.enable()


def _run(args: argparse.Namespace) -> int:
    from ..dsl import DraftError, TwdError
    from ..dsl.diagnostics import without_controls
    from .reports import show_diagnostics

    try:
        return int(args.run(args))
    except DraftError as error:
        show_diagnostics(error.diagnostics, error.source, getattr(args, "file", "-"), sys.stderr)
    except TwdError as error:
        print(without_controls(f"twd: {error}"), file=sys.stderr)
    return UNREADABLE
