"""Fine-tunes a model on a set, and saves one that any server can load."""

import json
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ...api.extras import needs_extra
from ...dsl import TwdError
from .hyperparameters import Hyperparameters
from .vision import cap_image_tokens


def train(data: Path, model: str, output: Path, settings: Hyperparameters, images: bool = False) -> dict[str, Any]:
    """Returns the run's settings and losses, which `output` also gets as `training.json`."""
    if output.exists() and (not output.is_dir() or any(output.iterdir())):
        raise TwdError(f"{output} already exists; name a new or empty folder")
    with needs_extra("train", "twd train"):
        trainer = _trainer(data, model, output, settings, images)
    if not len(trainer.train_dataset):
        raise TwdError(f"every prompt is longer than {settings.max_length:,} tokens; raise --max-length")
    result = trainer.train()
    losses = [entry["loss"] for entry in trainer.state.log_history if "loss" in entry]
    report = {"model": model, "examples": len(trainer.train_dataset), "settings": asdict(settings)}
    report |= {"steps": result.global_step, "seconds": result.metrics["train_runtime"], "losses": losses}
    if trainer.is_world_process_zero():
        tuned = trainer.accelerator.unwrap_model(trainer.model, keep_fp32_wrapper=False)
        with TemporaryDirectory(dir=output.resolve().parent) as staging:
            staged = Path(staging, "model")
            (tuned.merge_and_unload() if settings.lora_rank else tuned).save_pretrained(staged)
            trainer.processing_class.save_pretrained(staged)
            (staged / "training.json").write_text(json.dumps(report, indent=1))
            staged.replace(output.resolve())
    return report


def has_bfloat16() -> bool:
    """Where it is emulated, it is many times slower than float32."""
    import torch

    if torch.cuda.is_available():
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return not torch.accelerator.is_available() and bool(torch.cpu._is_avx512_bf16_supported())


def _trainer(data: Path, model: str, output: Path, settings: Hyperparameters, images: bool) -> Any:
    import torch
    from peft import LoraConfig
    from transformers import AutoProcessor, AutoTokenizer, set_seed
    from trl import SFTConfig, SFTTrainer

    from .data import load_chats

    chats, rank = load_chats(data, images), settings.lora_rank
    set_seed(settings.seed)
    config = SFTConfig(
        output_dir=str(output),
        num_train_epochs=settings.epochs,
        max_steps=settings.steps or -1,
        learning_rate=settings.learning_rate,
        warmup_steps=settings.warmup_ratio,
        max_length=settings.max_length,
        per_device_train_batch_size=settings.batch_size,
        seed=settings.seed,
        bf16=has_bfloat16(),
        use_cpu=not torch.accelerator.is_available(),
        # It trades time for a GPU's memory.
        activation_checkpointing=torch.accelerator.is_available(),
        train_sampling_strategy="random" if images else "group_by_length",
        logging_steps=1,
        save_strategy="no",
        report_to="none",
    )
    try:
        processor = (AutoProcessor if images else AutoTokenizer).from_pretrained(model)
        if images and not hasattr(processor, "image_processor"):
            raise TwdError(f"{model} takes no images")
        if images:
            cap_image_tokens(processor, settings.image_tokens)
        lora = LoraConfig(r=rank, lora_alpha=2 * rank, target_modules="all-linear") if rank else None
        return SFTTrainer(model, config, train_dataset=chats, processing_class=processor, peft_config=lora)
    except (OSError, ValueError) as error:
        raise TwdError(f"cannot train {model}: {error}") from None
