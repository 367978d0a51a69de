import json
import math

import pytest

from twd.cli.main import main
from twd.visalg.training.hyperparameters import PRESETS
from twd.visalg.training.vision import cap_image_tokens

TEXT_MODEL, VISION_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct", "HuggingFaceTB/SmolVLM-256M-Instruct"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("set")
    assert main(["dataset", "synth", "-o", str(folder), "--train", "1", "--test", "2"]) == 0
    return folder


def train(data, model, output, *options):
    return main(["train", str(data), "--model", model, "-o", str(output), *options])


def test_the_papers_preset():
    paper = PRESETS["paper"]
    assert (paper.epochs, paper.learning_rate, paper.warmup_ratio) == (2, 5e-6, 0.05)
    assert (paper.max_length, paper.image_tokens, paper.lora_rank) == (5128, 2048, None)


def test_bad_settings_and_a_used_folder_are_refused(folder, tmp_path, capsys):
    assert train(folder, TEXT_MODEL, tmp_path, "--epochs", "0") == train(folder, TEXT_MODEL, folder) == 2
    errors = capsys.readouterr().err
    assert "epochs must be above 0" in errors and "already exists" in errors


@pytest.mark.engine
@pytest.mark.parametrize(
    ("part", "columns"),
    [
        ("sft", {"messages"}),
        ("preference", {"prompt", "chosen", "rejected"}),
        ("images", {"messages", "image", "figure"}),
    ],
)
def test_each_format_loads_with_datasets(folder, part, columns):
    from datasets import load_dataset
    from trl import is_conversational

    splits = load_dataset(str(folder / part))
    assert splits.num_rows == {"train": 1, "test": 2}
    row = splits["test"][0]
    assert row.keys() == {"id", *columns} and is_conversational(row)
    assert part != "images" or row["image"].width > row["image"].height


@pytest.mark.engine
@pytest.mark.parametrize(
    ("model", "options"),
    [(TEXT_MODEL, []), (VISION_MODEL, ["--images", "--lora", "--image-tokens", "128"])],
    ids=["text", "vision"],
)
def test_real_steps_lower_the_loss(folder, tmp_path, model, options):
    assert train(folder, model, tmp_path / "tuned", "--steps", "3", *options) == 0
    losses = json.loads((tmp_path / "tuned/training.json").read_text())["losses"]
    assert len(losses) == 3 and all(map(math.isfinite, losses)) and losses[-1] < losses[0]
    assert (tmp_path / "tuned/model.safetensors").is_file()


@pytest.mark.engine
@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("", [], "no training data"),
        ("{", [], "cannot load"),
        ('{"text": "a"}', [], 'needs "messages"'),
        (None, ["--images"], "takes no images"),
        (None, ["--max-length", "5"], "longer than 5 tokens"),
    ],
)
def test_bad_data_gets_a_message(folder, tmp_path, capsys, content, options, message):
    (tmp_path / "chats.jsonl").write_text(content or "")
    assert train(folder if content is None else tmp_path / "chats.jsonl", TEXT_MODEL, tmp_path / "out", *options) == 2
    assert message in capsys.readouterr().err


@pytest.mark.engine
def test_the_image_cap_holds_for_qwens_processor():
    from types import SimpleNamespace

    from PIL import Image
    from transformers import Qwen2VLImageProcessor

    processor = SimpleNamespace(image_processor=Qwen2VLImageProcessor())
    cap_image_tokens(processor, 100)
    (grid,) = processor.image_processor(Image.new("RGB", (1000, 1000)))["image_grid_thw"]
    assert 80 < math.prod(grid) / processor.image_processor.merge_size**2 <= 100
