"""What real GeoGebras make of the exports. Their return values mislead, so these look at the objects."""

import re

import engines
import pytest
from models import AWKWARD_LABELS, PAPER, STYLES, UNSOLVED, two_parts
from moving import Model

import twd
from twd.api.exports import construction_of
from twd.dsl import Bar, Link
from twd.geogebra_export import FORMATS, to_bytes
from twd.render.label_text import readable
from twd.working.strokes import strokes

pytestmark = pytest.mark.engine
DRAFTS = PAPER | STYLES
NEWER_COMMANDS = ("SetCoords", "ShowAxes", "ShowGrid", "Execute")


def test_the_line_can_be_pasted_into_the_input_bar(browser):
    text = two_parts(r"5 \"a\" b\c d_e %n 🍎", "多7", (5, 7))
    construction = construction_of(text)
    with engines.web(browser) as geogebra:
        geogebra.paste(to_bytes(construction, "line").decode())
        assert_shows(assert_holds(geogebra, construction), twd.parse(text))


@pytest.fixture(scope="module", params=["desktop", "web"])
def geogebra(request, tmp_path_factory, browser):
    with (
        engines.desktop(tmp_path_factory.mktemp("geogebra"))
        if request.param == "desktop"
        else engines.web(browser) as engine
    ):
        yield engine


def build(geogebra, text, format):
    construction = construction_of(text)
    content = to_bytes(construction, format)
    if format == "ggb":
        geogebra.load(content)
    else:
        geogebra.clear()
        # Only the desktop engine tells which commands it refused. In both, every object must then exist.
        refused = geogebra.run(content.decode().splitlines()) or {}
        assert all(command.startswith(NEWER_COMMANDS) for command in refused), refused
    return assert_holds(geogebra, construction)


def assert_holds(geogebra, construction):
    objects = geogebra.objects()
    assert set(objects) == {item.name for item in construction.items}
    assert [name for name, seen in objects.items() if not seen.defined] == []
    return objects


def squeezed(text):
    return "".join(text.split()).replace("＿", "_")


def texts(objects, role, line):
    return [seen for name, seen in objects.items() if re.fullmatch(rf"twd{role}{line}p\d+", name)]


def assert_shows(objects, draft):
    for s in draft.statements:
        if not isinstance(s, Link):
            shown = "".join(seen.value for seen in texts(objects, "Label", s.line))
            assert squeezed(shown) == squeezed(readable(s.name if isinstance(s, Bar) else s.label))


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("name", DRAFTS)
def test_moved_sliders_give_the_answer_that_solve_gives(geogebra, name, format):
    assert_shows(build(geogebra, DRAFTS[name], format), twd.parse(DRAFTS[name]))
    model = Model(DRAFTS[name])
    for point in (model.corners()[0], model.corners()[-1], model.anywhere(1)):
        geogebra.run(model.commands(point))
        objects, moved = geogebra.objects(), model.moved(point)
        assert all(seen.defined for seen in objects.values())
        assert_shows(objects, moved)
        boundaries = {round(float(seen.value), 6) for name, seen in objects.items() if name.startswith("twdAt")}
        assert boundaries == {round(float(x), 6) for bar in moved.bars.values() for x in bar.boundaries}
        answers = twd.solve(moved).answers
        assert len(answers) == len(model.answers(point))
        for number, answer in enumerate(answers, start=1):
            assert float(objects[f"twdAnswer{number}"].value) == pytest.approx(answer.value)
            assert [seen.value for seen in texts(objects, "Shown", answer.line)] == [answer.text]


@pytest.mark.parametrize("format", FORMATS)
def test_sliders_part_two_bars_that_only_happen_to_be_equal(geogebra, format):
    text = 'TIMES "B" 3 "A"\nMORE "B" {less} "C"\nTOTAL {total} "A" "B" "C"\nASK "A"'
    build(geogebra, text.format(total=50, less=20), format)
    for total, less in ((99, 20), (50, 6), (71, 27)):
        geogebra.run([f"SetValue(twdGiven1,{total})", f"SetValue(twdGiven2,{less})"])
        (answer,) = twd.solve(text.format(total=total, less=less)).answers
        assert float(geogebra.objects()["twdAnswer1"].value) == pytest.approx(answer.value)


@pytest.mark.parametrize("format", FORMATS)
def test_the_answer_waits_for_its_box_and_the_figure_for_its_step(geogebra, format):
    text = PAPER["fig12-carrots"]
    assert not build(geogebra, text, format)["twdShown8p1"].visible
    geogebra.run(["SetValue(twdShowAnswer,true)"])
    assert geogebra.objects()["twdShown8p1"].visible
    order = strokes(twd.parse(text))
    for step in range(len(order) + 1):
        geogebra.run([f"SetValue(twdStep,{step})"])
        drawn = (re.fullmatch(r"twd\D+(\d+)p\d+", name) for name, seen in geogebra.objects().items() if seen.visible)
        assert {int(match[1]) for match in drawn if match} == {done.line for done in order[:step]}


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("label", AWKWARD_LABELS)
def test_a_label_stays_text(geogebra, label, format):
    written = label.replace('"', r"\"")
    text = two_parts(f"{written} 5", f"7 {written}", (5, 7)).replace("Bar", written)
    assert_shows(build(geogebra, text, format), twd.parse(text))


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("name", UNSOLVED)
def test_a_static_drawing_loads_and_says_so(geogebra, name, format):
    objects = build(geogebra, UNSOLVED[name], format)
    assert objects["twdNote"].visible and objects["twdNote"].value.startswith("Static drawing")
