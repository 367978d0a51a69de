import argparse
import os

from ..api.extras import needs_extra
from ..drafting.loop import Drafter
from ..dsl import TwdError
from ..web.settings import Settings
from .models import add_client_arguments, add_loop_arguments, client_of
from .pool import cores

# With more workers than cores, a quick request shares a core with a slow one instead of waiting for it.
_SPARE_WORKERS, _MOST_DEFAULT_WORKERS = 2, 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    workers = min(cores() + _SPARE_WORKERS, _MOST_DEFAULT_WORKERS)
    parser.add_argument("--port", type=int, default=8000, metavar="N", help="default: 8000; 0 takes any free port")
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: this machine only)")
    parser.add_argument("--allow-host", action="append", default=[], metavar="NAME", help="also answer to this name")
    parser.add_argument("--workers", type=int, default=workers, metavar="N", help=f"processes (default: {workers})")
    add_loop_arguments(parser)
    add_client_arguments(parser)


def run(args: argparse.Namespace) -> int:
    if args.workers < 1:
        raise TwdError("--workers must be 1 or more")
    with needs_extra("web", "twd serve"):
        from ..web.server import serve

    model = args.model or os.environ.get("TWD_MODEL") or None
    drafter = (
        Drafter(client_of(args, model, not args.text_only), args.dialect, args.rounds, args.ocr) if model else None
    )
    settings = Settings(args.workers, model=model, drafter=drafter, host_names=(args.host, *args.allow_host))
    serve(args.host, args.port, settings, lambda url: print(f"The editor is at {url} (Ctrl-C stops it)", flush=True))
    return 0
