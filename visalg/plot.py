"""The main scores by schema, as in the paper's Figure 5."""

from collections.abc import Mapping
from io import BytesIO
from typing import Any

from matplotlib.figure import Figure

from ..render.themes import PALETTES
from .report import COLUMNS
from .text_tables import SCHEMA_NAMES

_SHOWN = ("chrf", "ssim", "judge", "overall", "accuracy")
_TITLES = COLUMNS | {"judge": "Verification", "accuracy": "Answer accuracy"}
_PALETTE = PALETTES["colour"]


def plot(report: Mapping[str, Any], format: str) -> bytes:
    groups = {"All": report["all"]} | {SCHEMA_NAMES[key]: group for key, group in report["by_schema"].items()}
    figure = Figure(figsize=(12, 1.3 + 0.4 * len(groups)), layout="constrained")
    names = [f"{name} ({group['count']:,})" for name, group in groups.items()]
    for axes, key in zip(figure.subplots(1, len(_SHOWN), sharey=True), _SHOWN, strict=True):
        scores = [group["scores"][key] for group in groups.values()]
        colours = [_PALETTE.fills[1], *[_PALETTE.fills[0]] * (len(groups) - 1)]
        axes.barh(names, [score or 0 for score in scores], color=colours)
        for place, score in enumerate(scores):
            axes.text(2, place, "none" if score is None else f"{score:.1f}", va="center", color=_PALETTE.ink)
        if key == "ssim":
            blanks = [group["blank"]["ssim"] for group in groups.values()]
            axes.plot(blanks, names, "|", color=_PALETTE.ink, markersize=18, label="SSIM of a blank image")
        axes.set(title=_TITLES[key], xlim=(0, 100), ylim=(len(groups) - 0.5, -0.5))
        axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside lower center", frameon=False)
    figure.savefig(file := BytesIO(), format=format, dpi=150)
    return file.getvalue()
