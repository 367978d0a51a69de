"""Fuzzes twd: `python tests/core/fuzzing.py parser|labels|slow SECONDS [SEED]`.

With `parser` or `labels`, every input must end in a result or a diagnostic. test_fuzzing.py runs a few hundred seeded
inputs. `slow` searches large drafts for the one on which each function takes longest, and saves those in out/.
"""

import random
import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path

from drafting_aids import READINGS, evaluate
from slow_search import search_for_slow_drafts

import twd
from twd.dsl import Link
from twd.readers.phrases.vocabulary import vocabulary

DRAFTS = [text for _, text in READINGS.values()]
EXAMPLES = [path.read_text("utf-8") for path in sorted((Path(__file__).parents[2] / "examples").glob("*.twd"))]
LABELS = [part for text in DRAFTS for part in text.split('"')[1::2]]
WORDS = [(" " if key[0].isascii() else "").join(key) for key in vocabulary().entries]
WORDS += ["0", "1", "2", "12", "1/2", "0.5", "50%", "?", ":", "(", ")", "×", "of", "的", "each", "$", "\\frac{"] * 25
SCRAPS = [
    *'"“”＂\\#/.-−\n\r\t\0\u2028\ud800٣５²𝟙 019',
    "```",
    "```dsl\n",
    "HL",
    "VB",
    "TIMES",
    "ASK",
    "9" * 29,
    "/0",
    "1e9",
]


def damaged_text(rng):
    text = rng.choice(DRAFTS if rng.random() < 0.8 else EXAMPLES)
    for _ in range(rng.randint(1, 5)):
        at = rng.randrange(len(text) + 1)
        scrap = rng.choice([rng.choice(SCRAPS), rng.choice(SCRAPS) * rng.choice([2, 400]), text[at // 2 : at], ""])
        text = text[:at] + scrap + text[at + rng.choice([0, 0, 1, 3]) :]
    return text


def strange_labels(rng):
    def label(old):
        words = rng.choice([" ", ""]).join(rng.choices(WORDS, k=rng.choice([1, 2, 3, 7, 40])))
        return rng.choice([rng.choice(LABELS), f"{old}, {rng.choice(LABELS)}", words, f"{old} {words}"])[:300]

    statements = list(twd.parse(rng.choice(DRAFTS)).statements)
    for at in rng.choices(range(len(statements)), k=rng.randint(1, 3)):
        s = statements[at]
        if not isinstance(s, Link):
            statements[at] = s.with_text(label(s.text))
    return twd.format_draft(twd.Draft(tuple(statements)))


MAKERS = {"parser": damaged_text, "labels": strange_labels}


def exercise(text):
    solution = twd.solve(text, explain=True)
    assert solution.answers or solution.diagnostics
    assert all(evaluate(answer.formula) == answer.value for answer in solution.answers)
    assert not any("more steps" in diagnostic.message for diagnostic in solution.diagnostics)
    assert (twd.check(text, problem=text[:500]).status == "invalid") == (solution.status == "invalid")
    assert twd.steps(text).to_text()
    with suppress(twd.DraftError):
        assert twd.draw(text, answers=True, mark_faults=True) and twd.export(text)
    repaired = twd.fix(text).draft
    assert twd.fix(repaired).draft == repaired


def main(target, seconds, seed="0"):
    if target == "slow":
        return search_for_slow_drafts(random.Random(seed), float(seconds))
    rng, end, slowest, failures = random.Random(seed), time.monotonic() + float(seconds), 0, 0
    tried = 0
    while time.monotonic() < end:
        tried += 1
        text, start = MAKERS[target](rng), time.process_time()
        try:
            exercise(text)
        except Exception:
            failures += 1
            print(ascii(text), traceback.format_exc(limit=-1), sep="\n")
        slowest = max(slowest, time.process_time() - start) if tried > 1 else 0
    print(f"{tried:,} inputs, {failures} failures, slowest {slowest:.2f} s")
    return failures > 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
