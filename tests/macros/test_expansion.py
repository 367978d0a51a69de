import pytest
from shorthand import macros
from stories import NAMES, coinciding_story, sets_story, story

import twd
from twd.api.expansions import expand
from twd.cli.main import main
from twd.dsl.formatter import quote
from twd.layout.figure import Figure

BUNNY = macros("AMOUNT Bunny 3; GIVE Mom 6 Bunny; TIMES AFTER Mom 3 AFTER Bunny; ASK Mom")


def values(text):
    return [answer.value for answer in twd.solve(text).answers]


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(("write", "seeds"), [(story, 200), (sets_story, 40), (coinciding_story, 100)])
def test_every_expansion_scores_one_and_proves_the_same_answers(write, seeds, language):
    expanded = 0
    for seed in range(seeds):
        text, truth = write(seed)
        solution = twd.solve(text)
        assert solution.status != "inconsistent", text
        if solution.status == "solved":
            assert values(text) == truth, text
            plain = expand(text, language)
            assert not twd.parse(plain).macros
            assert (twd.check(plain).score, values(plain)) == (1, truth), text
            expanded += 1
    assert expanded > seeds / 2


def test_the_layout_is_the_papers():
    assert expand(BUNNY).splitlines()[:3] == ['HL "Bunny" 0 3 6', 'HL "Mom" 1 9 9 9 -6', "VL 9 0 1"]


def test_the_base_goes_on_top_whatever_is_written_first():
    bars = twd.parse(expand(macros("AMOUNT big 12; TIMES big 3 small; ASK small"))).bars
    assert [(bar.name, bar.lengths) for bar in bars.values()] == [("small", (4,)), ("big", (4, 4, 4))]


def test_an_empty_region_has_no_segment():
    (bar,) = twd.parse(expand(macros("SETS 20 a b; AMOUNT a 12; ONLY 0 b; AMOUNT b 5; NEITHER n; ASK n"))).bars.values()
    assert bar.lengths == (7, 5, 8)


@pytest.mark.parametrize("name", NAMES["awkward"][:-1])
def test_a_name_is_only_a_name(name):
    plain = expand(f'TIMES "Ben" 3 {quote(name)}\nTOTAL 48 "Ben" {quote(name)}\nASK "Ben"')
    assert (values(plain), twd.check(plain).score) == ([36], 1)
    assert name in twd.parse(plain).bars[0].name


def test_labels_are_in_the_language_of_the_names_unless_another_is_chosen():
    text = macros("AMOUNT 甲 4; TIMES 乙 3 甲; ASK 乙")
    assert "甲的3倍" in expand(text)
    assert "3 times 甲" in expand(text, "en")
    with pytest.raises(twd.TwdError, match="unknown language"):
        expand(text, "fr")


def test_a_figure_that_proves_another_answer_is_refused(monkeypatch):
    wrong = Figure(twd.parse(expand(BUNNY.replace("6", "7"))))
    monkeypatch.setattr("twd.api.expansions.figures_of", lambda *_: [wrong])
    with pytest.raises(twd.DraftError, match="undrawable"):
        expand(BUNNY)


def test_check_uses_the_drafts_problem_and_points_at_the_macro():
    verdict = twd.check('PROBLEM "Ann has 4, and Ben 3 more."\n' + macros("AMOUNT Ann 4; MORE Ben 9 Ann; ASK Ben"))
    assert [d.line for d in verdict.diagnostics if d.code == "foreign-number"] == [3]


@pytest.mark.parametrize(
    ("text", "criterion"), [("MORE b 2 a; ASK b", "completeness"), ("AMOUNT a 1; LESS b 2 a; ASK b", "numeric")]
)
def test_unsolvable_macros_fail_their_criterion(text, criterion):
    verdict = twd.check(macros(text))
    assert (verdict.status, verdict.score, verdict.criteria[criterion]) == ("failed", 0, False)


def test_fix_leaves_macros_alone_and_keeps_a_plain_drafts_problem():
    text = f"# as typed\n{BUNNY}"
    assert (twd.fix(text).draft, twd.fix(text).status) == (text, "ok")
    problem = 'PROBLEM "18 of 60 are left."\n'
    mended = twd.fix(problem + 'HL "a" 0 7 3\nHB "60" N 0 0 10\nHB "18" S 0 7 10\nHB "?" S 0 0 7\n')
    assert mended.draft.startswith(problem + 'HL "a" 0 42 18')


def test_explanations_stand_on_the_macros_lines():
    assert {label.line for label in twd.solve(BUNNY, explain=True).labels} == {1, 2, 3, 4}


def test_the_command(tmp_path, capsys):
    (path := tmp_path / "bunny.twd").write_text(BUNNY)
    assert main(["expand", str(path), "--lang", "zh"]) == 0
    assert capsys.readouterr().out == expand(BUNNY, "zh")
    path.write_text(macros("MORE b 2 a; ASK b"))
    assert main(["expand", str(path), "-o", str(tmp_path / "out.twd")]) == 2
    assert "bunny.twd:2:1: error[underdetermined]" in capsys.readouterr().err
    assert not (tmp_path / "out.twd").exists()
