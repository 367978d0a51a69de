import argparse
import re
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from ..api.variations import Variant, vary
from ..dsl.diagnostics import printable, without_controls
from .files import add_file_argument, explained, folder_for, is_batch, read_text, write_files
from .ownership import note_left, replace_own_files
from .records import json_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser)
    parser.add_argument("-n", type=int, default=1, metavar="COUNT", help="how many variants (default: 1)")
    parser.add_argument("--seed", type=int, default=0, help="the same seed gives the same variants (default: 0)")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--json", action="store_true", help="print a JSON record a line")
    where.add_argument("-o", "--output", type=Path, metavar="OUT", help="a .jsonl file, or a folder for .twd files")


def run(args: argparse.Namespace) -> int:
    variants = vary(read_text(args.file), args.n, seed=args.seed)
    stem = "variant" if args.file == "-" else Path(args.file).stem
    named = {f"{stem}-{number:0{len(str(args.n))}}": variant for number, variant in enumerate(variants, start=1)}
    records = "".join(json_text({"id": name} | v.to_dict()) + "\n" for name, v in named.items())
    if args.json:
        print(records, end="")
    elif not args.output:
        for name, variant in named.items():
            print(printable(f"# {name}: {', '.join(answer.text for answer in variant.answers)}"))
            print(without_controls(variant.draft))
    elif is_batch(args.output.name):
        write_files({args.output: records.encode()}, args.file)
    else:
        _write_folder(folder_for(args.output), stem, named)
    if len(variants) < args.n:
        print(f"twd: found only {len(variants)} different variants with numbers of a similar size", file=sys.stderr)
    return 0


def _write_folder(folder: Path, stem: str, named: dict[str, Variant]) -> None:
    """Each draft has its own list of the files written, so that the variants of several can share a folder."""
    with explained("write", folder):
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".", dir=folder) as staging:
            for name, variant in named.items():
                Path(staging, f"{name}.twd").write_bytes(variant.draft.encode())
            replace_own_files(folder, Path(staging), folder / f".{stem}.variants.json")
        numbered = (path for path in folder.iterdir() if re.fullmatch(rf"{re.escape(stem)}-\d+\.twd", path.name))
        note_left(sorted(path for path in numbered if path.stem not in named))
