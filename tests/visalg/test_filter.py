import json

import pytest
from jsonl_files import read_jsonl, write_jsonl
from replies import BOOKS, CHINESE, LEAKED, MACROS, PROBLEM, SCALED, SUM, UNREAD, WORDY, whole

import twd
from twd.cli.main import main
from twd.visalg.piles import PILES


@pytest.fixture
def sieve(tmp_path):
    def run(records, *options):
        source = tmp_path / "replies.jsonl"
        source.write_bytes(records) if isinstance(records, bytes) else write_jsonl(source, records)
        assert main(["filter", str(source), "-o", str(tmp_path / "out"), *options]) == 0
        return {pile: read_jsonl(tmp_path / "out" / f"{pile}.jsonl") for pile in PILES}

    return run


def test_piles_reasons_and_counts(sieve, capsys):
    cases = [
        ({"reply": whole(BOOKS), "problem": PROBLEM, "answer": "42 books"}, "kept", []),
        ({"messages": [{"role": "assistant", "content": CHINESE}], "answer": "共六十二名"}, "kept", []),
        ({"draft": MACROS}, "kept", []),
        ({"reply": SUM, "answer": 42}, "rejected", ["wrong-answer"]),
        ({"reply": LEAKED}, "rejected", ["leaked-answer"]),
        ({"reply": WORDY}, "rejected", ["long-label"]),
        ({"reply": whole(BOOKS, "Answer: 43")}, "rejected", ["other-conclusion"]),
        ({"reply": ""}, "rejected", ["empty"]),
        ({"reply": 5}, "rejected", ["bad-record"]),
        ({"reply": UNREAD, "answer": 15}, "undecided", ["unread-label"]),
        ({"reply": BOOKS, "answer": "blue"}, "undecided", ["unread-gold"]),
    ]
    records = [{"id": at, "score": {"kept": [1.5, None]}, **fields} for at, (fields, _, _) in enumerate(cases)]
    piles = sieve(records, "--json")
    found = [(record, pile) for pile in PILES for record in piles[pile]]
    assert [(pile, record["twd_reasons"]) for record, pile in found] == [case[1:] for case in cases]
    for (record, pile), original in zip(found, records, strict=True):
        assert record.items() >= original.items()
        assert record["twd_verdict"] == pile
    counts = json.loads(capsys.readouterr().out)
    assert [counts[key] for key in ("records", *PILES, "with_problem", "with_gold")] == [11, 3, 6, 2, 1, 5]
    assert counts["by_language"]["zh"] == {"kept": 1, "rejected": 0, "undecided": 0}
    assert counts["by_schema"]["proportional_distribution"]["kept"] == 1
    assert counts["by_reason"]["wrong-answer"]["rejected"] == 1


def test_every_line_lands_in_one_file_in_order(sieve):
    bad = [b"{", b"[1]", b"\xff", b"[" * 100_000, rb'{"reply": "\ud800"}']
    drafts = [BOOKS, LEAKED, UNREAD]
    good = [json.dumps({"id": n, "reply": drafts[n % 3]}).encode() for n in range(300)]
    piles = sieve(b"\n".join(good[:150] + bad + good[150:]))
    for start, pile in enumerate(PILES):
        assert [record["id"] for record in piles[pile] if "id" in record] == list(range(start, 300, 3))
    strays = [record for record in piles["rejected"] if "id" not in record]
    assert [record.get("twd_line", record.get("reply"))[:4] for record in strays] == [
        "{",
        "[1]",
        r"\xff",
        "[[[[",
        "\ud800",
    ]


def test_named_fields(sieve):
    chat = [{"role": "user", "content": PROBLEM}, {"role": "assistant", "content": BOOKS}]
    records = [{"chat": chat, "meta": {"gold": gold}} for gold in ("42", "41", None)] + [{"chat": chat}]
    piles = sieve(records, "--reply-field", "chat", "--problem-field", "chat", "--answer-field", "meta.gold")
    assert len(piles["kept"]) == 2
    assert [record["twd_reasons"] for record in piles["rejected"]] == [["wrong-answer"], ["bad-record"]]


def test_a_lower_bar(sieve):
    assert len(sieve([{"reply": WORDY}, {"reply": LEAKED}], "--min-score", "0.9")["kept"]) == 1


def test_fix_rescues_only_what_keeps_its_answer(sieve):
    floating = BOOKS.replace("N 0 0 60", "N 0 0 59")
    records = [{"reply": whole(draft), "answer": 42} for draft in (LEAKED, floating, SCALED)]
    records.append({"reply": LEAKED, "answer": 43})
    assert not sieve(records)["kept"]
    piles = sieve(records, "--fix")
    assert [record["reply"] for record in piles["kept"]] == [whole(LEAKED), whole(floating)]
    assert all(twd.check(record["twd_fixed"]).score == 1 for record in piles["kept"])
    assert [record["twd_fixed"] for record in piles["rejected"]] == [None, None]


def test_nothing_is_lost_or_half_written(tmp_path, capsys):
    kept = write_jsonl(tmp_path / "kept.jsonl", [{"reply": LEAKED}])
    assert main(["filter", kept, "-o", str(tmp_path)]) == 2
    assert main(["filter", str(tmp_path / "none.jsonl"), "-o", str(tmp_path / "out")]) == 2
    assert main(["filter", kept, "-o", f"{kept}/below"]) == 2
    assert [path.name for path in tmp_path.iterdir()] == ["kept.jsonl"]
    assert read_jsonl(tmp_path / "kept.jsonl") == [{"reply": LEAKED}]
    assert "refusing to overwrite the input" in capsys.readouterr().err


def test_stats(tmp_path, capsys):
    train = [{"draft": BOOKS}, {"draft": UNREAD, "schema": "Rate & Percentage", "difficulty": "Hard"}, {"draft": "no"}]
    files = write_jsonl(tmp_path / "train.jsonl", train), write_jsonl(tmp_path / "test.jsonl", [{"reply": CHINESE}])
    assert main(["stats", *files]) == 0
    rows = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    expected = ["train test", "Rate & Percentage 1 0", "Sum & Split 1 1", "Medium 1 1", "Hard 1 0", "4 operations 1 1"]
    assert {*expected, "5 operations 1 0", "Total instances 2 1", "Left out, with no figure 1 0"} <= set(rows)
    assert main(["stats", files[0], "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["difficulty_estimated"] == 1
