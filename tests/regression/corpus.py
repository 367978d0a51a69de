"""The regression corpus: drafts with their true answers, and what twd makes of each. README.md describes the files.

`python tests/regression/corpus.py` records today's results. Read the diff before you commit it.
"""

import json
from pathlib import Path

import twd

FILES = {path.stem: path for path in sorted(Path(__file__).parent.glob("*.jsonl"))}


def records(name):
    return [json.loads(line) for line in FILES[name].read_bytes().splitlines()]


def result_of(draft):
    """The parts of a solution and a verdict that hold however they are worded."""
    solution, verdict = twd.solve(draft), twd.check(draft)
    return {
        "status": solution.status,
        "values": [str(answer.value) for answer in solution.answers],
        "refusal": sorted({d.code for d in solution.diagnostics if d.severity == "error"}),
        "verdict": verdict.status,
        "failed": [criterion for criterion, holds in verdict.criteria.items() if holds is False],
    }


if __name__ == "__main__":
    for name, path in FILES.items():
        rows = [record | {"result": result_of(record["draft"])} for record in records(name)]
        path.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), "utf-8")
