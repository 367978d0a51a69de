import re
from collections import Counter
from fractions import Fraction
from io import BytesIO
from random import Random

import pytest
from jsonl_files import read_jsonl
from PIL import Image, ImageOps

import twd
from twd.cli.main import main
from twd.language import LANGUAGES, load_table
from twd.verifier.schemas import SCHEMAS
from twd.visalg.dataset.pictures import problem_image
from twd.visalg.dataset.synthetic.examples import Synthesis
from twd.visalg.dataset.synthetic.narrator import stories, tell

STORIES = [story for stories in stories()["stories"].values() for story in stories]


def synth(folder, *options):
    return main(["dataset", "synth", "-o", str(folder), "--train", "20", "--test", "10", *options])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("set")
    assert synth(folder) == 0
    return folder


def test_every_schema_and_language_is_proved_with_a_full_score(folder):
    records = read_jsonl(folder / "train.jsonl") + read_jsonl(folder / "test.jsonl")
    assert Counter((r["schema"], r["language"]) for r in records) == {(s, x): 3 for s in SCHEMAS for x in LANGUAGES}
    for record in records:
        assert record["source"] == "synthetic" and twd.check(record["draft"], record["problem"]).score == 1
        for draft in (record["draft"], record["macros"]):
            assert [str(answer.value) for answer in twd.solve(draft).answers] == record["answers"]
        assert Image.open(folder / record["image"]).format == Image.open(folder / record["figure"]).format == "PNG"


def test_a_rejected_reply_fails_or_proves_another_answer(folder):
    for record, pair in zip(
        read_jsonl(folder / "train.jsonl"), read_jsonl(folder / "preference/train.jsonl"), strict=True
    ):
        chosen, rejected = (pair[key][0]["content"] for key in ("chosen", "rejected"))
        assert not twd.check(rejected, record["problem"]).ok or (
            twd.solve(rejected).answers[0].value != twd.solve(chosen).answers[0].value
        )


def test_the_seed_alone_decides_the_problems(folder, tmp_path):
    def problems(*options):
        assert synth(tmp_path, "--no-images", *options) == 0
        return [record["problem"] for record in read_jsonl(tmp_path / "train.jsonl")]

    first = [record["problem"] for record in read_jsonl(folder / "train.jsonl")]
    assert problems("--plain", "-j1") == first
    assert read_jsonl(tmp_path / "sft/train.jsonl")[0]["messages"][1]["content"].startswith("```dsl\nHL")
    assert not set(problems("--seed", "1")) & set(first)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_test_wording_is_a_training_one(folder, language):
    def shapes(wordings):
        return {re.sub(r"\{\w+\}", "_", wording) for wording in wordings}

    sentences = load_table(language, "stories")["sentences"].values()
    assert not shapes(choices[-1] for choices in sentences) & shapes(w for choices in sentences for w in choices[:-1])
    train, test = (
        {w for r in read_jsonl(folder / f"{split}.jsonl") for w in r["wordings"]} for split in ("train", "test")
    )
    assert not train & test


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_story_can_be_told(language):
    random = Random(0)
    for story in STORIES:
        assert any(Synthesis().proved(tell(story, language, n % 2, random), random) for n in range(10)), story


@pytest.mark.parametrize(
    ("story", "arithmetic"),
    [
        ("has A 17; has B 9; ask_gap A B", lambda a, b: a - b),
        ("together A B 31; more A 7 B; ask B", lambda total, gap: (total - gap) / 2),
        ("had B 9; gives A 4 B; level A B; ask_before A", lambda had, given: had + 2 * given),
        ("loses A 8; gains A 5; ends A 17; ask_before A", lambda lost, gained, left: left - gained + lost),
    ],
)
def test_answers_follow_from_the_text_by_plain_arithmetic(story, arithmetic):
    random = Random(1)
    tellings = (tell(story, "en", False, random) for _ in range(8))
    examples = [Synthesis().proved(t, random) for t in tellings if "aside" not in " ".join(t.wordings)]
    assert any(examples)
    for example in filter(None, examples):
        assert example.answers == (str(arithmetic(*map(Fraction, re.findall(r"\d+", example.problem)))),)


@pytest.mark.parametrize("text", ["word " * 200, "字" * 200, "x" * 200, r"$\frac{1}{4}$ of Ζωή's 20 € × 3"])
def test_a_problems_image_holds_all_its_text(text):
    image = Image.open(BytesIO(problem_image(text)))
    left, top, right, bottom = ImageOps.invert(image).getbbox()
    assert min(left, top, image.width - right, image.height - bottom) > 10


def test_a_folder_of_other_files_is_left_alone(tmp_path, capsys):
    (tmp_path / "train.jsonl").write_text("mine")
    assert synth(tmp_path) == 2 and "holds other files" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
