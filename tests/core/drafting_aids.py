"""Drafts written on one line, and a generator of sound drafts whose answers are known by construction."""

import random
import re
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path

import twd
from twd.dsl import Bar, Brace, Link, format_number


def draft(text):
    return "".join(f"{line.strip()}\n" for line in text.split("|"))


def answers(text):
    solution = twd.solve(text)
    assert solution.status == "solved", solution
    return [answer.value for answer in solution.answers]


def scaled(text, factor):
    def stretch(s):
        if isinstance(s, Bar):
            return replace(s, lengths=tuple(length * factor for length in s.lengths))
        if isinstance(s, Brace):
            return replace(s, start=s.start * factor, end=s.end * factor)
        return replace(s, x=s.x * factor) if isinstance(s, Link) else s

    return twd.format_draft(twd.Draft(tuple(map(stretch, twd.parse(text).statements))))


WORDS = {
    "en": {"amount": "{} kg", "more": "{} kg more", "less": "{} kg less", "times": "{} times {}", "share": "{} of {}"},
    "zh": {"amount": "{}千克", "more": "多{}千克", "less": "少{}千克", "times": "{1}的{0}倍", "share": "{1}的{0}"},
}
NAMES = {"en": ["Ann", "Ben", "Cy", "Dee"], "zh": ["苹果", "梨", "桃", "香蕉"]}


@dataclass
class Generated:
    text: str
    answer: Fraction
    # Lines whose amount the answer needs, and nothing else supplies.
    needed: list[str]


def generate(seed):
    """A chain of rows, each compared with the one above. Either the first row or the total is given."""
    rng = random.Random(seed)
    language = rng.choice(list(WORDS))
    words, names = WORDS[language], NAMES[language]
    # Unrelated primes keep accidental equalities out.
    base, *gaps = rng.sample([Fraction(p, rng.choice([1, 1, 10])) for p in (7, 11, 13, 17, 19, 23)], 4)
    sizes, needed = [base * 3000], []
    lines = [f'HL "{names[0]}" 0 {format_number(sizes[0])}']
    for row in range(1, rng.randint(2, 4)):
        above, gap, kind = sizes[-1], gaps[row - 1], rng.choice(["more", "less", "times", "share"])
        if kind in ("more", "less"):
            size = above + gap if kind == "more" else above - gap
            lengths = [above, gap] if kind == "more" else [size, -gap]
            label, span = words[kind].format(format_number(gap)), sorted((above, size))
        else:
            factor = Fraction(rng.randint(2, 6)) if kind == "times" else Fraction(rng.randint(1, 6), 7)
            size = above * factor
            lengths = [above] * int(factor) if kind == "times" else [size]
            label, span = words[kind].format(factor, names[row - 1]), (0, size)
        lines.append(f'HL "{names[row]}" {row} {" ".join(map(format_number, lengths))}')
        lines.append(f'HB "{label}" N {row} {" ".join(format_number(Fraction(x)) for x in span)}')
        if kind in ("more", "less"):
            needed.append(lines[-1])
        sizes.append(size)
    last = len(sizes) - 1
    if rng.random() < 0.5:
        given = f'HB "{words["amount"].format(format_number(sizes[0]))}" S 0 0 {format_number(sizes[0])}'
        question, answer = f'VB "?" 1 0 {last}', sum(sizes)
    else:
        given = f'VB "{format_number(sum(sizes))} kg" 1 0 {last}'
        question, answer = f'HB "?" S 0 0 {format_number(sizes[0])}', sizes[0]
    lines += [given, question]
    rng.shuffle(lines)
    return Generated("\n".join(lines) + "\n", answer, [*needed, given])


BOOKS = draft('HL "Books" 0 42 18 | HB "60" N 0 0 60 | HB "18 left" S 0 42 60 | HB "read?" S 0 0 42')
CARROTS = draft(
    'HL "Bunny" 0 3 6 | HL "Mom" 1 9 9 9 -6 | VL 9 0 1 | HB "3" N 0 0 3 | HB "get 6" N 0 3 9'
    '| HB "3 times the bunny" N 1 0 27 | HB "give 6" N 1 27 33 | HB "Origin?" S 1 0 33'
)
CONTEST = draft('HL "原有56人" 0 28 -28 | HL "现在?人" 1 28 37 | HB "走了28人" N 0 28 56 | HB "又来了37人" S 1 28 65')
_LINES = Path(__file__).with_name("readings.txt").read_text("utf-8").splitlines()
READINGS = {name: (expected, draft(text)) for name, expected, text in (x.split(" :: ") for x in _LINES if "::" in x)}


def evaluate(formula):
    return eval(re.sub(r"[\d.]+", r'Fraction("\g<0>")', formula), {"Fraction": Fraction})
