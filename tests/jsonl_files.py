import json
from pathlib import Path


def write_jsonl(path, records):
    lines = (f"{json.dumps(record, ensure_ascii=False)}\n" for record in records)
    Path(path).write_text("".join(lines), encoding="utf-8")
    return str(path)


def read_jsonl(path):
    return [json.loads(line) for line in Path(path).read_bytes().splitlines()]
