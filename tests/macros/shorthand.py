import re


def macros(text):
    """Macros from one line: `;` ends a macro, and names need no quotes."""
    lines = (" ".join(map(_quoted, line.split())) for line in text.split(";"))
    return "".join(f"{line}\n" for line in lines)


def _quoted(word):
    return word if re.fullmatch(r"[A-Z]{3,}|[-+\d./%:]+", word) else f'"{word}"'
