"""Writes docs/gallery.md and its figures from examples/. Run it as a script after changing either."""

from dataclasses import replace
from pathlib import Path

import twd

ROOT = Path(__file__).parents[2]
# The paper's figures whose problems the examples retell, with the paper's answers.
PAPER = {
    "chalk": (11, "1612"),
    "bunny": (12, "33"),
    "water": (13, "1/5"),
    "ages": (14, "8"),
    "pupils": (15, "111"),
    "sums": (16, "42"),
    "books": (17, "23"),
    "contest": (18, "65"),
    "storybooks": (19, "13 18"),
    "high-jump": (20, "67/50"),
    "balls": (21, "10"),
    "orchard": (22, "104 28"),
    "running": (23, "925"),
}
_INTRO = """# Gallery

Each problem is a file in `examples/`, written in [macros](macros.md) with only the numbers that its text states. The
first thirteen retell Figures 11 to 23 of "Thinking with Drafting" (arXiv:2602.11731).
`python tests/macros/gallery.py` writes this page.
"""


def examples():
    drafts = {path.stem: twd.parse(path.read_text(encoding="utf-8")) for path in (ROOT / "examples").glob("*.twd")}
    names = sorted((name for name, draft in drafts.items() if draft.macros), key=lambda n: (PAPER.get(n, (99,)), n))
    return {name: drafts[name] for name in names}


def files():
    sections, figures = [_INTRO], {}
    for name, draft in examples().items():
        source = f", Figure {PAPER[name][0]}" if name in PAPER else ""
        answers = "; ".join(f"`{answer.formula}` = {answer.text}" for answer in twd.solve(draft).answers)
        sections += [
            f"## [{name}.twd](../examples/{name}.twd){source}\n",
            f"{draft.problem}\n",
            f"```dsl\n{twd.format_draft(replace(draft, problems=()))}```\n",
            f"![The bar model of {name}.twd](gallery/{name}.svg)\n",
            f"Answer: {answers}\n",
        ]
        figures[ROOT / "docs" / "gallery" / f"{name}.svg"] = twd.draw(draft)
    return {ROOT / "docs" / "gallery.md": "\n".join(sections).encode(), **figures}


if __name__ == "__main__":
    for path, content in files().items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content)
