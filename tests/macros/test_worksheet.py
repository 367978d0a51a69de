import re

import pytest
from gallery import ROOT, examples
from matplotlib.backends.backend_pdf import RendererPdf

import twd
from twd.api.worksheets import worksheet
from twd.cli.main import main

CARROTS = (ROOT / "examples" / "carrots.twd").read_text()


@pytest.fixture
def pages(monkeypatch):
    """Makes a worksheet, and returns the text that is drawn on each page."""
    drawn, draw_text = {}, RendererPdf.draw_text

    def recorded(renderer, gc, x, y, text, *rest):
        assert 0 < x < 72 * renderer.width and 0 < y < 72 * renderer.height
        drawn.setdefault(renderer, []).append(text)
        draw_text(renderer, gc, x, y, text, *rest)

    def made(*args, **options):
        pdf = worksheet(*args, **options)
        assert len(re.findall(rb"/Type /Page\b", pdf)) == len(drawn)
        return [" ".join(texts) for texts in drawn.values()]

    monkeypatch.setattr(RendererPdf, "draw_text", recorded)
    return made


@pytest.mark.parametrize(
    ("figure", "bars", "labels"), [("labelled", True, True), ("blank", True, False), ("none", False, False)]
)
def test_the_pupil_sees_no_answer_and_the_key_has_it(pages, figure, bars, labels):
    task, key = pages(examples()["bunny"], figure)
    assert "A bunny has 3 carrots" in task
    assert ("Mother" in task, "gives 6" in task) == (bars, labels)
    assert "33" not in task
    assert "= 33" in key and "gives 6" in key


def test_a_chinese_problem_gets_chinese_headings(pages):
    task, key = pages(examples()["pupils"])
    assert "姓名" in task and "参考答案" in key and "111人" in key


def test_many_problems_flow_over_pages_and_none_is_lost(pages):
    sheets = pages(examples().values(), key=False, paper="letter", title="Week 3")
    assert len(sheets) > 3 and all("Week 3" in sheet for sheet in sheets)
    assert all(f" {number}. " in " ".join(sheets) for number in range(1, len(examples()) + 1))


def test_the_longest_problem_text_stays_on_its_pages(pages):
    assert " ".join(pages(f'PROBLEM "3 6 {"MMMM " * 990}"\n{CARROTS}', key=False)).count("MMMM") == 990


def test_a_plain_draft_without_text_needs_its_labels(pages):
    assert "Find what the figure asks for" in pages(CARROTS)[0]
    with pytest.raises(twd.DraftError, match=r"<problem 2>.*no-problem"):
        worksheet([examples()["sums"], CARROTS], "blank")


def test_the_command_takes_variants_and_names_a_bad_file(tmp_path, capsys):
    variants, pdf, bad = tmp_path / "v.jsonl", tmp_path / "w.pdf", tmp_path / "bad.twd"
    assert main(["vary", str(ROOT / "examples" / "sums.twd"), "-n", "3", "-o", str(variants)]) == 0
    bad.write_text('MORE "b" 2 "a"\nASK "b"')
    assert main(["worksheet", str(variants), str(bad), "-o", str(pdf)]) == 2
    assert "bad.twd:2:1" in capsys.readouterr().err
    assert not pdf.exists()
    assert main(["worksheet", str(variants), "--figure", "blank", "-o", str(pdf)]) == 0
    assert pdf.read_bytes().startswith(b"%PDF")
