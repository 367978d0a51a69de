import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pytest
from figures import BUNNY, collisions, generated
from matplotlib.figure import Figure
from PIL import Image

from twd.dsl import TwdError, parse
from twd.render import FORMATS, Options, Rect, lay_out, paint, to_bytes

pytestmark = pytest.mark.filterwarnings("error")
CHINESE = 'HL "女生" 0 24 24\nHB "还剩？人" N 0 0 24'
MEASURE_TEXT = """() => [...document.querySelectorAll('text')].map(text => {
    const box = text.getBBox(), pen = document.createElement('canvas').getContext('2d');
    pen.font = getComputedStyle(text).font;
    const ink = pen.measureText(text.textContent), y = text.y.baseVal[0].value;
    const top = y - ink.actualBoundingBoxAscent, bottom = y + ink.actualBoundingBoxDescent;
    return [text.textContent, box.x, top, box.x + box.width, bottom];
})"""


def drawn(text, format, **options):
    return to_bytes(lay_out(parse(text), Options(**options)), format)


def svg(text, **options):
    return ElementTree.fromstring(drawn(text, "svg", **options))


def pixels(png):
    return np.asarray(Image.open(BytesIO(png)).convert("RGB"))


def run_python(code, **environment):
    return subprocess.run(
        [sys.executable, "-P", "-c", code], env=os.environ | environment, capture_output=True, check=True
    ).stdout


def test_svg_names_lines_and_has_no_ids():
    root = svg(BUNNY)
    assert {g.get("data-line") for g in root.findall("{*}g")} == set("123456789")
    assert not [node for node in root.iter() if node.get("id")]
    assert root.findtext("{*}title") == "Bar model"
    assert "“give 6” spans part 4 of bar 2" in root.findtext("{*}desc")


def test_the_answer_shows_only_when_given():
    assert "33" not in "".join(svg(BUNNY).itertext())
    assert svg(BUNNY, answers={8: "33"}).find("{*}g[@data-role='answer']/{*}text").text == "33"


def test_blank_labels_are_hidden_from_screen_readers_too():
    root = svg(BUNNY, blank_labels=True)
    assert len(root.findall("{*}g[@data-role='blank']")) == 6
    assert "give" not in "".join(root.itertext())


@pytest.mark.parametrize("label", ["</text><script>x</script>", "a & b ]]>", "$5 and $6", "{0} %s"])
def test_labels_stay_text(label):
    assert [node.text for node in svg(f'HL "{label}" 0 1').findall(".//{*}text")] == [label]


@pytest.mark.parametrize("label", ["a\x00\x1b\x0b\x85b", "🍎👩‍👧❤️", "\u202eab\uffff", "한글 ไทย عربي", "\u200d", "$^$"])
def test_odd_characters_draw_without_a_warning(label, caplog):
    text, options = f'HL "{label}" 0 1\nHB "中{label}" N 0 0 1', {"caption": label + "\ud800", "answers": {2: label}}
    assert svg(text, **options).findall(".//{*}text")
    assert drawn(text, "png", **options).startswith(b"\x89PNG")
    assert drawn(text, "pdf", **options).startswith(b"%PDF")
    assert not caplog.records


def test_chinese_needs_no_font_from_the_viewer():
    root = svg(CHINESE)
    assert root.findtext("{*}title") == "线段图"
    assert len(root.findall(".//{*}path[@transform]")) == len(root.findall(".//{*}text")) == 2
    assert drawn('HL "女" 0 1', "png") != drawn('HL "男" 0 1', "png")


@pytest.mark.parametrize("style", ["boxes", "lines"])
def test_mono_is_grey_and_still_marks_faults(style):
    plain, marked = (drawn(BUNNY, "png", style=style, theme="mono", faults=f) for f in (frozenset(), frozenset({2, 7})))
    assert not np.ptp(pixels(marked), axis=2).any()
    assert pixels(marked).mean() < pixels(plain).mean() - 0.5


def test_bytes_are_the_same_in_every_process():
    code = f"""
import hashlib
from twd.dsl import parse
from twd.render import *
print([hashlib.sha256(to_bytes(lay_out(parse({CHINESE!r})), f)).hexdigest() for f in FORMATS])"""
    assert run_python(code, PYTHONHASHSEED="1") == run_python(code, PYTHONHASHSEED="2", SOURCE_DATE_EPOCH="0")


def test_threads_draw_what_one_draws():
    jobs = [(seed, format) for seed in range(4) for format in FORMATS]

    def draw(job):
        return to_bytes(generated(job[0]), job[1])

    with ThreadPoolExecutor(6) as pool:
        together = list(pool.map(draw, jobs))
    assert together == list(map(draw, jobs))


def test_svg_does_not_import_matplotlib():
    code = f"""
import sys
from twd.dsl import parse
from twd.render import *
to_bytes(lay_out(parse({CHINESE.replace("女生", "₹")!r})), "svg")
print("matplotlib" in sys.modules)"""
    assert run_python(code).strip() == b"False"


def test_a_scene_stays_in_its_rectangle_of_a_page():
    page = Figure(figsize=(8, 8), dpi=100)
    paint(lay_out(parse(BUNNY)), page, (0.5, 0.25, 0.4, 0.25))
    page.savefig(file := BytesIO(), format="png")
    ys, xs = np.nonzero(pixels(file.getvalue()).min(axis=2) < 255)
    assert 400 <= xs.min() < 420 and 700 < xs.max() <= 720
    assert 400 <= ys.min() < ys.max() <= 600


def test_the_largest_drafts_fit_in_a_bounded_picture():
    bars = [f'HL "row" {row} {"9" * 30} 0.{"0" * 28}1 {row + 1} -7' for row in range(250)]
    text = "\n".join(bars + [f'VB "rows" {row} 0 {row}' for row in range(250)])
    width, height = Image.open(BytesIO(drawn(text, "png"))).size
    assert width * height < 33_000_000
    assert len(svg(text).findall("{*}g[@data-role='segment']")) == 1000


def test_an_unknown_format_is_refused():
    with pytest.raises(TwdError, match="png, svg, pdf"):
        drawn(BUNNY, "jpg")


@pytest.mark.engine
def test_nothing_collides_in_a_real_browser(browser):
    page = browser.new_page()
    for scene in map(generated, range(30)):
        page.set_content(to_bytes(scene, "svg").decode())
        texts = [(text, Rect(*box)) for text, *box in page.evaluate(MEASURE_TEXT)]
        assert texts
        assert collisions(scene, texts) == []


@pytest.mark.engine
def test_pdf_text_can_be_copied():
    text = subprocess.run(["pdftotext", "-", "-"], input=drawn(CHINESE, "pdf"), capture_output=True, check=True).stdout
    assert "还剩？人" in text.decode().replace(" ", "")
