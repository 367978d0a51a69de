"""Times each feature through each interface, beside its peers, and prints Markdown tables.

    python benchmarks/run.py [--drafts FILE.jsonl] [library variants drawing commands batch sizes memory http]

FILE holds {"draft", "problem", "answers"} records. Without it, variants of the shipped examples are used, in macros
and as plain drafts. `library` times each dialect by itself.
"""

import argparse
import gc
import json
import random
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import cycle, islice, pairwise
from pathlib import Path
from statistics import mean, median

import peers
from shapes import SHAPES

import twd
from twd.render import lay_out

HERE = Path(__file__).parent
TWD = str(Path(sys.executable).with_name("twd"))
VISALG_SIZE = 11_372


def macro_variants():
    texts = (path.read_text("utf-8") for path in sorted((HERE.parent / "examples").glob("*.twd")))
    drafts = [variant.draft for text in texts if twd.parse(text).macros for variant in twd.vary(text, 12)]
    return random.Random(0).sample(drafts, len(drafts))


def example_records():
    def record(draft, source):
        answers = [str(twd.solve(draft).answers[-1].value)]
        return {"draft": draft, "problem": twd.parse(source).problem, "answers": answers}

    return [record(draft, macros) for macros in macro_variants() for draft in (macros, twd.expand(macros))]


def milliseconds(function, *arguments, clock=time.perf_counter):
    start = clock()
    function(*arguments)
    return 1000 * (clock() - start)


def side_by_side(jobs, inputs):
    """Mean processor times, with the jobs taking turns on each input in a random order. No input is seen twice.

    The first third of the inputs only warms up, since twd and its peers all load some parts on first use.
    """
    rng, times, warm = random.Random(0), {name: [] for name in jobs}, len(inputs) // 3
    for place, item in enumerate(inputs):
        if place == warm:
            # A collection that walks every imported module takes 50 ms, and would fall on one job by chance.
            gc.collect()
            gc.freeze()
        for name in rng.sample(list(jobs), len(jobs)):
            times[name].append(milliseconds(jobs[name], item, clock=time.process_time))
    return {name: mean(taken[warm:]) for name, taken in times.items()}


