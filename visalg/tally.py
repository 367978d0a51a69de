"""Counts a filter's decisions by reason, schema and language."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from ..dsl import TwdError
from ..dsl.diagnostics import printable
from .piles import MODEL_ERROR, PILES, Decision
from .text_tables import SCHEMA_NAMES, format_table

_GROUPS = ("reason", "schema", "language")
# The reasons that say nothing about a record's draft.
_NOT_JUDGED = ("bad-record", "internal-error", MODEL_ERROR)


class Tally:
    def __init__(self) -> None:
        self._piles: Counter[str] = Counter()
        self._others = Counter(dict.fromkeys(("rescued", "with_problem", "with_gold"), 0))
        self._by: dict[str, defaultdict[str, Counter[str]]] = {group: defaultdict(Counter) for group in _GROUPS}
        self._first_bad: str | None = None
        self._first_failure = ""
        self._judged = 0

    def add(self, decision: Decision) -> None:
        self._first_bad = self._first_bad or decision.reasons.get("bad-record")
        failure = next(filter(None, map(decision.reasons.get, _NOT_JUDGED)), "")
        self._first_failure = self._first_failure or failure
        self._judged += not failure
        self._piles[decision.pile] += 1
        self._others.update(
            rescued=int(bool(decision.fixed)), with_problem=int(decision.has_problem), with_gold=int(decision.has_gold)
        )
        keys = (decision.reasons, [decision.schema or "unknown"], [decision.language or "unknown"])
        for group, names in zip(_GROUPS, keys, strict=True):
            for name in names:
                self._by[group][name][decision.pile] += 1

    def require_records(self, name: str) -> None:
        """Raises `TwdError` if no record was judged, so that the output of an earlier run is not replaced by none."""
        if not self._piles:
            raise TwdError(f"{name} holds no records; nothing was written")
        if not self._judged:
            reason = printable(self._first_failure)
            raise TwdError(f"no record of {name} could be judged, so nothing was written. The first: {reason}")

    def skipped_checks(self) -> Iterator[str]:
        """A warning for the problem and for the gold answer, if no record had one."""
        for kind, count, name in (("problem", "with_problem", "problem"), ("answer", "with_gold", "gold answer")):
            if not self._others[count]:
                yield f"no record has a {name}, so wrong drafts may be kept; if there is one, use --{kind}-field"

    def to_dict(self) -> dict[str, Any]:
        groups = {f"by_{group}": {name: _by_pile(piles) for name, piles in self._sorted(group)} for group in _GROUPS}
        return {"records": self._piles.total(), **_by_pile(self._piles), **self._others, **groups}

    def to_text(self) -> str:
        rows = [["", *PILES], _row("All", self._piles)]
        for group in filter(self._sorted, _GROUPS):
            rows.append([f"By {group}"])
            rows += [_row(f"  {SCHEMA_NAMES.get(name, name)}", piles) for name, piles in self._sorted(group)]
        others = self._others
        closing = f"Of {self._piles.total():,} records, {others['with_problem']:,} had a problem text"
        closing += f" and {others['with_gold']:,} a gold answer."
        if others["rescued"]:
            closing += f" {others['rescued']:,} are kept as repaired: use their twd_fixed column."
        if self._first_bad:
            closing += f"\nThe first bad record: {printable(self._first_bad)}"
        return f"{format_table(rows)}\n\n{closing}"

    def _sorted(self, group: str) -> list[tuple[str, Counter[str]]]:
        return sorted(self._by[group].items(), key=lambda item: (-item[1].total(), item[0]))


def _by_pile(counts: Counter[str]) -> dict[str, int]:
    return {pile: counts[pile] for pile in PILES}


def _row(name: str, counts: Counter[str]) -> list[str]:
    return [name, *(f"{counts[pile]:,}" for pile in PILES)]
