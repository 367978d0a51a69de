"""Random macro drafts. Each is written from amounts that are chosen first, so its true answers are known."""

import random
from fractions import Fraction
from itertools import combinations

from twd.dsl import format_number
from twd.dsl.formatter import quote

NAMES = {
    "plain": ["Ann", "Ben", "Cy", "Dora", "red pens", "blue pens", "apples", "shop", "Day 1", "Day 2", "rest", "total"],
    "chinese": ["小明", "小红", "甲", "乙", "丙", "男生", "女生", "苹果", "第一天", "第二天", "一共", "剩下的"],
    "awkward": ["5 years ago", "twice", "how many?", 'the "big" one', "$5 bills", "AFTER", "3/4", "more", "Ann + Ben",
                "a ‹b› c", "<b>&", "2倍多3", "x", "gives to Ben", "# 7", "hours", "an exceedingly long name for a bar"],
}  # fmt: skip
UNITS = ["", "", "", "kg", "$", "m", "boxes", "元", "本", "dozen", "hours"]
SHARES = [Fraction(1, 2), Fraction(1, 3), Fraction(1, 4), Fraction(2, 5), Fraction(3, 4), Fraction(37, 100)]


class Writer:
    def __init__(self, seed, largest_step=20):
        self.random = r = random.Random(seed)
        self.largest_step = largest_step
        self.names = [quote(n) for n in r.sample(NAMES[r.choice(["plain", "plain", "chinese", "awkward"])], 12)]
        self.lines = [f'UNIT "{unit}"'] if (unit := r.choice(UNITS)) else []
        self.values, self.answers = {}, []

    def new(self, value):
        self.values[name := self.names.pop()] = Fraction(value)
        return name

    def positive(self):
        return [name for name, value in self.values.items() if value]

    def share(self):
        share = self.random.choice(SHARES)
        return share, f"{100 * share}%" if 100 % share.denominator == 0 and self.random.random() < 0.5 else str(share)

    def step(self, base, sign, may_take_all=False):
        """An amount, a share of the base, or a name. If it is taken away, it is less than the base, or at most that."""
        share, text = self.share()
        if (kind := self.random.random()) < 0.3:
            return share * base, text
        amount = Fraction(self.random.randint(1, self.largest_step))
        if sign < 0 and amount >= base and not (may_take_all and amount == base):
            return share * base, text
        return amount, self.new(amount) if kind > 0.85 else str(amount)

    def relate(self):
        r, values = self.random, self.values
        base = r.choice(self.positive())
        size = values[base]
        match r.choice(["compare", "compare", "times", "times", "ratio", "total", "parts", "groups", "change", "give"]):
            case "compare":
                sign = r.choice([1, -1])
                step, text = self.step(size, sign)
                return f"{'MORE' if sign > 0 else 'LESS'} {self.new(size + sign * step)} {text} {base}"
            case "times":
                factor, text = self.share() if r.random() < 0.4 else ((n := r.choice([1, 2, 2, 3, 5, 30])), str(n))
                offset = r.choice([0, 0, 0, 4, -1 if factor * size > 1 else 2])
                return f"TIMES {self.new(factor * size + offset)} {text} {base}" + (f" {offset:+}" if offset else "")
            case "ratio":
                terms = r.sample(range(1, 8), r.choice([2, 2, 3]))
                others = [self.new(size * term / terms[0]) for term in terms[1:]]
                return f"RATIO {':'.join(map(str, terms))} {base} {' '.join(others)}"
            case "total" if len(self.positive()) > 1:
                parts = r.sample(self.positive(), r.randint(2, min(3, len(self.positive()))))
                return f"TOTAL {self.new(sum(values[part] for part in parts))} {' '.join(parts)}"
            case "total" | "parts":
                share, text = self.share()
                first, second = self.new(share * size), self.new((1 - share) * size)
                return f"TOTAL {base} {first} {second}\nTIMES {first} {text} {base}"
            case "groups":
                count = r.randint(2, 9)
                if r.random() < 0.4:
                    return f"GROUPS {self.new(count * size)} {self.new(count)} {base}"
                if r.random() < 0.5:
                    return f"GROUPS {base} {count} {self.new(size / count)}"
                return f"GROUPS {base} {self.new(count)} {format_number(size / count)}"
            case kind:
                return self.change(base, kind == "give")

    def change(self, base, gives):
        values, owner = self.values, base.removeprefix("AFTER ")
        now = values.get(f"AFTER {owner}", values[owner])
        sign = -1 if gives else self.random.choice([1, -1])
        others = [name for name in values if name != owner and not name.startswith("AFTER ")]
        if not now:
            return ""
        step, text = self.step(now, sign, may_take_all=self.largest_step < 5)
        values[f"AFTER {owner}"] = now + sign * step
        owner = f"AFTER {owner}" if now != values[owner] else owner
        if not gives:
            return f"{'GAIN' if sign > 0 else 'LOSE'} {owner} {text}"
        receiver = self.random.choice(others) if others else self.new(self.random.randint(2, 40))
        values[f"AFTER {receiver}"] = values.get(f"AFTER {receiver}", values[receiver]) + step
        return f"GIVE {owner} {text} {receiver}"

    def give_amount(self):
        r, values = self.random, self.values
        pair = sorted(r.sample(self.positive(), min(2, len(self.positive()))), key=values.get)
        gap = values[pair[-1]] - values[pair[0]]
        if (kind := r.random()) < 0.2 and len(pair) > 1:
            return f"TOTAL {format_number(sum(map(values.get, pair)))} {' '.join(pair)}"
        if kind < 0.4 and gap and gap.denominator == 1:
            return f"MORE {pair[1]} {gap} {pair[0]}"
        if kind < 0.5 and gap and (factor := values[pair[1]] / values[pair[0]]).denominator == 1:
            return f"TIMES {pair[1]} {factor} {pair[0]}"
        name = r.choice(pair)
        return f"AMOUNT {name} {format_number(values[name])}"

    def ask(self):
        a, b = self.random.sample(list(self.values), 2)
        x, y = self.values[a], self.values[b]
        options = [(a, x)] * 6 + [(f"TOTAL {a} {b}", x + y), (f"DIFF {a} {b}", abs(x - y))] * 2
        quotient = (f"{self.random.choice(QUOTIENTS)} {a} {b}", x / y) if y else (b, y)
        text, answer = self.random.choice([*options, quotient])
        self.lines.append(f"ASK {text}")
        self.answers.append(answer)

    def finish(self):
        for _ in range(self.random.choice([1, 1, 2])):
            self.ask()
        return "\n".join(self.lines) + "\n", self.answers


