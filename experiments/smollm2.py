"""Fine-tunes SmolLM2 on the synthetic set, on plain drafts and on macros, and reports the accuracy of each.

Every stage is saved in the output folder, and a second run goes on from there.
"""

import argparse
import json
import time
from collections import Counter
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from twd.cli.main import main as twd
from twd.cli.records import json_line, read_records
from twd.drafting.instructions import Dialect, brief_prompt, prompt
from twd.grading.assessment import assess
from twd.visalg.text_tables import format_table
from twd.visalg.training.trainer import has_bfloat16

Record = dict[str, Any]
ARMS: dict[str, Dialect] = {"macros": "macros", "plain": "plain", "untuned": "macros"}
BATCH, MOST_NEW_TOKENS, FENCE = 20, 220, "```"


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", help='a .jsonl file of {"id", "problem", "answers"}; a "lang" must be "en"')
    parser.add_argument("-o", "--output", type=Path, required=True)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--train", type=int, default=600, help="examples, each seen once")
    parser.add_argument("--test", type=int, default=60)
    return parser.parse_args()


def run(*command: object) -> None:
    if status := twd(list(map(str, command))):
        raise SystemExit(status)


def synthetic_set(args: argparse.Namespace, dialect: Dialect) -> Path:
    """Both dialects get the same problems. They are English, as SmolLM2 is."""
    folder: Path = args.output / f"set-{dialect}"
    if not (folder / "test.jsonl").exists():
        options = ["--language", "en", "--no-images", "-j", 1, *["--plain"] * (dialect == "plain")]
        run("dataset", "synth", "-o", folder, "--train", args.train, "--test", args.test, *options)
    return folder


def tuned_model(args: argparse.Namespace, data: Path, arm: str) -> str:
    folder = args.output / f"model-{arm}"
    if not (folder / "training.json").exists():
        options = ["--lora", "--epochs", 1, "--learning-rate", 1e-3, "--batch-size", 4]
        run("train", data, "--model", args.model, "-o", folder, *options)
    return str(folder)


def replies(name: str, prompts: list[str]) -> list[str]:
    """Greedy, in one round, with no repair. Each reply is begun for the model, and ends where its block does."""
    tokenizer = AutoTokenizer.from_pretrained(name, padding_side="left")
    model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.bfloat16 if has_bfloat16() else torch.float32)
    ends, opening, texts = [tokenizer.eos_token_id, *tokenizer.encode(FENCE)], f"{FENCE}dsl", []
    for start in range(0, len(prompts), BATCH):
        chats = [[{"role": "user", "content": text}] for text in prompts[start : start + BATCH]]
        begun = [
            text + opening for text in tokenizer.apply_chat_template(chats, add_generation_prompt=True, tokenize=False)
        ]
        batch = tokenizer(begun, padding=True, return_tensors="pt")
        tokens = model.generate(**batch, max_new_tokens=MOST_NEW_TOKENS, do_sample=False, eos_token_id=ends)
        texts += tokenizer.batch_decode(tokens[:, batch["input_ids"].shape[1] :], skip_special_tokens=True)
    return [opening + text for text in texts]


def outcomes(file: Path, model: str, arm: str, problems: list[Record]) -> Counter[str]:
    if not file.exists():
        # The untuned model has never seen the language, so it gets the guide and the example that `twd ask` sends.
        guide = f"{prompt(ARMS[arm])}\n\n" if arm == "untuned" else ""
        problems = sorted(problems, key=lambda problem: len(problem["problem"]))
        texts = replies(model, [guide + brief_prompt(problem["problem"], ARMS[arm]) for problem in problems])
        file.write_bytes(b"".join(json_line(p | {"reply": text}) for p, text in zip(problems, texts, strict=True)))
    return Counter(assess(r["reply"], r["problem"], r["answers"]).outcome for r in read_records(str(file)))


def main() -> None:
    args, started = arguments(), time.monotonic()
    public = [record for record in read_records(args.problems) if record.get("lang", "en") == "en"]
    results, rows = {}, [["", "N", "right", "wrong", "no answer", "invalid"]]
    for arm, dialect in ARMS.items():
        data = synthetic_set(args, dialect)
        model = args.model if arm == "untuned" else tuned_model(args, data, arm)
        for split, problems in (("synthetic", list(read_records(str(data / "test.jsonl")))), ("public", public)):
            counts = results[f"{arm}, {split}"] = outcomes(args.output / f"{arm}-{split}.jsonl", model, arm, problems)
            right, wrong, unparsable = counts["right"], counts["wrong"], counts["unparsable"]
            cells = (counts.total(), right, wrong, counts.total() - right - wrong - unparsable, unparsable)
            rows.append([f"{arm}, {split}", *map(str, cells)])
            (args.output / "results.json").write_text(json.dumps(results, indent=1))
            print(f"{format_table(rows)}\nafter {(time.monotonic() - started) / 60:.1f} minutes", flush=True)


if __name__ == "__main__":
    main()
