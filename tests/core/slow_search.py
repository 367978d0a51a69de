"""Searches for the drafts on which each function takes longest: new random ones, and changed copies of the slowest."""

import re
import time
from contextlib import suppress
from pathlib import Path

from slow_drafts import large_figure, large_macros

import twd

# Each call, and the seconds of processor time that it may take.
CALLS = {
    "solve": (twd.solve, 1),
    "check": (twd.check, 1),
    "reward": (lambda text: twd.reward(text, re.sub(r"\s+", " ", text)[:20_000], 42), 1),
    "fix": (twd.fix, 5),
    "steps": (lambda text: twd.steps(text).to_html(), 5),
    "prove": (twd.prove, 5),
    "vary": (twd.vary, 5),
    "export": (twd.export, 5),
    "png": (lambda text: twd.draw(text, "png", answers=True, mark_faults=True), 5),
    "worksheet": (twd.worksheet, 5),
}


def seconds_for(call, text):
    start = time.process_time()
    with suppress(twd.TwdError):
        call(text)
    return time.process_time() - start


def changed(text, rng):
    """The draft with a few lines dropped, moved, or given other numbers."""
    lines = text.splitlines()
    for _ in range(rng.choice([1, 3, 10])):
        line = lines.pop(rng.randrange(len(lines)))
        renumbered = re.sub(r"\d+", lambda number: str(rng.randint(1, 10 * int(number[0]) + 1)), line, count=1)
        for kept in rng.choice([[line], [renumbered], [] if lines else [line]]):
            lines.insert(rng.randint(0, len(lines)), kept)
    return "\n".join(lines)


def search_for_slow_drafts(rng, seconds):
    """Prints the slowest for each call, and returns whether one is past its limit. Any crash ends the search."""
    slowest = dict.fromkeys(CALLS, (0, 'GROUPS 24 "boxes" 4\nASK "boxes"'))
    for name, (call, _) in CALLS.items():
        # A first call also imports its libraries.
        seconds_for(call, slowest[name][1])
    (folder := Path("out")).mkdir(exist_ok=True)
    end, tried = time.monotonic() + seconds, 0
    while time.monotonic() < end:
        tried += 1
        name = rng.choice([*CALLS, *["solve", "check", "reward"] * 3])
        make = rng.choice([large_macros] * 4 + [large_figure, lambda rng, name=name: changed(slowest[name][1], rng)])
        (folder / "last.twd").write_text(text := make(rng), "utf-8")
        slowest[name] = max(slowest[name], (seconds_for(CALLS[name][0], text), text))
    print(f"{tried:,} calls")
    for name, (taken, text) in slowest.items():
        (path := folder / f"slowest-{name}.twd").write_text(text, "utf-8")
        print(f"{name:10}{taken:5.2f} s of {CALLS[name][1]}, on {path}: {len(text.splitlines())} lines")
    return any(taken > CALLS[name][1] for name, (taken, _) in slowest.items())
