"""LPIPS on its real weights, and GRPO in TRL. `.ci/models` installs what they need."""

import json

import numpy as np
import pytest
from jsonl_files import write_jsonl
from replies import BOOKS, MACROS, SUM

import twd
from twd.cli.main import main
from twd.visalg.canvas import blank, picture

pytestmark = pytest.mark.engine
MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture(autouse=True)
def one_thread():
    """torch's threads spin while they wait for each other, which is many times slower on a busy machine."""
    import torch

    before = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(before)


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_lpips_equals_the_library_on_real_weights(tmp_path, capsys):
    import lpips
    import timm

    direct = lpips.LPIPS(net="vgg", pnet_rand=True, verbose=False)
    for name, layer in timm.create_model("vgg16.tv_in1k", pretrained=True).features.named_children():
        for part in direct.net.children():
            if hasattr(part, name):
                getattr(part, name).load_state_dict(layer.state_dict())

    def distance(*images):
        return 100 * direct(*(lpips.im2tensor(np.asarray(image.resize((256, 128)))) for image in images)).item()

    predictions = write_jsonl(tmp_path / "p.jsonl", [{"reply": reply} for reply in (BOOKS, SUM, "no")])
    references = write_jsonl(tmp_path / "r.jsonl", [{"draft": BOOKS}] * 3)
    assert main(["eval", predictions, references, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)["all"]
    books = picture(twd.parse(BOOKS))
    near, empty = distance(picture(twd.parse(SUM)), books), distance(blank(), books)
    assert 0 < near < empty
    assert report["scores"]["lpips"] == pytest.approx((0 + near + 100) / 3, rel=1e-4)
    assert report["blank"]["lpips"] == pytest.approx(empty, rel=1e-4)


def story(amount, factor):
    return f"Ann has {amount} beads. Ben has {factor} times as many. How many has Ben?"


def test_grpo_steps_in_trl(tmp_path):
    from datasets import Dataset
    from peft import LoraConfig
    from trl import GRPOConfig, GRPOTrainer

    # An untuned model needs an example to write any draft at all.
    example = [{"role": "user", "content": story(5, 3)}, {"role": "assistant", "content": MACROS.strip()}]
    rows = [
        {"prompt": [*example, {"role": "user", "content": story(a, k)}], "problem": story(a, k), "answer": str(a * k)}
        for a, k in [(7, 3), (8, 4), (6, 2)]
    ]
    config = GRPOConfig(
        str(tmp_path),
        max_steps=3,
        per_device_train_batch_size=4,
        num_generations=4,
        max_completion_length=32,
        temperature=0.7,
        learning_rate=1e-4,
        logging_steps=1,
        save_strategy="no",
        report_to="none",
        use_cpu=True,
        bf16=False,
        gradient_checkpointing=False,
        model_init_kwargs={"dtype": "float32"},
        seed=0,
    )
    trainer = GRPOTrainer(
        MODEL,
        reward_funcs=twd.trl_reward,
        args=config,
        train_dataset=Dataset.from_list(rows),
        peft_config=LoraConfig(r=4, task_type="CAUSAL_LM"),
    )
    trainer.train()
    steps = [entry for entry in trainer.state.log_history if "reward" in entry]
    assert len(steps) == 3
    assert all(0 <= step["rewards/trl_reward/mean"] <= 1 for step in steps)
    # The adapters start at zero, and move only if the reward tells some completions from others.
    assert any(step["reward_std"] > 0 for step in steps)
    assert any(weight.any() for name, weight in trainer.model.named_parameters() if "lora_B" in name)
