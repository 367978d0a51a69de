"""Reads macros in order, as a story: `AFTER` means after the changes above."""

from ..dsl import Diagnostic, Draft, DraftError, Macro, Name, Numeral
from ..dsl.macro_errors import error_at
from .givens import idle_questions
from .relations import (
    Amount,
    Change,
    Compare,
    Groups,
    Quantity,
    Question,
    Ratio,
    Relation,
    Same,
    Scale,
    Size,
    Story,
    Total,
)
from .sets import SET_KEYWORDS, Sets
from .spelling import did_you_mean, idle_names


def read_story(draft: Draft) -> Story:
    """Raises `DraftError`."""
    reader = _Reader(draft)
    if errors := list(idle_names(draft)) or reader.read() or list(idle_questions(reader.story)):
        raise DraftError(errors, draft.source)
    return reader.story


class _Reader:
    def __init__(self, draft: Draft) -> None:
        self.story = Story()
        self._draft = draft
        self._errors: list[Diagnostic] = []
        self._sets = Sets(draft, self.story, self._errors)

    def read(self) -> list[Diagnostic]:
        for macro in self._draft.macros:
            if macro.keyword == "UNIT":
                self.story.unit = macro.names[0].text
            elif macro.keyword.startswith("ASK"):
                kind = macro.keyword.removeprefix("ASK").strip().lower() or "amount"
                self.story.questions.append(Question(macro, kind, tuple(map(self._quantity, macro.names))))
            elif macro.keyword in SET_KEYWORDS:
                self.story.relations += self._sets.totals(macro, self._size(macro.arguments[0]))
            elif macro.keyword in ("GAIN", "LOSE", "GIVE"):
                self._read_change(macro)
            else:
                self.story.relations.append(self._relation(macro))
        return self._errors

    def _relation(self, macro: Macro) -> Relation:
        named, numerals = [self._quantity(name) for name in macro.names], macro.numerals
        remaining = iter(named)
        sizes: list[Size] = [next(remaining) if isinstance(a, Name) else a for a in macro.arguments]
        match macro.keyword:
            case "AMOUNT":
                if not numerals[0].value:
                    self.story.may_be_empty.add(named[0])
                return Amount(macro, named[0], numerals[0])
            case "SAME":
                return Same(macro, *named)
            case "MORE" | "LESS":
                return Compare(macro, named[0], 1 if macro.keyword == "MORE" else -1, sizes[1], named[-1])
            case "TIMES" if len(numerals) == 1 and numerals[0].value == 1:
                return Same(macro, *named)
            case "TIMES":
                return Scale(macro, named[0], numerals[0], named[1], *numerals[1:])
            case "RATIO":
                return Ratio(macro, tuple(numerals), tuple(named))
            case "TOTAL":
                return Total(macro, sizes[0], tuple(named[-(len(sizes) - 1) :]))
            case _:
                return Groups(macro, *sizes)

    def _read_change(self, macro: Macro) -> None:
        owner, step = macro.names[0], self._size(macro.arguments[1])
        base = Quantity(owner.text, self.story.last_stage(owner.text) if owner.after else 0)
        if macro.keyword == "GIVE":
            receiver = macro.names[-1].text
            moves = [(owner.text, -1, receiver), (receiver, 1, owner.text)]
        else:
            moves = [(owner.text, 1 if macro.keyword == "GAIN" else -1, "")]
        for name, sign, partner in moves:
            stage = self.story.last_stage(name)
            change = Change(macro, Quantity(name, stage), sign, step, base, Quantity(name, stage + 1), partner)
            self.story.changes.setdefault(name, []).append(change)
            self.story.relations.append(change)
            if sign < 0:
                self.story.may_be_empty.add(change.after)

    def _size(self, argument: Name | Numeral) -> Size:
        return self._quantity(argument) if isinstance(argument, Name) else argument

    def _quantity(self, name: Name) -> Quantity:
        stage = self.story.last_stage(name.text)
        if name.after and not stage:
            help = (
                did_you_mean(name.text, self.story.changes) or "AFTER goes below the GAIN, LOSE or GIVE that it means"
            )
            self._errors.append(error_at(name, "no-change", f'nothing above this line changes "{name.text}"', help))
        return Quantity(name.text, stage if name.after else 0)
