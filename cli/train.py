import argparse
from dataclasses import replace
from pathlib import Path

from ..visalg.training.hyperparameters import PRESETS
from ..visalg.training.trainer import train
from .files import explained

_OVERRIDES = {
    "epochs": (float, "passes over the data"),
    "steps": (int, "stop after this many steps instead"),
    "learning_rate": (float, "the peak learning rate"),
    "warmup_ratio": (float, "the share of steps that warm up"),
    "batch_size": (int, "examples in a step, on each device"),
    "max_length": (int, "the most tokens in an example"),
    "image_tokens": (int, "the most tokens in an image"),
    "lora_rank": (int, "the adapter's rank"),
    "seed": (int, "the random seed"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("data", metavar="SET", type=Path, help="a folder from `twd dataset`, or a .jsonl file of chats")
    parser.add_argument("--model", metavar="NAME", required=True, help="a Hugging Face model's name or folder")
    parser.add_argument("-o", "--output", metavar="DIR", type=Path, required=True, help="a new folder for the model")
    parser.add_argument("--images", action="store_true", help="train a vision model on the problems' images")
    parser.add_argument("--preset", choices=PRESETS, help="the settings to start from (default: paper)")
    parser.add_argument("--lora", dest="preset", action="store_const", const="lora", help="short for --preset lora")
    for name, (kind, help) in _OVERRIDES.items():
        parser.add_argument(f"--{name.replace('_', '-')}", metavar="N", type=kind, help=help)


def run(args: argparse.Namespace) -> int:
    preset = PRESETS[args.preset or ("lora" if args.lora_rank else "paper")]
    settings = replace(preset, **{name: value for name in _OVERRIDES if (value := getattr(args, name)) is not None})
    with explained("write", args.output):
        report = train(args.data, args.model, args.output, settings, args.images)
    first, last = report["losses"][0], report["losses"][-1]
    print(f"In {report['steps']:,} steps the loss went from {first:.3f} to {last:.3f}. Wrote {args.output}")
    return 0
