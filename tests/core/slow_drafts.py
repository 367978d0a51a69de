"""Random drafts within the size limits, in the shapes that take the most work."""

from itertools import accumulate
from string import ascii_lowercase

from drafting_aids import READINGS

LABELS = [part for _, text in READINGS.values() for part in text.split('"')[1::2]]
KINDS = ["total", "groups", "times", "compare", "ratio", "change", "give", "amount", "same", "sets"]


def size(rng, most):
    """From 1 to `most`, and often `most` itself."""
    return rng.choice([most, rng.randint(1, most), round(most ** rng.random())])


class MacroWriter:
    """Most relations hold for amounts that are chosen first, so that the solver has to go all the way."""

    def __init__(self, rng):
        self.rng = rng
        self.digits, self.width, self.back = rng.choice([1, 2, 2, 3, 8, 14]), size(rng, 60), size(rng, 100)
        self.errors, self.fresh = rng.choice([0, 0, 0.02]), rng.choice([0, 0.5, 1])
        stem = "".join(rng.choices(ascii_lowercase, k=rng.choice([1, 1, 8, 76])))
        self.spell = rng.choice([str, lambda text: "".join(rng.sample(text, len(text)))])
        self.stem, self.values = stem, {}
        for _ in range(1 + rng.choice([1, 1, size(rng, 99)])):
            self.new(self.number())

    def number(self):
        return self.rng.randint(2, 10**self.digits)

    def new(self, value):
        at = len(self.values)
        self.values[name := f'"{self.spell(self.stem)}{ascii_lowercase[at // 26]}{ascii_lowercase[at % 26]}"'] = value
        return name

    def old(self, count=1):
        recent = list(self.values)[-max(self.back, count) :]
        return self.rng.sample(recent, min(count, len(recent)))

    def stated(self, value):
        """The value as a number, or under a new name."""
        if self.rng.random() < self.fresh or value >= 10**30:
            return self.new(min(value, 10**30))
        return value + (self.rng.random() < self.errors)

    def macro(self, kind):
        rng, values = self.rng, self.values
        a, b = sorted(self.old(2), key=values.get)
        n, after = self.number(), rng.choice(["", "AFTER "])
        match kind:
            case "total":
                parts = self.old(max(2, rng.choice([self.width, size(rng, self.width)])))
                return f"TOTAL {self.stated(sum(map(values.get, parts)))} {' '.join(parts)}"
            case "groups":
                if rng.random() >= self.fresh:
                    return f"GROUPS {b} {self.new(n)} {a}"
                b = rng.choice([a, b])
                return f"GROUPS {self.stated(values[a] * values[b])} {a} {b}"
            case "times" if rng.random() < self.fresh:
                return f"TIMES {self.new(min(n * values[a], 10**30))} {rng.choice([n, f'{n}%', f'{n}/{n + 1}'])} {a}"
            case "times":
                return f"TIMES {b} {n} {a} {values[b] - n * values[a] or 1:+}"
            case "compare":
                return f"MORE {b} {self.stated(values[b] - values[a] or 1)} {a}"
            case "ratio":
                members = self.old(max(2, size(rng, self.width)))
                return f"RATIO {':'.join(str(values[member]) for member in members)} {' '.join(members)}"
            case "change":
                return f"{rng.choice(['GAIN', 'LOSE'])} {after}{b} {rng.choice(['1', f'1/{n}', '1%'])}"
            case "give":
                return f"GIVE {after}{b} {rng.choice(['1', f'1/{n}'])} {a}"
            case "same":
                return f"SAME {self.new(values[a])} {a}"
            case "sets":
                return f"{rng.choice(['ONLY', 'BOTH'])} {self.new(n)} {' '.join(rng.sample(list(values)[:2], 2))}"
        return f"AMOUNT {a} {values[a]}"


def large_macros(rng):
    writer, kinds = MacroWriter(rng), rng.sample(KINDS, rng.choice([1, 2, 2, 3, 6]))
    first, second = list(writer.values)[:2]
    lines = [f'SETS "all" {first} {second}'] * ("sets" in kinds)
    lines += [f"AMOUNT {name} {writer.values[name]}" for name in writer.old(rng.choice([0, 1, 2, 2, 10]))]
    questions = rng.choice([1, 1, size(rng, 40)])
    for _ in range(size(rng, 99 - len(lines) - questions)):
        lines += [writer.macro(rng.choice(kinds))] if len(writer.values) < 197 else []
    text = "\n".join(lines)
    names = [name for name in writer.values if name in text and f"AMOUNT {name}" not in text]
    asked = names[-questions:] if rng.random() < 0.5 else rng.sample(names, min(questions, len(names)))
    return "\n".join([text, *(f"ASK {name}" for name in asked)])


def large_figure(rng):
    """A few labels, repeated over many bars or over one long bar."""
    statements = 5 + size(rng, 495)
    rows = size(rng, statements // 2)
    segments, labels = size(rng, 2000 // rows), rng.sample(LABELS, rng.choice([1, 2, 4, 30]))
    copies = rng.choice([1, 1, 1, 3, 100])
    pool = [rng.randint(1, 10 ** rng.choice([1, 1, 2, 12])) for _ in range(rng.choice([1, 2, 50]))]
    scale, shift = rng.choice([1, 1, 1, 3, 7]), rng.choice([0, 0, 0, 0.02, 0.5])
    questions = [label for label in LABELS if "?" in label]

    def label(length):
        own = rng.choice([*(text.replace("?", "").replace("ow m", "") for text in labels), f"{length}/{scale} kg"])
        return ", ".join([own] * min(copies, 300 // (len(own) + 2)))

    bars = [[rng.choice(pool) for _ in range(segments)] for _ in range(rows)]
    names = rng.choice([labels, ["Ann"], [f"Day {row}" for row in range(rows)]])
    lines = [
        f'HL "{names[row % len(names)].replace("?", "")}" {row} '
        + " ".join(f"{rng.choice(['', '', '', '', '-'] if shift else [''])}{length}/{scale}" for length in lengths)
        for row, lengths in enumerate(bars)
    ]
    ends, asks = [list(accumulate(lengths, initial=0)) for lengths in bars], rng.choice([1, 1, size(rng, 45)])
    marks, reach = rng.choice(["B", "B", "BBBL", "BG", "BLG"]), size(rng, segments)
    for count in range(statements - rows):
        row, other = sorted(rng.choices(range(rows), k=2))
        first = rng.randrange(segments)
        start, end = ends[row][first], ends[row][min(first + rng.randint(1, reach), segments)] + (rng.random() < shift)
        text = rng.choice(["?", rng.choice(questions)]) if count < asks else label(end - start)
        forms = {
            "B": f'HB "{text}" N {row} {start}/{scale} {end}/{scale}',
            "L": f"VL {end}/{scale} {row} {other}",
            "G": f'VB "{text}" 1 {row} {other}',
        }
        lines.append(forms[rng.choice(marks)])
    return "\n".join(lines)
