"""What `vary` may change in a macro draft, and the draft with other numbers."""

from collections.abc import Iterator
from dataclasses import replace

from ..dsl import Draft, Macro, Name, Numeral
from ..macros.numbers import numbers_in
from ..macros.solving import solve_macros
from ..macros.system import given
from ..macros.variation import Choice, Structure


class MacroTemplate:
    def __init__(self, draft: Draft) -> None:
        self._draft, solved = draft, solve_macros(draft)
        system = solved.system
        sizes = [(system.size(q), value) for q in system.measures if (value := system.value(q)) is not None]
        free = [given(numeral) for macro in draft.macros for numeral in self._free(macro)]
        # A text writes a percentage or a ratio apart from its other numbers.
        plain = [n for macro in draft.macros if macro.keyword != "RATIO" for n in macro.numerals if n.form != "percent"]
        held = {number.value for number in map(given, plain) if number not in free}
        held |= set(numbers_in(" ; ".join(name.text for macro in draft.macros for name in macro.names)))
        varied = [number for number in free if number.value not in held]
        self.structure = Structure(system.board, system.board.facts, solved.findings, sizes, varied)

    def _free(self, macro: Macro) -> Iterator[Numeral]:
        """Amounts, and whole multiples that a text states. Without one, a multiple may be the 60 of an hour."""
        match macro.keyword, macro.numerals:
            case "TIMES", [factor, *offset]:
                yield from [factor] * self._is_stated_multiple(factor) + offset
            case "MORE" | "LESS" | "GAIN" | "LOSE" | "GIVE", numerals:
                yield from (numeral for numeral in numerals if numeral.form == "decimal")
            case "EXACTLY", numerals:
                yield from numerals[:-1]
            case "RATIO", _:
                pass
            case _, numerals:
                yield from numerals

    def _is_stated_multiple(self, factor: Numeral) -> bool:
        return factor.form == "decimal" and factor.value.denominator == 1 and bool(self._draft.problem)

    def filled(self, structure: Structure, choice: Choice) -> Draft:
        def renumbered(argument: Name | Numeral) -> Name | Numeral:
            if isinstance(argument, Name) or given(argument) not in structure.varied:
                return argument
            return replace(argument, value=choice.givens[abs(argument.value)] * (1 if argument.value > 0 else -1))

        macros = (replace(macro, arguments=tuple(map(renumbered, macro.arguments))) for macro in self._draft.macros)
        return replace(self._draft, macros=tuple(macros))
