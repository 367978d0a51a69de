import json
import pickle
from dataclasses import FrozenInstanceError
from html.parser import HTMLParser

import pytest
from schemas import DRAFTS

import twd
from twd.api.worked_steps import steps
from twd.cli.main import main

MARKED_UP = 'HL "A *b* {c} \x1b" 0 3 4\nHB "3" N 0 0 3\nHB "4" N 0 3 7\nHB "?" S 0 0 7\nHB "<b>note</b>" S 0 0 3'


def tags_of(page):
    tags, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append((tag, dict(attributes)))
    parser.feed(page)
    return tags


def test_the_result_is_frozen_and_survives_pickling():
    result = steps(DRAFTS["change"])
    copy = pickle.loads(pickle.dumps(result))
    assert (copy, copy.to_html()) == (result, result.to_html())
    assert json.loads(json.dumps(result.to_dict()))["workings"][0]["value"] == "33"
    with pytest.raises(FrozenInstanceError):
        result.status = "invalid"


def test_the_language_follows_the_labels_unless_it_is_chosen():
    assert [steps(DRAFTS[name]).language for name in ("rate", "rate_zh")] == ["en", "zh"]
    assert "答：33" in steps(DRAFTS["change"], "zh").to_text()
    with pytest.raises(twd.TwdError, match="unknown language"):
        steps(DRAFTS["change"], "fr")


def test_a_full_width_mark_does_not_make_a_draft_chinese():
    draft = 'HL "A" 0 42 18\nHB "{}" N 0 0 60\nHB "18" S 0 42 60\nHB "？" S 0 0 42'
    for total, language, title in (("60", "en", "Bar model"), ("共60本", "zh", "线段图")):
        assert steps(draft.format(total)).language == language and title in twd.draw(draft.format(total)).decode()


@pytest.mark.parametrize("names", [("boys", "girls"), ("男生", "女生")])
def test_a_ratio_is_written_as_one_everywhere(names):
    draft = 'AMOUNT "{0}" 12\nAMOUNT "{1}" 8\nASK RATIO "{0}" "{1}"'.format(*names)
    assert twd.solve(draft).answers[0].text == steps(draft).workings[0].answer == "3:2"
    assert "3:2" in twd.draw(draft, answers=True).decode()


def test_the_page_stands_alone_and_builds_the_figure_up():
    page = steps(DRAFTS["change"]).to_html()
    drawn = [{a["data-line"] for _, a in tags_of(part) if "data-line" in a} for part in page.split("<svg")[1:]]
    assert list(map(len, drawn)) == [2, 3, 7, 8]
    assert not [tag for tag, attributes in tags_of(page) if tag == "script" or {"src", "href"} & set(attributes)]


def test_labels_stay_text():
    result = steps(MARKED_UP)
    assert "b" not in dict(tags_of(result.to_html()))
    assert r"A \*b\* {c}" in result.to_markdown()
    assert r"\<b\>note" in result.to_markdown()
    assert "\x1b" not in result.to_text()


@pytest.mark.parametrize(
    ("draft", "status", "note"),
    [
        ('HL "A" 0 3 4\nHB "3" N 0 0 3\nHB "?" S 0 0 7', "underdetermined", "do not determine"),
        ('HL "A" 0 3\nHB "3" N 0 0 3', "no_question", "asks no question"),
        ('HL "A" 0 3 4\nHB "9" N 0 0 3\nHB "7" S 0 0 7\nHB "?" N 0 3 7', "inconsistent", "contradict"),
        ('TIMES "B" 2 "A"\nASK "B"', "underdetermined", "do not determine"),
        ('AMOUNT "A" 3\nAMOUNT "A" 4\nTIMES "B" 2 "A"\nASK "B"', "inconsistent", "contradict"),
        ("HL 3", "invalid", "not a draft"),
    ],
)
def test_an_unsolved_draft_has_no_working_and_says_why(draft, status, note):
    result = steps(draft)
    assert (result.status, result.workings) == (status, ())
    assert all(note in form for form in (result.to_text(), result.to_markdown(), result.to_html()))


@pytest.mark.parametrize(("suffix", "start"), [("txt", "Draw"), ("md", "# Worked"), ("html", "<!doc"), ("json", "{")])
def test_the_command_writes_the_form_of_the_suffix(tmp_path, suffix, start):
    (tmp_path / "a.twd").write_text(DRAFTS["change"])
    assert main(["steps", str(tmp_path / "a.twd"), "-o", str(tmp_path / f"a.{suffix}")]) == 0
    assert (tmp_path / f"a.{suffix}").read_text("utf-8").startswith(start)


def test_the_command_prints_and_fails_cleanly(tmp_path, capsys):
    good, bad = tmp_path / "good.twd", tmp_path / "bad.twd"
    good.write_text(DRAFTS["change"])
    bad.write_text("HL 3")
    assert main(["steps", str(good)]) == 0
    assert capsys.readouterr().out == steps(DRAFTS["change"]).to_text()
    assert main(["steps", str(good), "-o", str(tmp_path / "a.doc")]) == 2
    assert main(["steps", str(bad), "-o", str(tmp_path / "a.html")]) == 2
    assert sorted(tmp_path.iterdir()) == [bad, good]
