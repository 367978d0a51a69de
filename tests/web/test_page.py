"""The editor in headless Chromium, as a teacher uses it."""

import re

import pytest
from playwright.sync_api import expect
from serving import CARROTS, EXAMPLES, FLOATING, tripled

import twd
from twd.render.themes import PALETTES

pytestmark = pytest.mark.engine
FAULT = f'[stroke="{PALETTES["colour"].fault}"]'


@pytest.fixture
def page(open_page, server):
    return open_page(server.url, locale="en-GB")


def enter(page, draft):
    page.fill("#draft", draft)
    settle(page)


def settle(page):
    expect(page.locator("main")).to_have_attribute("aria-busy", "false")


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value.path().read_bytes()


def copied(page, button):
    page.get_by_role("button", name=button).click()
    expect(page.locator("#toast")).to_contain_text(re.compile("copied", re.I))
    return page.evaluate("navigator.clipboard.readText()")


def test_type_break_fix_undo_and_download(page):
    page.fill("#draft", "")
    page.keyboard.type(draft := CARROTS[CARROTS.index("HL") :].strip())
    settle(page)
    expect(page.locator("#answer dd")).to_have_text("33")
    expect(page.locator("#verdict")).to_have_text("Proved")
    expect(page.locator("#steps")).to_contain_text("27 + 6 = 33")

    page.keyboard.press("Backspace")
    page.keyboard.type("1")
    expect(page.locator("#diagnostics")).to_contain_text("no boundary at 31")
    expect(page.locator("#lines > .error")).to_have_text('HB "at first?" S 1 0 31')
    assert set(page.locator(f"#figure g:has({FAULT})").evaluate_all("gs => gs.map(g => g.dataset.line)")) == {"8"}

    page.click("#fix")
    expect(page.locator("#verdict")).to_have_text("Proved")
    expect(page.locator("#changes")).to_contain_text("Check that the labels are right")
    expect(page.locator("#lines > .error")).to_have_count(0)
    assert downloaded(page, ".ggb") == twd.export(draft)

    page.click("#undo")
    expect(page.locator("#draft")).to_have_value(draft[:-1] + "1")


def test_labels_stay_text(page):
    label = "<script>window.ran=true</script><img src=x onerror=window.ran=true>"
    draft = f'PROBLEM "{label} 5"\nHL "{label}" 0 5 5\nHB "5" N 0 0 5\nHB "{label}?" S 0 0 10'
    enter(page, draft)
    for place in ("#problem", "#lines", "#figure", "#steps"):
        expect(page.locator(place)).to_contain_text("<script>")
    enter(page, draft.replace("0 0 10", "0 0 9"))
    expect(page.locator("#diagnostics")).to_contain_text("<script>")
    page.click("#fix")
    expect(page.locator("#changes")).to_contain_text("<script>")
    assert page.locator("body script, main img").count() == 0
    assert page.evaluate("window.ran") is None


def test_the_last_good_figure_stays_but_not_its_verdict(page):
    enter(page, tripled(14))
    figure = page.inner_html("#figure")
    page.keyboard.type('\nMORE "Cy')
    expect(page.locator("#lines > .error")).to_have_text('MORE "Cy')
    expect(page.locator("#stale")).to_be_visible()
    expect(page.locator("#answer")).to_be_empty()
    assert re.sub(r' class="\w*"', "", figure) == re.sub(r' class="\w*"', "", page.inner_html("#figure"))
    page.uncheck("#answers")
    expect(page.locator("#figure")).not_to_contain_text("42")
    expect(page.locator("#figure")).to_contain_text("14")


def test_a_macro_and_its_part_of_the_figure_point_at_each_other(page):
    enter(page, "# a comment\n\n" + tripled(14))
    page.locator("#figure text", has_text="3 times").click()
    expect(page.locator("#lines > .current")).to_have_text('TIMES "Ben" 3 "Ann"')
    expect(page.locator("#figure .current", has_text="3 times")).to_have_count(1)
    page.get_by_role("button", name="Draw the bars").click()
    expect(page.locator("#figure .later", has_text="3 times")).to_have_count(1)


