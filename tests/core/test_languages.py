"""Both languages have every phrase, and every result can be had in either."""

import re
from pathlib import Path
from string import Formatter

import pytest
from drafting_aids import BOOKS, draft

import twd
from twd.cli.main import main
from twd.language import load_table
from twd.verifier.rules import RULES

SOURCE = [path for path in Path(twd.__file__).parent.glob("[a-z]*/**/*.py") if "tests" not in path.parts]
MEI = draft('AMOUNT "Mei" 240 | LOSE "Mei" 2/3 | LOSE AFTER "Mei" 1/4 | ASK AFTER "Mei"')
CHINESE = re.compile("[一-鿿]")


def phrases(table, prefix=""):
    for key, entry in table.items():
        if isinstance(entry, dict):
            yield from phrases(entry, f"{prefix}{key}.")
        elif isinstance(entry, str):
            yield prefix + key, {name for _, name, _, _ in Formatter().parse(entry) if name}


def test_messages_have_the_same_keys_and_particulars():
    english, chinese = (dict(phrases(load_table(language, "messages"))) for language in ("en", "zh"))
    assert english == chinese


@pytest.mark.parametrize("topic", ["working", "labels", "figure"])
def test_other_phrases_have_the_same_keys(topic):
    english, chinese = (dict(phrases(load_table(language, topic)["phrases"])) for language in ("en", "zh"))
    assert english.keys() == chinese.keys()


def test_every_key_in_the_source_has_a_message():
    known = dict(phrases(load_table("en", "messages")))
    used = re.compile(r'(?:\bMessage\(|\berror_at\([^"()]*)\s*"([\w.-]+)"')
    keys = {key for path in SOURCE for key in used.findall(path.read_text("utf-8"))}
    assert len(keys) > 100
    assert {key for key in keys if key not in known and f"{key}.message" not in known} == set()


@pytest.mark.parametrize("code", RULES)
def test_a_rule_speaks_chinese_throughout(code):
    rule = RULES[code]
    for diagnostic in twd.check(rule.example, rule.problem, language="zh").diagnostics:
        for text in (diagnostic.message, diagnostic.help):
            assert CHINESE.search(text)
            assert set(re.findall("[a-z]{3,}", re.sub("`.*?`", "", text))) <= set(
                re.findall("[a-z]{3,}", f"{rule.example} {rule.problem}")
            )


def test_a_diagnostic_keeps_its_code_and_particulars_in_either_language():
    text = 'HL "a" 0 4\nHB "?" N 3 0 4'
    (english,), (chinese,) = (twd.solve(text, language=language).diagnostics for language in (None, "zh"))
    assert english.to_dict()["particulars"] == chinese.to_dict()["particulars"] == {"row": "3"}
    assert (english.code, english.line) == (chinese.code, chinese.line) == ("unknown-row", 2)
    assert CHINESE.search(chinese.message) and not CHINESE.search(english.message)
    with pytest.raises(twd.TwdError, match="unknown language"):
        twd.solve(text, language="fr")


def test_explain_tells_a_share_of_the_whole_from_a_share_of_the_rest():
    assert [label.read for label in twd.solve(MEI, explain=True).labels] == [
        ("Mei has 240 at first.",),
        ("Mei loses 2/3 of what Mei had at first.",),
        ("Mei loses 1/4 of what Mei has by then.",),
        ("Find what Mei has in the end.",),
    ]


@pytest.mark.parametrize(("text", "said"), [(MEI, "Mei减少Mei原有的2/3。"), (BOOKS, "第 2 行：60\n    “Books”是60。")])
def test_the_command_explains_in_chinese(text, said, tmp_path, capsys):
    (path := tmp_path / "draft.twd").write_text(text)
    assert main(["solve", str(path), "--explain", "--language", "zh"]) == 0
    assert said in capsys.readouterr().out


def test_a_name_keeps_its_case_at_the_start_of_a_sentence():
    labels = twd.solve(draft('AMOUNT "pH" 7 | TOTAL 9 "art" "pH" | ASK "art"'), explain=True).labels
    assert [label.read for label in labels] == [("pH is 7.",), ("art and pH add up to 9.",), ("Find art.",)]