def table(header, rows):
    print("\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows)), end="\n\n", flush=True)


def compared(times, peer):
    return [(name, f"{value:.2f} ms", f"{value / times[peer]:.2f}") for name, value in times.items()]


def in_macros(draft):
    try:
        return bool(twd.parse(draft).macros)
    except twd.DraftError:
        return None


def library(records, _):
    def reply(record):
        return f"The bar model:\n```dsl\n{record['draft']}\n```\nSo the answer is {record['answers'][0]}."

    def on_draft(function):
        return lambda record: function(record["draft"])

    def export(record):
        # Macros that are not solved have no figure.
        with suppress(twd.DraftError):
            twd.export(record["draft"])

    # Each language's numerals load on first use, which may come after the warm-up.
    twd.solve('HL "twenty-five, 二十五本" 0 25')
    jobs = {
        "Math-Verify": lambda record: peers.math_verify(reply(record), record["answers"][0]),
        # One draft behind, so that `reward` never finds a formula's equations already solved.
        "`twd.solve`": lambda record: twd.solve(record["earlier"]).to_dict(),
        # The space keeps `check` and `reward` from sharing one reading of the problem.
        "`twd.check`": lambda record: twd.check(record["draft"], f"{record.get('problem') or ''} ").to_dict(),
        "`twd.reward`": lambda record: twd.reward(reply(record), record.get("problem"), record["answers"][0]),
        **{f"`twd.{name}`": on_draft(getattr(twd, name)) for name in ("parse", "fix", "steps")},
        "`twd.export`": export,
    }
    for dialect, has_macros in (("Plain drafts", False), ("Macros", True)):
        if some := [record for record in records if in_macros(record["draft"]) == has_macros]:
            some = [record | {"earlier": earlier["draft"]} for earlier, record in pairwise(some)]
            table((dialect, "Time", "× Math-Verify"), compared(side_by_side(jobs, some), "Math-Verify"))


def variants(*_):
    jobs = {f"`twd.{name}`": getattr(twd, name) for name in ("solve", "check", "expand", "vary", "worksheet")}
    times = side_by_side(jobs, macro_variants()[:90])
    table(("On a macro draft", "Time"), [(name, f"{value:.2f} ms") for name, value in times.items()])


def drawing(records, _):
    inputs = [(twd.parse(r["draft"]), peers.strokes_and_texts(lay_out(twd.parse(r["draft"])))) for r in records[::3]]
    for format, name, peer in (("svg", "schemdraw", peers.schemdraw_svg), ("png", "pyplot", peers.pyplot_png)):
        jobs = {
            name: lambda item, peer=peer: peer(*item[1]),
            "twd": lambda item, format=format: twd.draw(item[0], format),
        }
        table((format.upper(), "Time", f"× {name}"), compared(side_by_side(jobs, inputs), name))


def call(*command):
    subprocess.run(command, check=True, capture_output=True, cwd=tempfile.gettempdir())


def peak_megabytes(*command):
    """A child inherits its parent's peak, so a small process starts the command and measures it."""
    code = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    return int(subprocess.check_output((sys.executable, "-c", code, *command))) / 1024


def commands(_, folder):
    draft = str(HERE.parent / "examples" / "carrots.twd")
    lines = {
        "importing textX, z3, SymPy and networkx": (sys.executable, "-c", "import textx, z3, sympy, networkx"),
        "`twd --help`": (TWD, "--help"),
        **{f"`twd {name}`": (TWD, name, draft) for name in ("solve", "check", "fix", "steps")},
        "`twd render` (SVG)": (TWD, "render", draft, "-o", folder / "figure.svg"),
        "`twd render` (PNG)": (TWD, "render", draft, "-o", folder / "figure.png"),
        "`twd run`": (TWD, "run", draft, "-o", folder),
    }
    rounds = [[milliseconds(call, *line) for line in lines.values()] for _ in range(7)]
    times = dict(zip(lines, map(median, zip(*rounds, strict=True)), strict=True))
    table(("Whole process", "Time", "× the imports"), compared(times, next(iter(lines))))


def repeated(records, count, folder):
    path = folder / f"{count}.jsonl"
    with path.open("w", encoding="utf-8") as file:
        file.writelines(f"{json.dumps(record)}\n" for record in islice(cycle(records), count))
    return path


def batch(records, folder):
    path, rows = repeated(records, VISALG_SIZE, folder), []
    for name, *options in (("solve", "--json"), ("check", "--json"), ("filter", "-o", folder / "filtered")):
        one, every = (milliseconds(call, TWD, name, path, *options, *jobs) / 1000 for jobs in (("-j", "1"), ()))
        rows.append((f"`twd {name}`", f"{one:.1f} s", f"{every:.1f} s", f"{one / every:.2f}"))
    table((f"{VISALG_SIZE:,} records", "One core", "All cores", "Speed-up"), rows)


def sizes(*_):
    functions, rows = (twd.solve, twd.check, twd.fix, twd.draw, twd.steps, twd.export), []
    for shape in SHAPES:
        times = [[min(milliseconds(f, shape(size)) for _ in range(3)) for size in (49, 490)] for f in functions]
        rows.append((shape.__name__, *(f"{large:.0f} ms (×{large / small:.0f})" for small, large in times)))
    table(("At the size limit (× a tenth of it)", *(f"`{function.__name__}`" for function in functions)), rows)


def memory(records, folder):
    counts = (VISALG_SIZE, 10 * VISALG_SIZE)
    peaks = [peak_megabytes(TWD, "solve", repeated(records, count, folder), "--json") for count in counts]
    table(
        ("Records", "Peak memory of a process"),
        [(f"{n:,}", f"{mb:.0f} MB") for n, mb in zip(counts, peaks, strict=True)],
    )


def http(*_):
    subprocess.run((sys.executable, HERE / "http_load.py"), check=True)


def main():
    parts = {part.__name__: part for part in (library, variants, drawing, commands, batch, sizes, memory, http)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--drafts", type=Path)
    args = parser.parse_args()
    records = list(map(json.loads, args.drafts.read_bytes().splitlines())) if args.drafts else example_records()
    with tempfile.TemporaryDirectory() as folder:
        for name in args.parts:
            parts[name](records, Path(folder))


if __name__ == "__main__":
    main()
