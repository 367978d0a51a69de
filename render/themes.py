"""The colours of a figure. Hues follow Okabe and Ito's colour-blind-safe set, and no meaning rests on hue alone."""

from typing import NamedTuple

from .options import Theme

PAPER = "#ffffff"


class Palette(NamedTuple):
    """`fills` and `lines` go by a segment's tone, for boxes and for ticked lines."""

    ink: str
    faint: str
    fills: tuple[str, ...]
    lines: tuple[str, ...]
    question: str
    question_fill: str
    answer_fill: str
    fault: str
    fault_halo: str


PALETTES: dict[Theme, Palette] = {
    "colour": Palette(
        ink="#1f2933",
        faint="#66727f",
        fills=("#aad9f4", "#f9e29c", "#8fd3bf", "#e8c3d9", "#d9dde2"),
        lines=("#0072b2", "#b87f00", "#00805d", "#a8578a", "#52606d"),
        question="#b04400",
        question_fill="#fff1e5",
        answer_fill="#006b4e",
        fault="#a3005c",
        fault_halo="#ffb8dc",
    ),
    "mono": Palette(
        ink="#000000",
        faint="#555555",
        fills=("#d6d6d6", "#f0f0f0", "#b5b5b5", "#e3e3e3", "#9c9c9c"),
        lines=("#000000",),
        question="#000000",
        question_fill=PAPER,
        answer_fill="#000000",
        fault="#000000",
        fault_halo="#b0b0b0",
    ),
}
