"""Where a set keeps each example, so that Hugging Face `datasets` loads each of its folders as it stands."""

import re
from hashlib import sha256
from typing import NamedTuple

from ...api.images import draw
from ...drafting.photos import image_format
from .example import Example, Row
from .pictures import problem_image

SPLITS = ("train", "test")
# The files and folders at the top of a set, and the path of any file that twd writes in one.
ENTRIES = ("train.jsonl", "test.jsonl", "rejected.jsonl", "undecided.jsonl", "sft", "preference", "images")
OWN_NAME = re.compile(
    r"(?:rejected|undecided|(?:sft/|preference/)?(?:train|test))\.jsonl"
    r"|images/(?:train|test)/(?:metadata\.jsonl|[0-9a-f]{16}(?:\.jpeg|\.png|-figure\.png))"
)


class SetEntry(NamedTuple):
    """A row for each of some `.jsonl` files, and whole files, by their paths within the set."""

    rows: dict[str, Row]
    files: dict[str, bytes]


def entry(example: Example, images: bool = True) -> SetEntry:
    split, record = example.split, example.record()
    rows = {f"{split}.jsonl": record, f"sft/{split}.jsonl": example.chat()}
    if pair := example.preference():
        rows[f"preference/{split}.jsonl"] = pair
    if not images:
        return SetEntry(rows, {})
    # An id is the user's text, and `datasets` takes a "test" in any file's name for its split.
    stem, folder = sha256(example.id.encode(errors="replace")).hexdigest()[:16], f"images/{split}"
    picture = example.photo or problem_image(example.problem)
    names = {"image": f"{stem}.{image_format(picture)}", "figure": f"{stem}-figure.png"}
    rows[f"{folder}/metadata.jsonl"] = example.chat(pictured=True) | {f"{k}_file_name": v for k, v in names.items()}
    record |= {key: f"{folder}/{name}" for key, name in names.items()}
    return SetEntry(rows, {record["image"]: picture, record["figure"]: draw(example.draft, "png")})
