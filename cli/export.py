import argparse
import sys
from pathlib import Path

from ..api.exports import construction_of
from ..dsl import TwdError
from ..geogebra_export import FORMATS, Construction, to_bytes
from .files import add_file_argument, format_of, read_text, write_files

_FORMAT_OF = {".ggb": "ggb", ".txt": "script"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_argument(parser)
    parser.add_argument("-o", "--output", type=Path, metavar="MODEL", help="a .ggb file, or a .txt file of commands")
    parser.add_argument(
        "--format", choices=FORMATS, help="script is a command a line, line is one line to paste; both print without -o"
    )


def run(args: argparse.Namespace) -> int:
    format = args.format or (format_of(args.output, _FORMAT_OF) if args.output else "ggb")
    if format == "ggb" and not args.output:
        raise TwdError("name the file with -o model.ggb, or print commands with --format script or --format line")
    if format != "ggb" and args.output and args.output.suffix.lower() == ".ggb":
        raise TwdError(f"GeoGebra could not open {args.output} with commands in it; end it in .txt")
    construction = construction_of(read_text(args.file))
    content = to_bytes(construction, format)
    if args.output:
        write_files({args.output: content}, args.file)
    else:
        print(content.decode(), end="")
    note_if_static(construction)
    return 0


def note_if_static(construction: Construction) -> None:
    if construction.static_because:
        print(f"twd: the GeoGebra model is a static drawing: {construction.static_because}", file=sys.stderr)
