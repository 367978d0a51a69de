import json
import subprocess
import sys
from statistics import fmean

import numpy as np
import pytest
from jsonl_files import read_jsonl, write_jsonl
from PIL import Image
from replies import BOOKS, CHINESE, LEAKED, MACROS, PROBLEM, SUM, UNREAD, whole
from rouge_score.rouge_scorer import RougeScorer
from sacrebleu.metrics import BLEU, CHRF
from skimage.metrics import peak_signal_noise_ratio, structural_similarity

import twd
from twd.api.expansions import expand
from twd.cli.main import main
from twd.visalg.canvas import blank, picture
from twd.visalg.metrics import chrf, composite, lpips, rouge


@pytest.fixture
def evaluate(tmp_path, capsys):
    def run(predictions, references, *options):
        files = write_jsonl(tmp_path / "p.jsonl", predictions), write_jsonl(tmp_path / "r.jsonl", references)
        status = main(["eval", *files, *(options or ("--json", "--no-lpips"))])
        printed = capsys.readouterr()
        return printed.err if status else printed.out + printed.err if options else json.loads(printed.out)

    return run


def test_each_metric_equals_its_library(evaluate):
    pairs = [(SUM, BOOKS), (CHINESE.replace("游泳", "跳远").replace("S 0", "N 0"), CHINESE)]
    report = evaluate([{"reply": p} for p, _ in pairs], [{"draft": r} for _, r in pairs])["all"]
    texts = [(p.strip(), r.strip()) for p, r in pairs]
    greys = [[np.asarray(picture(twd.parse(draft)).convert("L")) for draft in pair] for pair in pairs]
    wang = {"data_range": 255, "gaussian_weights": True, "sigma": 1.5, "use_sample_covariance": False}
    scorer = RougeScorer(["rougeL"], tokenizer=rouge.Tokenizer())
    expected = {
        "bleu": [BLEU(tokenize="zh", effective_order=True).sentence_score(p, [r]).score for p, r in texts],
        "chrf": [CHRF(whitespace=True).sentence_score(p, [r]).score for p, r in texts],
        "rouge_l": [100 * scorer.score(r, p)["rougeL"].fmeasure for p, r in texts],
        "ssim": [100 * structural_similarity(r, p, **wang) for p, r in greys],
        "psnr": [peak_signal_noise_ratio(r, p, data_range=255) for p, r in greys],
    }
    for name, scores in expected.items():
        assert 0 < report["scores"][name] == pytest.approx(fmean(scores))
        assert max(scores) < 100
    white = np.asarray(blank().convert("L"))
    assert report["blank"]["ssim"] == pytest.approx(
        fmean(100 * structural_similarity(r, white, **wang) for _, r in greys)
    )


@pytest.mark.parametrize(
    ("metric", "prediction", "reference"),
    [(chrf, "0 1 212", "0 12 12"), (rouge, "0 9 6", "0 9 -6"), (rouge, 'HL "男生"', 'HL "女生"')],
)
def test_differences_that_the_default_settings_miss(metric, prediction, reference):
    assert metric.score(prediction, reference) < metric.score(reference, reference) == 100


@pytest.mark.parametrize(
    ("chrf", "ssim", "dimensions", "judge", "overall"),
    [
        (37.57, 82.70, (0.31, 0.56, 0.32, 0.15, 0.89), 44.69, 54.99),
        (48.41, 58.97, (0.32, 0.44, 0.36, 0.14, 0.68), 38.73, 48.70),
        (22.68, 49.32, (0.57, 0.26, 0.87, 0.36, 0.97), 60.39, 44.13),
        (33.43, 25.87, (0.38, 0.48, 0.76, 0.23, 0.85), 54.05, 37.78),
        (23.94, 20.10, (0.60, 0.16, 0.84, 0.29, 1.00), 57.80, 33.95),
        (57.53, 90.36, (0.97, 0.95, 0.94, 0.78, 0.96), 91.98, 79.96),
        (57.43, 89.97, (0.95, 0.76, 0.99, 0.73, 0.32), 74.97, 74.12),
        (57.17, 89.97, (0.94, 0.74, 0.99, 0.72, 0.30), 73.71, 73.62),
        (51.23, 86.89, (0.77, 0.67, 0.95, 0.51, 0.19), 61.69, 66.60),
        (35.73, 89.15, (0.50, 0.42, 0.83, 0.31, 0.72), 55.44, 60.11),
        (68.29, 93.68, (0.90, 0.96, 0.70, 0.73, 1.00), 85.91, 82.63),
    ],
)
def test_the_paper_s_rows_recompose(chrf, ssim, dimensions, judge, overall):
    assert round(composite.score(chrf, ssim, judge), 2) == overall
    # The paper prints the five to two decimals.
    assert composite.judge_average(dimensions) == pytest.approx(judge, abs=0.5)