def test_choices_reach_the_page_and_the_downloads(page):
    enter(page, draft := tripled(14))
    expect(page.locator("#answer dd")).to_have_text("42")
    page.uncheck("#answers")
    page.select_option("#style", "lines")
    expect(page.locator("main")).not_to_contain_text("42")
    for format in ("png", "svg", "pdf"):
        assert downloaded(page, format.upper()) == twd.draw(draft, format, style="lines")
    assert copied(page, "Copy for GeoGebra") == twd.export(draft, "line").decode().rstrip()


def test_a_worksheet_downloads_or_says_why_not(page):
    page.click("#open-worksheet")
    assert downloaded(page, "Download PDF").startswith(b"%PDF")
    enter(page, FLOATING)
    page.click("#open-worksheet")
    page.keyboard.press("Enter")
    expect(page.locator("#worksheet .failure")).to_contain_text("no boundary at 31")


def test_a_draft_survives_a_reload_and_travels_as_a_link(page, open_page):
    enter(page, draft := EXAMPLES["pupils"] + "# 🍎 + & % #")
    page.select_option("#style", "lines")
    page.reload()
    expect(page.locator("#draft")).to_have_value(draft)
    link = copied(page, "Copy link")
    other = open_page(link)
    expect(other.locator("#draft")).to_have_value(draft)
    expect(other.locator("#style")).to_have_value("lines")

    enter(other, own := tripled(2))
    other.reload()
    expect(other.locator("#draft")).to_have_value(own)
    other.goto(link)
    expect(other.locator("#draft")).to_have_value(draft)
    other.click("#undo")
    other.goto(link.partition("#")[0] + "#draft=*")
    expect(other.locator("#toast")).to_contain_text("damaged")
    expect(other.locator("#draft")).to_have_value(own)


def test_the_keyboard_is_enough(page):
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#examples button")).to_have_count(len(EXAMPLES))
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#gallery")).to_be_hidden()
    assert page.input_value("#draft") in set(EXAMPLES.values()) - {EXAMPLES["bunny"]}

    enter(page, FLOATING)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#lines > .current.error")).to_have_count(1)
    page.keyboard.press("Control+Enter")
    expect(page.locator("#draft")).to_have_value(CARROTS)
    page.keyboard.press("Control+z")
    expect(page.locator("#draft")).to_have_value(FLOATING)


def test_the_page_recovers_when_the_server_is_back(page):
    page.route("**/api/preview?*", lambda route: route.abort(), times=1)
    page.fill("#draft", tripled(14))
    expect(page.locator("#verdict")).to_have_text("No connection")
    expect(page.locator("#answer dd")).to_have_text("42")


def test_chinese_at_tablet_width(open_page, server):
    page = open_page(server.url, locale="zh-CN", viewport={"width": 768, "height": 1024}, has_touch=True)
    expect(page.locator("#verdict")).to_have_text("已证明")
    expect(page.locator("#ask")).to_be_hidden()
    enter(page, FLOATING + "# " + "很长的注释，long words " * 40)
    expect(page.locator("#diagnostics")).to_contain_text("没有对准")
    assert page.evaluate("document.documentElement.scrollWidth") == 768
    assert page.evaluate("draft.scrollHeight == lines.offsetHeight"), "the text and its coloured copy wrap alike"
    page.click("#language")
    expect(page.locator("#verdict")).to_have_text("Has faults")


def test_both_languages_have_every_text_and_a_true_reference(page):
    en, zh = (page.evaluate(f"import('./static/text/{name}.js').then(m => m.default)") for name in ("en", "zh"))
    assert en.keys() == zh.keys()
    assert en["criteria"].keys() == zh["criteria"].keys() == twd.check(CARROTS).criteria.keys()
    assert en["schemas"].keys() == zh["schemas"].keys()
    for code, _ in (row for texts in (en, zh) for part in texts["reference"] for row in part["rows"]):
        assert "syntax" not in [diagnostic.code for diagnostic in twd.solve(code).diagnostics]
    assert twd.check(en["draftHint"]).ok
    assert twd.check(zh["draftHint"]).ok
