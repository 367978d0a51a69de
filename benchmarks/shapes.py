"""Drafts of any size, in the shapes that stress different parts of twd."""


def chain(size: int) -> str:
    """Each bar is a little longer than the one above."""
    rows = max(size // 3, 2)
    lines, length = ['HL "Day 1" 0 100', 'HB "100" N 0 0 100'], 100
    for row in range(1, rows):
        gap = row % 7 + 1
        lines += [f'HL "Day {row + 1}" {row} {length} {gap}', f"VL {length} {row - 1} {row}"]
        lines.append(f'HB "{gap} more" N {row} {length} {length + gap}')
        length += gap
    return "\n".join([*lines, f'VB "total?" 1 0 {rows - 1}'])


def ring(size: int, error: int = 0) -> str:
    """The chain with its last bar given too, so that every line follows from the others."""
    *lines, question = chain(size).splitlines()
    *_, row, _, length = lines[-1].split()
    return "\n".join([*lines, f'HB "{int(length) + error}" S {row} 0 {length}', question])


def conflict(size: int) -> str:
    """A contradiction that takes every label."""
    return ring(size, error=1)


def shortfall(size: int) -> str:
    """The chain with a total so small that only all its labels together leave the first bar no length."""
    return loose(size).replace("total?", "300") + '\nHB "?" N 0 0 100'


def overfull(size: int) -> str:
    """Parts that are more than their total. Many of them could be left out of the conflict, but not all."""
    *lines, last, total = parts(size).splitlines()
    return "\n".join([*lines, 'HB "?"' + last.rpartition('"')[2], total.replace("total?", f"{5 * size} kg")])


def loose(size: int) -> str:
    """The chain with no amount to start from, which leaves its question open."""
    return chain(size).replace('HB "100" N 0 0 100\n', "")


def units(size: int) -> str:
    """One long run of equal units, which only a convention relates."""
    count = 4 * size - 10
    return f'HL "Units" 0{" 7" * count}\nHB "7" N 0 0 7\nHB "?" S 0 0 {7 * count}'


def parts(size: int) -> str:
    """One bar with a brace on every part."""
    lengths = [index % 11 + 2 for index in range(size - 2)]
    lines, x = [f'HL "Parts" 0 {" ".join(map(str, lengths))}'], 0
    for length in lengths:
        lines.append(f'HB "{length} kg" N 0 {x} {x + length}')
        x += length
    return "\n".join([*lines, f'HB "total?" S 0 0 {x}'])


def prices(size: int) -> str:
    """Every bar has a count and a rate."""
    lines = []
    for row in range(rows := max(size // 2 - 1, 2)):
        count, price = row % 3 + 2, row % 13 + 3
        lines += [f'HL "Shop" {row}{f" {price}" * count}', f'HB "{count} pens at ${price}" N {row} 0 {count * price}']
    return "\n".join([*lines, f'VB "total cost?" 1 0 {rows - 1}'])


def shares(size: int) -> str:
    """Every bar is a fraction of the first."""
    lines = ['HL "Tank" 0 840', 'HB "840 L" N 0 0 840']
    for row in range(1, rows := max(size // 2 - 1, 2)):
        share = row % 6 + 2
        lines += [f'HL "Jug" {row} {840 // share}', f'HB "1/{share} of the tank" N {row} 0 {840 // share}']
    return "\n".join([*lines, f'VB "total?" 1 0 {rows - 1}'])


# `size` is about the number of statements, or a quarter of the number of segments.
SHAPES = (chain, ring, conflict, shortfall, overfull, loose, units, parts, prices, shares)
