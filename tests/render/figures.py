"""Generated drafts, and the check that nothing in their figures collides."""

import random
from itertools import accumulate, combinations

from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.path import Path
from matplotlib.textpath import text_to_path
from matplotlib.transforms import Bbox

from twd.dsl import parse
from twd.render import Label, Options, Rect, Rule, lay_out
from twd.render.painter import SceneArtist

BUNNY = """HL "Bunny" 0 3 6
HL "Mom" 1 9 9 9 -6
VL 9 0 1
HB "3" N 0 0 3
HB "get 6" N 0 3 9
HB "3 times the bunny" N 1 0 27
HB "give 6" N 1 27 33
HB "Origin?" S 1 0 33
VB "all" 0 0 1
"""
LABELS = [
    *("?", "7", "", "18 left", "$5 and $6", "3 × 4 jugs", "Łukasz’s ₹40", "Åg jy Éq", "<b>&amp;</b>", "W" * 40),
    *("多15人", "还剩？千克", "比去年同期增加的产量（不含损耗），一共多少吨？", "🍎🍎 apples"),
    *(r"$\frac{3}{4}$ of the rest", r"比乙店少$\frac{11}{125}$", "⅔ cup"),
    "how many more marbles does Ann have than Ben after the second game?",
]


def generated(seed):
    """A scene with crowded, nested, crossing and floating marks, in any style."""
    rng = random.Random(seed)
    rows = rng.randint(1, 4)
    lines = []
    for row in range(rows):
        lengths = rng.choices([1, 2, 5, 5, 5, 12, 40, 1000, -1, -5, -30], k=rng.randint(1, 8))
        lines.append(f'HL "{rng.choice(LABELS)}" {row} {" ".join(map(str, lengths))}')
        stops = list(accumulate(map(abs, lengths), initial=0)) + rng.choice([[], [], [-3, 2.5, 77.7]])
        for _ in range(rng.randint(0, 6)):
            start, end = sorted(rng.sample(stops, 2))
            lines.append(f'HB "{rng.choice(LABELS)}" {rng.choice("NS")} {row} {start} {end}')
        if rng.random() < 0.5:
            lines.append(f"VL {rng.choice(stops)} {row} {rng.randrange(rows)}")
        if rng.random() < 0.5:
            lines.append(f'VB "{rng.choice(LABELS)}" {rng.randint(0, 3)} {rng.randint(0, row)} {row}')
    options = Options(
        style=rng.choice(["boxes", "lines"]),
        answers={rng.randint(1, len(lines)): rng.choice(["33", "1.34米"])},
        caption=" ".join(rng.choices(LABELS, k=rng.choice([0, 0, 9]))),
        blank_labels=rng.random() < 0.1,
    )
    return lay_out(parse("\n".join(lines)), options)


def labels(scene):
    return [e for e in scene.elements if isinstance(e, Label)]


class InkRecorder(RendererAgg):
    """Keeps the box of the letters that a PNG gets."""

    def draw_path(self, gc, path, transform, fill=None):
        if gc.get_snap() is False:
            points = path.vertices[path.codes != Path.CLOSEPOLY]
            self.boxes.append(("letters", Rect(*points.min(axis=0), *points.max(axis=0))))


class TextRecorder(RendererBase):
    """Keeps the box that matplotlib measures for each text that a PDF gets."""

    def __init__(self, bounds):
        super().__init__()
        self.bounds = bounds

    def flipy(self):
        return False

    def points_to_pixels(self, points):
        return points * 96 / 72

    def draw_path(self, *arguments):
        pass

    def draw_text(self, gc, x, y, text, font, angle):
        width, height, descent = map(
            self.points_to_pixels, text_to_path.get_text_width_height_descent(text, font, False)
        )
        left, bottom = self.bounds.left + x, self.bounds.bottom - y + descent
        if text.strip():
            self.boxes.append((text, Rect(left, bottom - height, left + width, bottom)))


def painted_text(scene, format):
    recorder = InkRecorder(1, 1, 96) if format == "png" else TextRecorder(scene.bounds)
    recorder.boxes = []
    SceneArtist(scene, Bbox.from_bounds(0, 0, scene.bounds.width, scene.bounds.height)).draw(recorder)
    return recorder.boxes


def overlap(a, b):
    return min(a.right, b.right) - max(a.left, b.left) > 0.01 and min(a.bottom, b.bottom) - max(a.top, b.top) > 0.01


def inside(inner, outer):
    return Rect.around([inner, outer]) == outer


def collisions(scene, texts):
    """Every clipped or overlapping thing, given the text boxes that a real renderer measured."""
    solid = [e for e in scene.elements if not isinstance(e, Rule)]
    lines = [Path(piece) for e in scene.elements if isinstance(e, Rule) for piece in e.pieces]
    found = [("clipped", e) for e in scene.elements if not inside(e.rect, scene.bounds)]
    found += [("overlap", a, b) for a, b in combinations(solid, 2) if overlap(a.rect, b.rect)]
    # Neighbouring pieces of one label touch, and their measured boxes are rounded.
    found += [("texts", a, b) for (a, p), (b, q) in combinations(texts, 2) if overlap(p.grown(-1), q.grown(-1))]
    for text, box in texts:
        touched = [e for e in solid if overlap(box, e.rect)]
        if len(touched) != 1 or not isinstance(touched[0], Label) or not inside(box, touched[0].rect.grown(1.5)):
            found.append(("out of its label", text, box, touched))
        if any(line.intersects_bbox(Bbox.from_extents(*box.grown(-0.5)), filled=False) for line in lines):
            found.append(("struck through", text))
    return found
