"""Brings the ways of typing a label down to one."""

import re
import unicodedata

_LATEX_FRACTION = re.compile(r"(\d?)\s*\\[dtc]?frac\s*(?:\{([^{}]*)\}|(\d))\s*(?:\{([^{}]*)\}|(\d))")
_LATEX_WRAPPER = re.compile(r"\\(?:text|mathrm|textbf|textit|textrm|mathbf|mbox|boxed|operatorname)\s*\{([^{}]*)\}")
# Dollar signs delimit mathematics only in pairs that hug it; `$5 and $6` is money.
_LATEX_MATH = re.compile(r"(?<!\\)\$(?=\S)((?:[^$\\]|\\.)+?)(?<!\s)\$(?![\d?？])")
_LATEX_SYMBOLS = {
    r"\times": "×",
    r"\cdot": "×",
    r"\div": "÷",
    r"\left": "",
    r"\right": "",
    r"\%": "%",
    r"\$": "$",
    r"\(": "",
    r"\)": "",
    r"\,": " ",
    "\\ ": " ",
    "{,}": ",",
    "{.}": ".",
    "^{2}": "^2",
    "^{3}": "^3",
    r"^{\circ}": "°",
    r"^\circ": "°",
    r"\approx": "≈",
    r"\displaystyle": "",
    r"\qquad": " ",
    r"\quad": " ",
    r"\;": " ",
    r"\!": "",
    r"\[": "",
    r"\]": "",
}
# The brackets of 五(1)班 hold no clause.
_CLASS_NUMBER = re.compile(r"\((\d\d?)\)(?=班)")
_BLANK = re.compile(r"\(\s*\??\s*\)|_{2,}|□")
# NFKC alone would read 1¾ as 13/4, 5² as 52, ① as 1, and 120，300 as one number.
_BEFORE_NFKC = str.maketrans(
    {c: " " + unicodedata.normalize("NFKC", c).replace("⁄", "/") for c in "¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"}
    | {c: "^" + unicodedata.normalize("NFKC", c) for c in "⁰¹²³⁴⁵⁶⁷⁸⁹"}
    | {c: f" #{unicodedata.normalize('NFKC', c)} " for c in "①②③④⑤⑥⑦⑧⑨"}
    | dict.fromkeys("−–‐‑‒", "-")
    | dict.fromkeys("\u00ad\u2060", "")
    | {"，": ";", "’": "'", "⁄": "/", "∶": ":", "“": '"', "”": '"', "\u200b": ""}
)


def plain_text(label: str) -> str:
    r"""The label with its LaTeX written out: `$\frac{1}{5}$` becomes `1/5`."""
    if "\\" not in label and "{" not in label and label.count("$") < 2:
        return label
    text = _LATEX_WRAPPER.sub(r"\1", _LATEX_MATH.sub(r"\1", label.replace("\\\\", "\\")))
    text = _LATEX_FRACTION.sub(_fraction, text)
    for command, symbol in _LATEX_SYMBOLS.items():
        text = text.replace(command, symbol)
    return text


def normalise(label: str) -> str:
    text = plain_text(label).replace("**", "")
    text = text if text.isascii() else unicodedata.normalize("NFKC", text.translate(_BEFORE_NFKC))
    text = _CLASS_NUMBER.sub(r"\1", text) if ")班" in text else text
    return _BLANK.sub(" ? ", text) if "(" in text or "__" in text or "□" in text else text


def _fraction(match: re.Match[str]) -> str:
    whole = match[1]
    parts = [part if part.isalnum() or part == "?" else f"({part})" for part in filter(None, match.groups()[1:])]
    return f"{whole}{' ' if whole or match[0][0].isspace() else ''}{'/'.join(parts)}"