QUOTIENTS = ["TIMES", "FRACTION", "PERCENT", "RATIO"]


def story(seed, small=False):
    """The text and the true answers. The relations may well leave a question open.

    With `small` numbers, many amounts happen to be equal, and some losses leave nothing.
    """
    writer = Writer(seed, 4 if small else 20)
    writer.new(writer.random.choice([2, 4, 6] if small else [12, 24, 60, 120, writer.random.randint(2, 99)]))
    writer.lines += [writer.relate() for _ in range(writer.random.randint(1, 4))]
    writer.lines += [writer.give_amount() for _ in range(writer.random.choice([1, 1, 2, 3]))]
    return writer.finish()


def coinciding_story(seed):
    return story(seed, small=True)


def sets_story(seed):
    writer = Writer(seed)
    r = writer.random
    sets = [writer.names.pop() for _ in range(r.choice([2, 3]))]
    regions = {c: r.choice([0, *range(1, 9)]) for n in range(len(sets) + 1) for c in combinations(sets, n)}
    for name in sets:
        regions[(name,)] += not any(size for inside, size in regions.items() if name in inside)

    def count(holds):
        return sum(size for inside, size in regions.items() if holds(inside))

    sums = [("NEITHER {}", regions[()]), ("ANY {}", count(bool)), ("EXACTLY {} 2", count(lambda i: len(i) == 2))]
    for inside in filter(None, regions):
        listed = " ".join(inside).replace("{", "{{")
        sums.append((f"ONLY {{}} {listed}", regions[inside]))
        sums += [(f"BOTH {{}} {listed}", count(set(inside).issubset))] * (len(inside) > 1)
    r.shuffle(sums)
    writer.lines.append(f"SETS {count(lambda _: True)} {' '.join(sets)}")
    writer.lines += [f"AMOUNT {name} {count({name}.issubset)}" for name in sets]
    writer.lines += [form.format(size) for form, size in sums[1 : 2 if len(sets) == 2 else 7]]
    name = writer.names.pop()
    return "\n".join([*writer.lines, sums[0][0].format(name), f"ASK {name}"]) + "\n", [Fraction(sums[0][1])]