def test_macros_are_expanded_and_prose_is_left_out(evaluate):
    replies = [MACROS, whole("# read so far\n" + BOOKS.replace(" 42 ", "  42.0 "))]
    scores = evaluate([{"reply": reply} for reply in replies], [{"draft": expand(MACROS)}, {"draft": BOOKS}])
    names = ("bleu", "rouge_l", "chrf", "ssim", "psnr", "judge", "overall", "accuracy")
    assert [scores["all"]["scores"][name] for name in names] == pytest.approx([100] * len(names))


def test_unparsable_and_missing_predictions_score_zero_and_are_counted(evaluate):
    references = [{"id": n, "draft": BOOKS, "problem": PROBLEM, "answer": "42"} for n in range(4)]
    references[3]["schema"] = "change"
    predictions = [{"id": 3, "reply": BOOKS}, {"id": 0, "reply": BOOKS + "oops"}, {"id": 1, "reply": None}]
    report = evaluate(predictions, references)
    assert {k: n for k, n in report["all"]["statuses"].items() if n} == {"ok": 1, "unparsable": 1, "missing": 2}
    assert [report["all"]["scores"][name] for name in ("chrf", "ssim", "overall", "accuracy")] == [25] * 4
    by_schema = {schema: group["scores"]["overall"] for schema, group in report["by_schema"].items()}
    assert by_schema == {"change_revert": 100, "sum_split": 0}


def test_open_scores_are_left_out_of_their_means(evaluate):
    report = evaluate([{"reply": draft} for draft in (BOOKS, LEAKED, UNREAD, SUM)], [{"draft": BOOKS}] * 4)["all"]
    assert report["statuses"]["undecided"] == 1
    assert report["scores"]["leakage"] == pytest.approx(2 / 3)
    assert report["scores"]["accuracy"] == 50


def test_table_plot_and_samples(evaluate, tmp_path):
    outputs = ["--plot", str(tmp_path / "plot.png"), "--samples", str(tmp_path / "each.jsonl")]
    text = evaluate([{"id": "a", "reply": SUM}], [{"id": "a", "draft": BOOKS}], "--no-lpips", *outputs)
    assert all(part in text for part in ("Overall", "Sum & Split", "A blank image", "space:yes", "sigma:1.5"))
    assert Image.open(tmp_path / "plot.png").format == "PNG"
    assert [(s["id"], s["accuracy"]) for s in read_jsonl(tmp_path / "each.jsonl")] == [("a", 0)]


@pytest.mark.parametrize(
    ("predictions", "references", "message"),
    [
        ([{"reply": BOOKS}], [{"draft": BOOKS}] * 2, "cannot be paired in order"),
        ([{"id": 2, "reply": BOOKS}], [{"id": 1, "draft": BOOKS}], "prediction 2 has no reference"),
        ([{"id": 1, "reply": BOOKS}] * 2, [{"id": 1, "draft": BOOKS}], "two predictions have the id 1"),
        ([{"text": BOOKS}], [{"draft": BOOKS}], "--reply-field"),
        ([{"reply": BOOKS}], [{"draft": "no"}], "cannot score 1: its reference has no figure"),
        ([{"reply": BOOKS}], [[]], "it is not a JSON object"),
        ([], [], "there are no references"),
    ],
)
def test_bad_input(evaluate, predictions, references, message):
    assert message in evaluate(predictions, references)


def test_without_torch_the_table_says_how_to_get_lpips(evaluate, monkeypatch):
    monkeypatch.setitem(sys.modules, "huggingface_hub", None)
    lpips._model.cache_clear()
    text = evaluate([{"reply": BOOKS}], [{"draft": BOOKS}], "--jobs", "1")
    assert "Overall" in text
    assert 'pip install ".[lpips]"' in text


def test_a_core_install_rewards_and_names_the_extra(tmp_path):
    name = write_jsonl(tmp_path / "in.jsonl", [{"draft": BOOKS}])
    script = f"""if True:
        import sys
        sys.modules.update(dict.fromkeys(["sacrebleu", "rouge_score", "skimage", "torch"]))
        import twd, twd.cli.main
        print(twd.reward({BOOKS!r}))
        sys.exit(twd.cli.main.main(["eval", {name!r}, {name!r}]))
    """
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "1.0\n")
    assert 'pip install ".[eval]"' in done.stderr
